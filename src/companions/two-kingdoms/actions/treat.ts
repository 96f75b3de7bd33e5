// Treating a wound.
import { defineAction } from "../../../table/rulesets/action.ts";
import { type Hero, need, type TossOptions } from "../rules/hero.ts";
import { treat } from "../rules/injury.ts";
import { toTreat } from "../rules/requirements.ts";
import type { Wound } from "../rules/table.ts";
import { control, faceOf, noChoice, oddsOf, painControls, readPick, readToss } from "./options.ts";

const GRADES = ["light", "moderate", "serious", "grievous"] as const;

export const TREAT = defineAction<Hero, TossOptions & { wound?: Wound }>({
  plan({ options }) {
    const grade = readPick(options, "wound", GRADES);
    return { ...faceOf("treat"), input: { ...readToss(options), wound: grade && `${grade}Wound` } };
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
});
