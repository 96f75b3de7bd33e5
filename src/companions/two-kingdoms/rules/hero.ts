// An actor as these rules see it.
import { effectOf } from "../../../table/engine/changes.ts";
import type { Modifier, Switches } from "../../../table/engine/modifiers.ts";
import type { EncounterParticipant } from "../../../table/engine/encounter.ts";
import type { Run } from "../../../table/engine/run.ts";
import type { Effect } from "../../../table/engine/state.ts";
import { Refusal, type Slots } from "../../../table/engine/text.ts";
import { type Element, isOut, PIN, type Ranks, type Skill } from "./table.ts";

export interface Weapon {
  id: string;
  name: string;
  skill: Skill;
  /** Coins added to attacks and parries. */
  finesse: number;
  damage: number;
  /** In feet, where one is given. */
  range?: number;
  area?: boolean;
  element?: Element | "";
}

export interface Armour {
  name: string;
  bonus: number;
  penalty: number;
  negates: Element[];
}

export interface TimedEffect extends Effect {
  /** A pin: who holds it, and how many coins it takes from a dodge. */
  by?: string;
  hold?: number;
  /** A weapon taken from someone. */
  weapon?: Weapon;
  /** A talent that costs a Breath each round. */
  upkeep?: boolean;
}

export interface Traits extends Ranks {
  /** Those that are carried ready. */
  weapons: Weapon[];
  armour: Armour[];
  styles: { name: string; damage: number }[];
  /** Each has a skill as its `stat`. */
  modifiers: Modifier[];
  /** In pounds. */
  load: number;
  /** The skills for which it has a talent. */
  gifted: string[];
}

export type Hero = EncounterParticipant<TimedEffect> & Traits;

export interface Context {
  run: Run;
  participants: Hero[];
  /** The GM's override. */
  forced?: boolean;
}

/** What the one who tosses may choose. */
export interface TossOptions extends Switches {
  bonus?: number;
  /** Spend a Breath to ignore the wound penalty. */
  pain?: boolean;
}

export const UNARMED: Weapon = {
  id: "unarmed",
  name: "IRONTITHE.TwoKingdoms.Action.unarmed",
  skill: "handToHand",
  finesse: 0,
  damage: 0,
};

export const skillLabel = (skill: Skill) => `IRONTITHE.TwoKingdoms.Skill.${skill}`;

export const has = (who: Hero, condition: string): boolean => (who.stacks[condition] ?? 0) > 0;

export const isDown = (who: Hero): boolean => has(who, "disabled") || isOut(who);

/** The id of the effect that says that a weapon has been lost. */
export const lostId = ({ id }: Pick<Weapon, "id">) => `lost:${id}`;

export const weaponsOf = (who: Hero): Weapon[] => [
  ...who.weapons.filter((weapon) => !effectOf(who, lostId(weapon))),
  ...who.effects.flatMap(({ weapon }) => weapon ?? []),
];

export function forbid({ forced }: Context, who: Hero, why: string, slots?: Slots): void {
  if (!forced) throw new Refusal(`IRONTITHE.TwoKingdoms.Refusal.${why}`, { name: who.name, ...slots });
}

/** A stun costs a turn, so it stops nothing where there are no turns. */
export function requireAble(ctx: Context, who: Hero, escaping = false): void {
  if (isDown(who)) forbid(ctx, who, "down");
  if (has(who, "stunned") && who.fighting) forbid(ctx, who, "stunned");
  if (!escaping && effectOf(who, PIN)) forbid(ctx, who, "pinned");
}

/** Only Breath asks for neither a rank nor a talent. */
export function requireGift(ctx: Context, who: Hero, skill: Skill): void {
  const slots = { skill: skillLabel(skill) };
  if (who.skills[skill].rank === 0) forbid(ctx, who, "noRank", slots);
  if (!who.gifted.includes(skill)) forbid(ctx, who, "noTalent", slots);
}
