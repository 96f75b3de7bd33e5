// Treatment, Breath's uses, and refilling the pools.
import { beginPeriods } from "../../../table/engine/changes.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { type ActionDefinition, defineAction } from "../../../table/rulesets/action.ts";
import { iconPath } from "../../../table/system.ts";
import { fightThroughPain, pullThrough, refill, regather, rest } from "../rules/breath.ts";
import { type Context, type Hero, need, type TossOptions } from "../rules/hero.ts";
import { treat } from "../rules/injury.ts";
import { toIgnorePain, toPullThrough, toRegather, toRest, toTreat } from "../rules/requirements.ts";
import type { Wound } from "../rules/table.ts";
import { oddsOf } from "./odds.ts";
import { actionLabel, control, noChoice, painControls, readPick, readToss } from "./options.ts";

const GRADES = ["light", "moderate", "serious", "grievous"] as const;

const untossed = (name: string, rule: (ctx: Context, who: Hero) => void, requires?: (who: Hero) => Requirement[]) =>
  defineAction<Hero, null>({
    plain: true,
    untargeted: true,
    plan: () => ({ title: actionLabel(name), img: iconPath("lungs"), input: null }),
    requires: ({ actor }) => requires?.(actor) ?? [],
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
    requires: ({ actor, targets }, input) => [
      need("targets", actor, targets.length <= 1, "oneTarget"),
      ...toTreat(actor, targets[0] ?? actor, input),
    ],
    play: (run, { actor, targets, ...scene }, input) => treat({ run, ...scene }, actor, targets[0] ?? actor, input),
    controls(actor) {
      const choices = [
        noChoice("lightest"),
        ...GRADES.map((id) => ({ id, label: `IRONTITHE.TwoKingdoms.Treatment.${id}` })),
      ];
      return [control("wound", "choice", { choices, wide: true }), ...painControls(actor)];
    },
    odds: oddsOf("success"),
  }),
  fightThroughPain: untossed("fightThroughPain", fightThroughPain, toIgnorePain),
  regatherStrength: untossed("regatherStrength", regather, toRegather),
  pullThrough: untossed("pullThrough", pullThrough, toPullThrough),
  rest: untossed("rest", rest, toRest),
  newSession: untossed("newSession", (ctx, who) => {
    beginPeriods(ctx.run, who, ["session"], "upkeep");
    refill(ctx, who, "fortune");
  }),
};
