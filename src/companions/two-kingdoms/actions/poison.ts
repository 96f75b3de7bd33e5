// Giving poison.
import { defineAction } from "../../../table/rulesets/action.ts";
import { poison } from "../rules/check.ts";
import type { Hero, TossOptions } from "../rules/hero.ts";
import { able, paying } from "../rules/requirements.ts";
import { faceOf, oddsOf, painControls, readToss } from "./options.ts";

export const POISON = defineAction<Hero, TossOptions>({
  plan: ({ targets, options }) => ({ ...faceOf("poison", targets), input: readToss(options) }),
  requires: ({ actor }, input) => [...able(actor), paying(actor, input)],
  play: (run, { actor, targets, ...scene }, input) => poison({ run, ...scene }, actor, targets, input),
  controls: painControls,
  odds: oddsOf("success"),
});
