// A fall from a height.
import { readInteger, reject } from "../../../table/engine/input.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { fall } from "../rules/check.ts";
import type { Hero, TossOptions } from "../rules/hero.ts";
import { paying } from "../rules/requirements.ts";
import { heldBy } from "./grapple.ts";
import { control, faceOf, oddsOf, painControls, readToss } from "./options.ts";

export const FALL = defineAction<Hero, TossOptions & { feet: number }>({
  untargeted: true,
  plan({ actor, options }) {
    const feet = readInteger(options, "feet", 0) ?? reject("feet", undefined, "count");
    return { ...faceOf("fall"), bystanders: heldBy([actor]), input: { ...readToss(options), feet } };
  },
  requires: ({ actor }, input) => [paying(actor, input)],
  play: (run, { actor, ...scene }, input) => fall({ run, ...scene }, actor, input.feet, input),
  controls: (actor) => [control("feet", "number", { initial: 20, min: 0 }), ...painControls(actor)],
  odds: oddsOf("landing"),
});
