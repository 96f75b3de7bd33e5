import type { EncounterParticipant } from "../../../table/engine/encounter.ts";
import { namedRequirementsUnder } from "../../../table/engine/gate.ts";
import { note, PASS, reportHeading, type Option, type Run } from "../../../table/engine/run.ts";
import type { Effect } from "../../../table/engine/state.ts";
import { Refusal, type Slots } from "../../../table/engine/text.ts";
import type { Build, Training } from "./maximum.ts";
import type { Band, Rank, Save, School, Special } from "./terms.ts";

/** One rank of a style's table. */
export interface Row {
  primary: string;
  secondary: string;
  toHit: number;
  /** The AC bonus, and how many attackers or attacks it covers. Null is all. */
  guard: number;
  against: number | null;
  penetration: number;
  savePenalty: number;
  deflects: number;
  counters: number;
}

export interface Style extends Training {
  name: string;
  mental: "" | "wis" | "int";
  counts: "attackers" | "attacks";
  weapon: { name: string; use: "melee" | "thrown" | "missile" } & Record<
    "twoHanded" | "slashing" | "piercing" | "polearm" | "natural",
    boolean
  >;
  /** Bonuses at every rank. */
  shifts: Record<"hit" | "damage" | "ac" | "saves" | "initiative", number>;
  hybrid: { second: School | ""; synergy: string; ordered: boolean; hiddenSchool: boolean };
  /** What the synergy does to one who is hit. With no condition that is the GM's to say. */
  synergy: { condition: string; save: Save | ""; rounds: number };
  /** Of a throw, in feet, and what the nearest and the farthest band add to hit. */
  range: Record<Band | "shortHit" | "longHit", number>;
  ranks: Record<Rank, Row>;
  /** The rank at which each is gained. */
  specials: Partial<Record<Special, Rank | "">>;
}

export interface Traits extends Pick<Build, "abilities" | "level" | "load" | "endurance"> {
  thac0: number;
  ac: number;
  shield: "" | "mundane" | "magical";
  shieldBonus: number;
  magic: number;
  saves: Record<Save, number>;
  morale: number;
  speed: number;
  initiative: number;
  persistence: number;
  size: "small" | "medium" | "large" | "giant";
  topRank: number;
  /** The feet that its token has moved this turn, if it has one in the encounter. */
  stride?: number;
  /** The one in use. */
  style?: Style;
  /** It is a hybrid whose prerequisites are not met. */
  unqualified: boolean;
  /** It lies outside the parents of a hybrid that the fighter holds, so its defences are barred. */
  outsider: boolean;
}

/** An opening remembers who made it, and for which side. A ward remembers who raised it, and in which round. */
export interface TimedEffect extends Effect {
  by?: string;
  foe?: boolean;
  round?: number;
}

/** The counters that the rules keep. One that is not named here does not compile. */
export type Counter =
  | `round:${"attacked" | "caught" | "chops" | "counters" | "deflects" | "efficient" | "fee" | "grit" | "guarded" | "holding"}`
  | `round:${"kills" | "lastBreath" | "moved" | "ran" | "reckless" | "secondWind" | "whirlwind" | `covers:${string}`}`
  | `encounter:${"breathBefore" | "circularBreath" | "faded" | "initiative" | "lightLoad" | "stalled"}`
  | `trial${"Days" | "Heart" | "Loss" | "Passed"}`
  | "deepBreath"
  | "exertion"
  | "silver";

export interface Fighter extends EncounterParticipant<TimedEffect, Counter>, Traits {
  /** For this action only: the GM overrides what it may not do. */
  forced?: boolean;
  /** For this action only: it took the last of the breath, and still works in full. */
  gasping?: boolean;
}

export const labelOf = (name: string): string => `IRONTITHE.WeaponMastery.Name.${name}`;

export const isSlain = ({ pools }: Fighter): boolean => pools.hp === 0;
export const isBeside = ({ feet = 0 }: Fighter): boolean => feet <= 5;

export function addNote(run: Run, who: Fighter, key: string, slots?: Slots, secret?: boolean): void {
  note(run, who, `IRONTITHE.WeaponMastery.Note.${key}`, slots, secret);
}

export function announce(run: Run, who: Fighter, name: string): void {
  reportHeading(run, who, labelOf(name));
}

export const refusal = (key: string, slots?: Slots) => new Refusal(`IRONTITHE.WeaponMastery.Refusal.${key}`, slots);

export const need = namedRequirementsUnder("IRONTITHE.WeaponMastery.Refusal");

/** Offers these on the card at one price, and gives the one taken, if any. */
export function offer<T extends string>(
  run: Run,
  by: Fighter,
  moment: string,
  names: readonly T[],
  price: number,
): T | undefined {
  if (names.length === 0) return undefined;
  const hint = { key: `IRONTITHE.WeaponMastery.Price.${price > 0 ? "cb" : "free"}`, slots: { price } };
  const options: Option[] = names.map((id) => ({
    id,
    label: labelOf(id),
    hint,
    unless: ["collapsed", "exhausted", "dead"],
  }));
  const text = { key: `IRONTITHE.WeaponMastery.Offer.${moment}` };
  const [, answer] = run.choose([
    { name: moment, by, text, options: [...options, { id: PASS, label: "IRONTITHE.Card.Pass" }] },
  ]);
  return names.find((name) => name === answer);
}
