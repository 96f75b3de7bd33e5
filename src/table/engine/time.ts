// Time that an action takes on the world's clock. A rule reports it as a note, which actions/clock.ts acts on.
import type { Line } from "./lines.ts";
import type { Run } from "./run.ts";

export const MINUTES_AN_HOUR = 60;

export function passTime(run: Run, minutes: number): void {
  if (minutes <= 0) return;
  const hours = minutes / MINUTES_AN_HOUR;
  const unit = hours === 1 ? "hour" : Number.isInteger(hours) ? "hours" : "minutes";
  run.lines?.push({ type: "note", who: "", text: { key: `IRONTITHE.Time.${unit}`, slots: { minutes, hours } } });
}

export function minutesIn(lines: readonly Line[]): number {
  const note = lines.findLast((line) => line.type === "note" && line.text.key.startsWith("IRONTITHE.Time."));
  return note?.type === "note" ? Math.max(0, Number(note.text.slots?.minutes) || 0) : 0;
}

/** One card's claim on the clock. */
export interface Spent {
  card: string;
  who: string[];
  minutes: number;
}

/** Time that several cards spend side by side. `ends` is the world's time, in seconds, when it was last changed. */
export interface Stretch {
  ends: number;
  cards: Spent[];
}

/** More than the cards that can still be undone. */
const MOST_STRETCHES = 100;

const lengthOf = ({ cards }: Stretch) => Math.max(0, ...cards.map(({ minutes }) => minutes)) * 60;

/**
 * Enters what a card now spends, and says by how many seconds that moves the clock. People who rest or work one after
 * another do so in the same hours, unless the clock has moved since or one of them has already spent those hours.
 */
export function spendTime(stretches: readonly Stretch[], spent: Spent, now: number): [Stretch[], seconds: number] {
  const isOwn = ({ card }: Spent) => card === spent.card;
  const isFree = ({ who }: Spent) => !who.some((one) => spent.who.includes(one));
  const last = stretches.at(-1);
  const held = stretches.find(({ cards }) => cards.some(isOwn));
  const before = held ?? (last?.ends === now && last.cards.every(isFree) ? last : { ends: now, cards: [] });
  const cards = [...before.cards.filter((one) => !isOwn(one)), ...(spent.minutes > 0 ? [spent] : [])];
  const seconds = lengthOf({ ...before, cards }) - lengthOf(before);
  const after = { ends: before.ends + seconds, cards };
  const all = stretches.includes(before) ? stretches.with(stretches.indexOf(before), after) : [...stretches, after];
  return [all.filter((one) => one.cards.length > 0).slice(-MOST_STRETCHES), seconds];
}
