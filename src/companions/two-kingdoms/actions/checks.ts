// Checks, falls and poison.
import { type Fields, readChoice, readInteger, reject } from "../../../table/engine/input.ts";
import { type ActionDefinition, defineAction } from "../../../table/rulesets/action.ts";
import { readLabelled } from "../../../table/rulesets/labels.ts";
import { iconPath } from "../../../table/system.ts";
import { type Check, check, fall, poison } from "../rules/check.ts";
import { type Hero, skillLabel, type TossOptions } from "../rules/hero.ts";
import { able, toCheck } from "../rules/requirements.ts";
import { type Skill, SKILLS } from "../rules/table.ts";
import { USE_IDS, type UseId, USES } from "../rules/uses.ts";
import { heldBy } from "./fighting.ts";
import { oddsOf } from "./odds.ts";
import {
  actionLabel,
  control,
  difficultyControls,
  noChoice,
  painControls,
  readDifficulty,
  readPick,
  readToss,
} from "./options.ts";

export const useLabel = (use: UseId) => `IRONTITHE.TwoKingdoms.Use.${use}`;

const TOSSED = SKILLS.filter((skill) => skill !== "breath");

function checkOf(options: Fields): Check {
  const named =
    readLabelled(options, "use", USE_IDS, useLabel) ??
    readChoice(options, "skill", SKILLS) ??
    readChoice(options, "what", [...SKILLS, ...USE_IDS]) ??
    reject("skill", undefined, "name");
  const use = USE_IDS.find((id) => id === named);
  const against = readPick(options, "against", TOSSED);
  return { ...(use ? USES[use] : { skill: named as Skill }), use, ...(against && { against: [against] }) };
}

export const CHECKS: Record<string, ActionDefinition<Hero>> = {
  check: defineAction<Hero, Check>({
    untargeted: (_actor, options) => !checkOf(options).against,
    plan({ targets, options }) {
      const input = { ...checkOf(options), ...readToss(options), difficulty: readDifficulty(options) };
      const wantsTarget = input.against !== undefined && input.difficulty === undefined && targets.length === 0;
      return {
        title: input.use ? useLabel(input.use) : skillLabel(input.skill),
        img: iconPath("two-coins"),
        wantsTarget,
        input,
      };
    },
    requires: ({ actor, targets }, input) => toCheck(actor, targets, input),
    play: (run, { actor, targets, ...scene }, input) => check({ run, ...scene }, actor, targets, input),
    controls(actor, options) {
      const { use } = checkOf(options);
      const choices = [noChoice("nobody"), ...TOSSED.map((id) => ({ id, label: skillLabel(id) }))];
      return [
        ...difficultyControls(use === "charm"),
        ...(use ? [] : [control("against", "choice", { choices })]),
        ...painControls(actor),
      ];
    },
    odds: oddsOf("success"),
  }),
  fall: defineAction<Hero, TossOptions & { feet: number }>({
    untargeted: true,
    plan({ actor, options }) {
      const feet = readInteger(options, "feet", 0) ?? reject("feet", undefined, "count");
      return {
        title: actionLabel("fall"),
        img: iconPath("falling"),
        bystanders: heldBy([actor]),
        input: { ...readToss(options), feet },
      };
    },
    play: (run, { actor, ...scene }, input) => fall({ run, ...scene }, actor, input.feet, input),
    controls: (actor) => [control("feet", "number", { initial: 20, min: 0 }), ...painControls(actor)],
    odds: oddsOf("landing"),
  }),
  poison: defineAction<Hero, TossOptions>({
    plan: ({ targets, options }) => ({
      title: actionLabel("poison"),
      img: iconPath("poison-bottle"),
      wantsTarget: targets.length === 0,
      input: readToss(options),
    }),
    requires: ({ actor }) => able(actor),
    play: (run, { actor, targets, ...scene }, input) => poison({ run, ...scene }, actor, targets, input),
    controls: painControls,
    odds: oddsOf("success"),
  }),
};
