// Breath's uses, and refilling the pools.
import { beginPeriods } from "../../../table/engine/changes.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { type ActionDefinition, defineAction } from "../../../table/rulesets/action.ts";
import { iconPath } from "../../../table/system.ts";
import { fightThroughPain, pullThrough, refill, regather, rest, toPullThrough, toRegather } from "../rules/breath.ts";
import type { Context, Hero } from "../rules/hero.ts";
import { toIgnorePain, toRest } from "../rules/requirements.ts";
import { actionLabel } from "./options.ts";

const untossed = (name: string, rule: (ctx: Context, who: Hero) => void, requires?: (who: Hero) => Requirement[]) =>
  defineAction<Hero, null>({
    plain: true,
    untargeted: true,
    plan: () => ({ title: actionLabel(name), img: iconPath("lungs"), input: null }),
    requires: ({ actor }) => requires?.(actor) ?? [],
    play: (run, { actor, ...scene }) => rule({ run, ...scene }, actor),
  });

export const RECOVERY: Record<string, ActionDefinition<Hero>> = {
  fightThroughPain: untossed("fightThroughPain", fightThroughPain, toIgnorePain),
  regatherStrength: untossed("regatherStrength", regather, toRegather),
  pullThrough: untossed("pullThrough", pullThrough, toPullThrough),
  rest: untossed("rest", rest, toRest),
  newSession: untossed("newSession", (ctx, who) => {
    beginPeriods(ctx.run, who, ["session"], "upkeep");
    refill(ctx, who, "fortune");
  }),
};
