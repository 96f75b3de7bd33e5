// Rolling a code, with the Tactics bonus that every action, defence and damage roll uses up.
import { setCounter, shift } from "../../../table/engine/changes.ts";
import { counterOf } from "../../../table/engine/state.ts";
import type { Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { showFaces, note, type Run, sumFaces } from "../../../table/engine/run.ts";
import { bonusesTo } from "../../../table/engine/timers.ts";
import { type Character, lineageOf, type Skill } from "./abilities.ts";
import { diceOf, SIDES } from "./codes.ts";
import { LABELS } from "./terms.ts";

/** The counter that holds the bonus. The stacks of `directed` are the rolls that it has left. */
export const TACTICS = "tactics";

/** What the GM's quick effects can change. */
export const STATS = {
  toHit: `${LABELS}.Quick.toHit`,
  defence: `${LABELS}.Quick.defence`,
  test: `${LABELS}.Quick.test`,
  damage: `${LABELS}.Part.damage`,
};

export interface Term {
  label: string;
  pips: number;
}

export interface Throw {
  label: string;
  /** Whose bonuses it gains. The odds add the dice of damage up, and do not follow each fall of them. */
  stat?: keyof typeof STATS;
  terms: Term[];
  /** Flat, so it never turns into dice. */
  bonus?: number;
  /** The dice that settle a Tactics bonus gain nothing from one. */
  bare?: boolean;
  /** The card waits for a player to make it. */
  prompt?: boolean;
}

export const termsOf = (skill: Skill): Term[] =>
  lineageOf(skill).map(({ label, increase }) => ({ label, pips: increase }));

export const statOf = (skill: Skill) => (lineageOf(skill).some(({ kind }) => kind === "defence") ? "defence" : "test");

export const partsOf = (terms: readonly Term[]): Part[] =>
  terms.flatMap(({ label, pips }) => (pips === 0 ? [] : { label, sides: SIDES, ...diceOf(pips) }));

function useTactics(run: Run, who: Character): number {
  if (!who.stacks.directed) return 0;
  const bonus = counterOf(who, TACTICS);
  shift(run, who, "stacks", "directed", -1);
  if (who.stacks.directed === 0) setCounter(run, who, TACTICS, 0);
  return bonus;
}

/** Gives the total, or undefined for a code below 1D, which is not rolled. */
export function rollCode(
  run: Run,
  who: Character,
  { label, terms, bonus = 0, bare, prompt, stat }: Throw,
): number | undefined {
  const { dice: count, value: pips } = diceOf(terms.reduce((sum, term) => sum + term.pips, 0));
  if (count < 1) {
    note(run, who, `${LABELS}.Note.unrolled`, { what: label });
    return undefined;
  }
  const parts = partsOf(terms);
  const carried = count - parts.reduce((sum, { dice = 0 }) => sum + dice, 0);
  const loose = pips - sumOf(parts);
  if (carried !== 0) parts.push({ label: `${LABELS}.Part.carried`, dice: carried, sides: SIDES, value: loose });
  const tactics = bare ? 0 : useTactics(run, who);
  if (tactics) parts.push({ label: `${LABELS}.Ability.tactics`, value: tactics });
  if (bonus) parts.push({ label: "IRONTITHE.Modifier.oneOff", value: bonus });
  const granted = stat ? bonusesTo(who, stat) : [];
  parts.push(...granted);
  const name = stat === "damage" ? "code:damage" : "code";
  const dice = {
    name,
    count,
    sides: SIDES,
    bonus: pips + tactics + bonus + sumOf(granted),
    prompt: prompt ? label : undefined,
  };
  const faces = run.roll(who, dice);
  const total = sumFaces(faces) + dice.bonus;
  run.lines?.push({ type: "roll", who: who.uuid, label, faces: showFaces(faces, dice), parts, total });
  return total;
}

/** Meeting a difficulty is enough. With none, any roll that was made succeeds, and the card shows only its total. */
export function meet(run: Run, who: Character, total: number | undefined, difficulty?: number): boolean {
  if (difficulty === undefined && total !== undefined) return true;
  const against = difficulty === undefined ? undefined : { label: `${LABELS}.Control.difficulty`, value: difficulty };
  const labels = [`${LABELS}.Verdict.success`, `${LABELS}.Verdict.failure`] as const;
  return reportVerdict(run, who, total !== undefined && total >= (difficulty ?? 0), { labels, against });
}
