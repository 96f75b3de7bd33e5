// The abilities that need code, by the slug that their data names.
import { Refusal } from "../../../table/engine/text.ts";
import type { Context } from "../fighter.ts";
import type { Use } from "../abilities/perform.ts";
import { disengage, hold, reload, rouse, sprint, tearFree } from "./basic.ts";
import { craft, mend, secondWind } from "./care.ts";
import { dirtyTrick, disarmingCut, lift, palm, slam } from "./fighting.ts";
import { focus, oath, track, wildShape } from "./inward.ts";
import { redirect } from "./redirect.ts";
import { performance, wearDown } from "./social.ts";

/** It runs once the ability is paid for, and gives whether it succeeded. */
export type Procedure = (ctx: Context, use: Use) => boolean;

// A function, as these modules import each other and may not be ready when this one loads.
const procedures = (): Record<string, Procedure> => ({
  craft,
  "dirty-trick": dirtyTrick,
  "disarming-cut": disarmingCut,
  disengage,
  focus,
  hold,
  lift,
  mend,
  oath,
  palm,
  performance,
  redirect,
  reload,
  rouse,
  "second-wind": secondWind,
  slam,
  sprint,
  "tear-free": tearFree,
  track,
  "wear-down": wearDown,
  "wild-shape": wildShape,
});

export function procedureOf(slug: string): Procedure {
  const all = procedures();
  const procedure = Object.hasOwn(all, slug) && all[slug];
  if (!procedure) throw new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug });
  return procedure;
}

/** What an ability's `procedure` may be. */
export const procedureSlugs = (): string[] => Object.keys(procedures());
