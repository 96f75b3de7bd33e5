// What the actions' dialogs share, and the reading of their macro calls' fields.
import { type ActionPreview, type Control, controlsUnder } from "../../../table/dialog/form.ts";
import { encounterOf } from "../../../table/encounters/model.ts";
import { type Fields, readInteger } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { oddsRows, TEST_ODDS } from "../../../table/rulesets/odds.ts";
import { nameOf, type Subject } from "../../../table/subjects.ts";
import { findSkill, type Skill } from "../rules/abilities.ts";
import { LABELS } from "../rules/terms.ts";
import { type Attempt, DECLARED } from "../rules/turn.ts";
import { modelOf, titleOf, traitsOf } from "../traits.ts";

const MOST_ACTIONS = 20;

export const control = controlsUnder(`${LABELS}.Control`);

export const DIFFICULTY = control("difficulty", "number", { min: 0 });

export const odds = (preview: ActionPreview) => oddsRows(preview, TEST_ODDS);

export const choicesOf = (skills: Skill[]) =>
  skills.map((skill) => ({ id: skill.key, label: titleOf(skill) })).sort((a, b) => a.label.localeCompare(b.label));

/** Once a turn's first roll has settled the number, there is nothing to ask. */
export function actionsControl({ actor }: Subject): Control[] {
  const isSettled = encounterOf(actor)?.combatant?.actor === actor && modelOf(actor).state().counters[DECLARED];
  const hint = `${LABELS}.Control.actionsHint`;
  return isSettled ? [] : [control("actions", "stepper", { initial: 1, min: 1, max: MOST_ACTIONS, hint })];
}

export function attemptIn(options: Fields): Attempt {
  const actions = readInteger(options, "actions");
  if (actions !== undefined && (actions < 1 || actions > MOST_ACTIONS))
    throw new Refusal(`${LABELS}.Refusal.Actions`, { most: MOST_ACTIONS });
  return { actions, difficulty: readInteger(options, "difficulty", 0), bonus: readInteger(options, "bonus") };
}

export function skillNamed(subject: Subject, name: string, isFeat = false): Skill {
  const skill = findSkill(traitsOf(subject.actor), name);
  if (skill && (!isFeat || skill.kind === "feat")) return skill;
  throw new Refusal(isFeat ? `${LABELS}.Refusal.Feat` : `${LABELS}.Refusal.Unknown`, {
    name: nameOf(subject),
    what: name,
  });
}
