// The actions of a turn, and Focus, which spans two.
import { addEffect, beginPeriods, dropEffect, setCounter, setTo, shift } from "../../../table/engine/changes.ts";
import { counterOf, effectOf } from "../../../table/engine/state.ts";
import { namedRequirementsUnder, type Requirement } from "../../../table/engine/gate.ts";
import { note, type Run } from "../../../table/engine/run.ts";
import { timerOf } from "../../../table/engine/timers.ts";
import { type Character, lineageOf, requireSkill, type Skill } from "./abilities.ts";
import { PIPS_A_DIE } from "./codes.ts";
import { meet, rollCode, statOf, type Term, termsOf, type Throw } from "./rolls.ts";
import { LABELS } from "./terms.ts";

export const DECLARED = "turn:declared";
export const TAKEN = "turn:taken";
const FOCUS = "focus";

export interface Attempt {
  /** How many actions the turn holds. The first roll of a turn settles it. */
  actions?: number;
  difficulty?: number;
  bonus?: number;
}

/** Counts an action, and gives how many its turn holds. */
function countAction(run: Run, who: Character, { actions = 1 }: Attempt): number {
  if (!who.active) return actions;
  const [settled, taken] = [counterOf(who, DECLARED), counterOf(who, TAKEN)];
  const declared = Math.max(settled || actions, taken + 1);
  setCounter(run, who, DECLARED, declared, "cost");
  shift(run, who, "counters", TAKEN, 1, { kind: "cost" });
  return declared;
}

/** The die from Focus goes to the first roll of what was named, or of a specialty of it. */
function useFocus(run: Run, who: Character, skill: Skill): Term[] {
  const named = effectOf(who, FOCUS)?.traits?.[0];
  if (named === undefined || who.stacks.focusing || (who.fighting && !who.active)) return [];
  const fits = lineageOf(skill).some(({ key, kind }) => key === named && (kind !== "attribute" || key === skill.key));
  // Outside an encounter the next action stands for the next turn.
  if (fits || !who.fighting) dropEffect(run, who, FOCUS, "cost");
  return fits ? [{ label: `${LABELS}.Ability.focus`, pips: PIPS_A_DIE }] : [];
}

export function rollAction(
  run: Run,
  who: Character,
  skill: Skill,
  attempt: Attempt,
  stat: Throw["stat"] = "test",
): number | undefined {
  const several = { label: `${LABELS}.Part.several`, pips: PIPS_A_DIE * (1 - countAction(run, who, attempt)) };
  const terms = [...termsOf(skill), ...useFocus(run, who, skill), several];
  return rollCode(run, who, { label: skill.label, terms, bonus: attempt.bonus, stat });
}

export const mayDefend = (who: Character, skill: Skill): boolean =>
  !who.stacks.focusing || !lineageOf(skill).some(({ key }) => key === "agility");

/** A defence skill, or any roll that is `free`, is no action. */
const isFree = (skill: Skill, free = false) => free || statOf(skill) === "defence";

const need = namedRequirementsUnder(`${LABELS}.Refusal`);

export function actionRequirements(who: Character): Requirement[] {
  const count = counterOf(who, DECLARED);
  return [
    need("state", who, who.pools.health !== 0 && !who.defeated, "Down"),
    need("state", who, !who.stacks.focusing, "Focusing"),
    need("state", who, who.active || !who.fighting, "OffTurn"),
    who.active && count > 0 && need("uses", who, counterOf(who, TAKEN) < count, "Spent", { count }),
  ];
}

export const skillRequirements = (who: Character, skill: Skill, free?: boolean): Requirement[] => [
  need("state", who, mayDefend(who, skill), "Focusing"),
  ...(isFree(skill, free) ? [] : actionRequirements(who)),
];

export const focusRequirements = (who: Character): Requirement[] => [
  who.active && need("uses", who, counterOf(who, TAKEN) === 0, "Acted"),
  ...actionRequirements(who),
];

export function attemptSkill(run: Run, who: Character, skill: Skill, attempt: Attempt & { free?: boolean }): boolean {
  const total = isFree(skill, attempt.free)
    ? rollCode(run, who, { label: skill.label, terms: termsOf(skill), bonus: attempt.bonus, stat: statOf(skill) })
    : rollAction(run, who, skill, attempt);
  return meet(run, who, total, attempt.difficulty);
}

export function focus(run: Run, who: Character, on: Skill, attempt: Attempt): boolean {
  const total = rollAction(run, who, requireSkill(who, FOCUS), { ...attempt, actions: 1 });
  const success = meet(run, who, total, attempt.difficulty);
  if (who.fighting) shift(run, who, "stacks", "focusing", 1, { ceiling: 1 });
  if (success) addEffect(run, who, { id: FOCUS, label: `${LABELS}.Ability.focus`, note: on.label, traits: [on.key] });
  else dropEffect(run, who, FOCUS);
  note(run, who, success ? `${LABELS}.Note.focused` : `${LABELS}.Note.unfocused`, { what: on.label });
  return success;
}

export function startTurn(run: Run, who: Character): void {
  beginPeriods(run, who, ["turn"], "upkeep");
  if (!timerOf(who, "focusing")) setTo(run, who, "stacks", "focusing", 0, { kind: "upkeep" });
}

/** A Focus from the turn before lapses. One from this turn is still being held. */
export function endTurn(run: Run, who: Character): void {
  if (!who.stacks.focusing) dropEffect(run, who, FOCUS, "upkeep");
}
