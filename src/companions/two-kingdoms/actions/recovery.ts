// Treatment, Breath's uses, and refilling the pools.
import { type ActionDefinition, defineAction } from "../../../table/rulesets/action.ts";
import { iconPath } from "../../../table/system.ts";
import { fightThroughPain, pullThrough, refill, regather, rest } from "../rules/breath.ts";
import { type Context, forbid, type Hero, type TossOptions } from "../rules/hero.ts";
import { treat } from "../rules/injury.ts";
import { painOf } from "../rules/pools.ts";
import type { Wound } from "../rules/table.ts";
import { oddsOf } from "./odds.ts";
import { actionLabel, control, noChoice, painControls, readPick, readToss } from "./options.ts";

const GRADES = ["light", "moderate", "serious", "grievous"] as const;

const untossed = (name: string, rule: (ctx: Context, who: Hero) => void) =>
  defineAction<Hero, null>({
    plain: true,
    untargeted: true,
    plan: () => ({ title: actionLabel(name), img: iconPath("lungs"), input: null }),
    play(run, { actor, ...scene }) {
      rule({ run, ...scene }, actor);
      return true;
    },
  });

export const RECOVERY: Record<string, ActionDefinition<Hero>> = {
  treat: defineAction<Hero, TossOptions & { wound?: Wound }>({
    plan({ options }) {
      const grade = readPick(options, "wound", GRADES);
      return {
        title: actionLabel("treat"),
        img: iconPath("arm-bandage"),
        input: { ...readToss(options), wound: grade && `${grade}Wound` },
      };
    },
    play(run, { actor, targets, ...scene }, input) {
      const ctx = { run, ...scene };
      if (targets.length > 1) forbid(ctx, actor, "oneTarget");
      return treat(ctx, actor, targets[0] ?? actor, input);
    },
    controls(actor) {
      const choices = [
        noChoice("lightest"),
        ...GRADES.map((id) => ({ id, label: `IRONTITHE.TwoKingdoms.Treatment.${id}` })),
      ];
      return [control("wound", "choice", { choices, wide: true }), ...painControls(actor)];
    },
    odds: oddsOf("success"),
  }),
  fightThroughPain: untossed("fightThroughPain", (ctx, who) => {
    if (painOf(who) === 0) forbid(ctx, who, "noPain");
    if (!who.fighting) forbid(ctx, who, "noTurns");
    fightThroughPain(ctx, who);
  }),
  regatherStrength: untossed("regatherStrength", regather),
  pullThrough: untossed("pullThrough", pullThrough),
  rest: untossed("rest", rest),
  newSession: untossed("newSession", (ctx, who) => refill(ctx, who, "fortune")),
};
