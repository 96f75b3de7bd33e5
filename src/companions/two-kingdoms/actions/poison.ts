// Giving poison.
import { defineAction } from "../../../table/rulesets/action.ts";
import { iconPath } from "../../../table/system.ts";
import { poison } from "../rules/check.ts";
import type { Hero, TossOptions } from "../rules/hero.ts";
import { able, paying } from "../rules/requirements.ts";
import { actionLabel, painControls, readToss, oddsOf } from "./options.ts";

export const POISON = defineAction<Hero, TossOptions>({
  plan: ({ targets, options }) => ({
    title: actionLabel("poison"),
    img: iconPath("poison-bottle"),
    wantsTarget: targets.length === 0,
    input: readToss(options),
  }),
  requires: ({ actor }, input) => [...able(actor), paying(actor, input)],
  play: (run, { actor, targets, ...scene }, input) => poison({ run, ...scene }, actor, targets, input),
  controls: painControls,
  odds: oddsOf("success"),
});
