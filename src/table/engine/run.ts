// A rule is a synchronous function that takes every die and decision from a Run. Play, the dialog's preview, the odds
// and the forecast differ only in the Run that they pass.
import type { Line, Face } from "./lines.ts";
import type { Change, Participant } from "./state.ts";
import type { Slots, Text } from "./text.ts";

export interface Dice {
  /** What the roll is for. It picks the Roll class. */
  name: string;
  count: number;
  sides: number;
  bonus: number;
  keep?: "high" | "low";
  /** A top face adds another die, at most this many times. */
  explode?: number;
  /** They are coins, with two sides: TAILS and HEADS. */
  coins?: boolean;
  /** The card waits for this label's roll if a player is there to make it. */
  prompt?: string;
}

export interface Option {
  id: string;
  label: string;
  /** Its price or its gist, shown beside the label. */
  hint?: Text;
  /** Whether its button stands out. By default all but the last do. */
  primary?: boolean;
  /** The ids of the statuses that bar it, should the answerer gain one while the card waits. */
  unless?: readonly string[];
  /** The answerer also types something, which the rule finds as the amendment of this slot. */
  words?: string;
}

export interface Choice {
  name: string;
  by: Participant;
  text: Text;
  /** The last one is taken when the GM moves on. */
  options: Option[];
  /** It is about `by`, but only a GM may answer. */
  gm?: boolean;
  /** Moving on from earlier questions stops at this one. */
  pause?: boolean;
}

export interface Run {
  /** Null when nobody will read the report, so that a rule can skip the work of explaining itself. */
  readonly lines: Line[] | null;
  /** A consequence is being played. Only `asConsequence` sets it. */
  deriving?: boolean;
  /** The UUIDs of those who do nothing unless the GM chooses it, such as hidden creatures. `choose` passes for them. */
  readonly unasked?: readonly string[];
  roll(by: Participant, dice: Dice): readonly number[];
  /** Puts all the choices at once, and returns the one that is answered first, with the option's id. */
  choose(choices: readonly Choice[]): [Choice, string];
  /** Runs a step for each participant. One that has to wait does not hold up the others. */
  each<P extends Participant>(participants: readonly P[], step: (participant: P) => void): void;
  /** Names a point at which the card may be amended. */
  slot(name: string, who: Participant): string;
  amended(slot: string): readonly string[];
  record(change: Change): void;
}

export const PASS = "pass";

/** A coin's faces count from 1, as a die's do, so that odds and simulations need not tell the two apart. */
export const TAILS = 1;
export const HEADS = 2;

export const isUnasked = ({ unasked }: Run, { uuid }: Participant): boolean => unasked?.includes(uuid) === true;

export function note(run: Run, who: Participant, key: string, slots?: Slots, secret?: boolean): void {
  run.lines?.push({ type: "note", who: who.uuid, text: { key, slots }, secret });
}

export function reportHeading(run: Run, { uuid }: Pick<Participant, "uuid">, label: string, prose?: string): void {
  run.lines?.push({ type: "heading", who: uuid, label, prose });
}

/** What the dice come to, without the bonus. */
export function sumFaces(faces: readonly number[], keep?: Dice["keep"]): number {
  let sum = faces[0] ?? 0;
  for (let index = 1; index < faces.length; index++) {
    const face = faces[index] ?? 0;
    sum = keep === undefined ? sum + face : keep === "high" ? Math.max(sum, face) : Math.min(sum, face);
  }
  return sum;
}

/** Whether these dice could have shown these faces. */
export function fits({ count, sides, explode = 0 }: Dice, faces: readonly unknown[]): faces is number[] {
  if (!faces.every((face) => Number.isInteger(face) && Number(face) >= 1 && Number(face) <= sides)) return false;
  return faces.length === count + Math.min(explode, faces.filter((face) => face === sides).length);
}

/** The faces of a roll for its line, with all but one dropped if only one is kept. */
export function showFaces(faces: readonly number[], { sides, keep }: Pick<Dice, "sides" | "keep">): Face[] {
  const kept = keep && faces.indexOf(sumFaces(faces, keep));
  return faces.map((value, index) => (keep && index !== kept ? { value, sides, dropped: true } : { value, sides }));
}

/** What a rule returns: false if its action failed. One that cannot fail returns nothing. */
export type RuleResult = boolean | void;
