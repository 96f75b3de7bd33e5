// Checks, falls and poison.
import { type GameAction, gameAction } from "../../../table/rulesets/rules.ts";
import { readLabelled } from "../../../table/rulesets/labels.ts";
import { type Fields, readChoice, readInteger, reject } from "../../../table/engine/input.ts";
import { iconPath } from "../../../table/system.ts";
import { type Check, check, fall, poison } from "../rules/check.ts";
import { type Hero, skillLabel, type TossOptions } from "../rules/hero.ts";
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

export const CHECKS: Record<string, GameAction<Hero>> = {
  check: gameAction<Hero, Check>({
    untargeted: (_actor, options) => !checkOf(options).against,
    plan({ targets, options }) {
      const order = { ...checkOf(options), ...readToss(options), difficulty: readDifficulty(options) };
      const wantsTarget = order.against !== undefined && order.difficulty === undefined && targets.length === 0;
      return {
        title: order.use ? useLabel(order.use) : skillLabel(order.skill),
        img: iconPath("two-coins"),
        wantsTarget,
        order,
      };
    },
    play: (run, { actor, targets, ...scene }, order) => check({ run, ...scene }, actor, targets, order),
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
  fall: gameAction<Hero, TossOptions & { feet: number }>({
    untargeted: true,
    plan({ actor, options }) {
      const feet = readInteger(options, "feet", 0) ?? reject("feet", undefined, "count");
      return {
        title: actionLabel("fall"),
        img: iconPath("falling"),
        bystanders: heldBy([actor]),
        order: { ...readToss(options), feet },
      };
    },
    play: (run, { actor, ...scene }, order) => fall({ run, ...scene }, actor, order.feet, order),
    controls: (actor) => [control("feet", "number", { initial: 20, min: 0 }), ...painControls(actor)],
    odds: oddsOf("landing"),
  }),
  poison: gameAction<Hero, TossOptions>({
    plan: ({ targets, options }) => ({
      title: actionLabel("poison"),
      img: iconPath("poison-bottle"),
      wantsTarget: targets.length === 0,
      order: readToss(options),
    }),
    play: (run, { actor, targets, ...scene }, order) => poison({ run, ...scene }, actor, targets, order),
    controls: painControls,
    odds: oddsOf("success"),
  }),
};
