// The abilities that need code, by the slug that their data names.
import { Refusal } from "../../../table/engine/text.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { disarmTrap } from "../combat/traps.ts";
import type { Context } from "../context.ts";
import { disengage, hold, reload, rouse, sprint, tearFree } from "./basic.ts";
import { mend, secondWind } from "./care.ts";
import { craft, inscribe, scribe } from "./crafts.ts";
import { damageWeapon, dirtyTrick, disarmingCut, palm, pickPocket, slam } from "./fighting.ts";
import { focus, oath, track, wildShape } from "./inward.ts";
import { redirect } from "./redirect.ts";
import { mount } from "./riding.ts";
import { search } from "./search.ts";
import { diagnose, planRoute, senseDanger, senseLife, senseMagic } from "./senses.ts";
import { mirror, performance, wearDown } from "./social.ts";
import type { RuleResult } from "../../../table/engine/run.ts";

/** Runs once the ability is paid for. */
type AbilityProcedure = (ctx: Context, use: AbilityUse) => RuleResult;

const PROCEDURES: Record<string, AbilityProcedure> = {
  craft,
  "damage-weapon": damageWeapon,
  diagnose,
  "dirty-trick": dirtyTrick,
  "disarm-trap": disarmTrap,
  "disarming-cut": disarmingCut,
  disengage,
  focus,
  hold,
  inscribe,
  lift: pickPocket,
  mend,
  mirror,
  mount,
  oath,
  palm,
  performance,
  "plan-route": planRoute,
  redirect,
  reload,
  rouse,
  scribe,
  search,
  "second-wind": secondWind,
  "sense-danger": senseDanger,
  "sense-life": senseLife,
  "sense-magic": senseMagic,
  slam,
  sprint,
  "tear-free": tearFree,
  track,
  "wear-down": wearDown,
  "wild-shape": wildShape,
};

export function playProcedure(ctx: Context, use: AbilityUse, slug: string): boolean {
  const procedure = Object.hasOwn(PROCEDURES, slug) && PROCEDURES[slug];
  if (!procedure) throw new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug });
  return procedure(ctx, use) !== false;
}

/** What an ability's `procedure` may be. */
export const procedureSlugs = (): string[] => Object.keys(PROCEDURES);
