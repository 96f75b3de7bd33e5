// What the GM gives by hand for some turns, and how it runs out where combatants act one by one.
import { addEffect, asConsequence, dropEffect, shift } from "./changes.ts";
import type { Consequences } from "./fold.ts";
import type { Part } from "./lines.ts";
import { note, type Run } from "./run.ts";
import { counterOf, effectOf, type Participant, QUICK, type Timer, TIMER_CLOCK } from "./state.ts";

type Bearer = Participant<Timer>;

/** A condition with `value` stacks, or `value` added to a statistic. */
export interface QuickEffect {
  key: string;
  value: number;
  turns: number;
  label: string;
  /** What a roll calls the bonus, if its label already has the number. */
  source?: string;
}

/** Changes a condition's stacks as a change by hand would. */
export type Restack = (run: Run, who: Bearer, key: string, delta: number) => void;

/** The effect of a bonus or a penalty, under an id that is free. */
export function bonusFor<S extends string>(
  who: Bearer,
  { key, value, label, source = label }: QuickEffect & { key: S },
) {
  let serial = 0;
  while (effectOf(who, QUICK + String(serial))) serial++;
  const id = QUICK + String(serial);
  return { id, label, modifiers: [{ id, label: source, stat: key, value }] };
}

/** What effects add to a statistic, each under its own name. `sign` is -1 for a statistic in which lower is better. */
export const bonusesTo = ({ effects, uuid }: Pick<Participant, "effects" | "uuid">, stat: string, sign = 1): Part[] =>
  effects
    .flatMap(({ modifiers = [] }) => modifiers)
    .flatMap((one) => (one.stat === stat ? { label: one.label, value: sign * one.value, secret: uuid } : []));

/** A condition that has been given a duration lasts that long, though its rules would end it sooner. */
export const timerOf = (who: Bearer, condition: string): Timer | undefined =>
  who.effects.find(({ lifts }) => lifts?.[0] === condition);

/**
 * It lasts whole rounds. Given in the holder's own turn, it ends as their nth turn from now starts; given at any other
 * time, as that turn ends.
 */
const termOf = (who: Bearer & { active?: boolean }, turns: number) => ({
  ends: counterOf(who, TIMER_CLOCK) + turns,
  late: !who.active,
});

export function giveBonus(run: Run, who: Bearer, effect: QuickEffect): void {
  addEffect(run, who, { ...bonusFor(who, effect), ...termOf(who, effect.turns) });
}

/** The timer replaces any that the condition had, and lifts every stack that is now held. */
export function giveCondition(run: Run, who: Bearer, effect: QuickEffect, restack: Restack): void {
  const { key, value, turns, label } = effect;
  const held = who.stacks[key] ?? 0;
  if (value > held) restack(run, who, key, value - held);
  addEffect(run, who, { id: `timer-${key}`, label, lifts: [key, Math.max(value, held)], ...termOf(who, turns) });
}

function followEnd(run: Run, who: Bearer, { lifts, label }: Timer, restack: Restack): void {
  if (lifts) restack(run, who, lifts[0], -lifts[1]);
  note(run, who, "IRONTITHE.Note.ends", { what: label }, !lifts);
}

export function endTimers(run: Run, who: Bearer, isOver: (effect: Timer) => boolean, restack: Restack): void {
  for (const effect of who.effects.filter((one) => one.ends !== undefined && isOver(one))) {
    dropEffect(run, who, effect.id, undefined, { ends: true });
    asConsequence(run, () => followEnd(run, who, effect, restack));
  }
}

/** Only the turns of one who has a timer are counted, so that a change of turn writes to nobody else. */
export function countTurn(run: Run, who: Bearer): void {
  if (who.effects.some(({ ends }) => ends !== undefined))
    shift(run, who, "counters", TIMER_CLOCK, 1, { kind: "upkeep" });
}

/** Adds to a ruleset's consequences: a timer's end lifts its condition, and a condition's end drops its timer. */
export const withTimers = (own: Consequences, restack: Restack): Consequences => ({
  ...own,
  follow(run, who, made) {
    const { change, gone } = made;
    own.follow(run, who, made);
    if (gone && change.facts?.ends) followEnd(run, who, gone, restack);
    if (change.group === "stacks" && !who.stacks[change.key]) dropEffect(run, who, timerOf(who, change.key)?.id ?? "");
  },
});
