// A check of a skill, alone or opposed.
import { type Fields, readChoice, reject } from "../../../table/engine/input.ts";
import { readLabelled } from "../../../table/i18n.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { iconPath } from "../../../table/system.ts";
import { ICONS } from "../icons.ts";
import { type Check, playCheck } from "../rules/check.ts";
import { type Hero, skillLabel } from "../rules/hero.ts";
import { toCheck } from "../rules/requirements.ts";
import { type Skill, SKILLS } from "../rules/table.ts";
import { USE_IDS, type UseId, USES } from "../rules/uses.ts";
import {
  control,
  difficultyControls,
  noChoice,
  painControls,
  readDifficulty,
  readPick,
  readToss,
  oddsOf,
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

export const CHECK = defineAction<Hero, Check>({
  untargeted: (_actor, options) => !checkOf(options).against,
  plan({ targets, options }) {
    const input = { ...checkOf(options), ...readToss(options), difficulty: readDifficulty(options) };
    const wantsTarget = input.against !== undefined && input.difficulty === undefined && targets.length === 0;
    return {
      title: input.use ? useLabel(input.use) : skillLabel(input.skill),
      img: iconPath(ICONS.check),
      wantsTarget,
      input,
    };
  },
  requires: ({ actor, targets }, input) => toCheck(actor, targets, input),
  play: (run, { actor, targets, ...scene }, input) => playCheck({ run, ...scene }, actor, targets, input),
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
});
