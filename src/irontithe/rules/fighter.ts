import { counterOf, effectOf, type Timer, type Participant } from "../../table/engine/state.ts";
import type { Cover } from "../../table/engine/geometry/sight.ts";
import { memo } from "../../table/engine/memo.ts";
import type { ENDINGS, HeldAbility, Stat, StatModifier } from "./abilities/ability.ts";
import type { Handful } from "./combat/hands.ts";
import type { Weapon } from "./combat/weapons.ts";
import { type Activity, type Condition, conditionsBarring } from "./conditions/conditions.ts";
import type { Counter } from "./counters.ts";
import {
  type Attitude,
  type Characteristic,
  type Discipline,
  type Enhancement,
  type Side,
  type Size,
  SIZES,
} from "./terms.ts";
import type { Site } from "../../table/engine/geometry/areas.ts";

export { counterOf, effectOf };

/** How a spell was cast, for its zone to act again. */
export interface ZoneCast {
  discipline: Discipline;
  tn: number;
  total: number;
  enhancements?: Partial<Record<Enhancement, number>>;
}

/** What an effect keeps on the map. */
export interface LeftOnMap {
  /** The UUID of whoever placed it, and how many things they had placed by then. */
  by: string;
  serial: number;
  /** Without a map there is none. */
  site?: Site;
  zone?: { ability: HeldAbility; cast?: ZoneCast };
  /** One name for each creature. */
  summons?: string[];
}

export interface TimedEffect extends Timer, Pick<HeldAbility, "light" | "darkvision"> {
  modifiers?: StatModifier[];
  /** The size of the steed that its holder rides. */
  size?: Size;
  placed?: LeftOnMap;
  /** The tie of the zone that its holder must stay in. */
  inside?: string;
  /** How long a light burns in all, and the world's time at which it goes out. */
  flame?: { seconds: number; out: number };
  until?: (typeof ENDINGS)[number];
  /** Stacks that go when it ends. */
  lifts?: [Condition, number];
  /** The effect comes from a spell, so it can be dispelled. */
  magical?: boolean;
  /** The id of the caster's effect that sustains it. */
  link?: string;
  /** The UUID of whoever gave it its traits or its Fear, if that was someone else. */
  from?: string;
  /** On a caster: the AP that it costs each turn, and who bears its effects. */
  sustains?: { upkeep: number; bearers: string[] };
  /** The slug or name of what it is about: the action held, the spell channelled, the condition re-tested. */
  about?: string;
  /** A number that its rule keeps: AP banked, a Fear rating, the Stealth total that hid its holder. */
  amount?: number;
}

/** How one fighter stands to another on the map. */
export interface Bearing {
  feet: number;
  /** How many of this fighter's side, itself included, are in melee with the other. */
  pressing?: number;
  /** How many of the other's side, itself included, are in that melee. */
  opposing?: number;
  /** How many others stand in the line of fire. */
  bodies?: number;
  /** An ally is in melee with the other, who is not twice its size. */
  tangled?: boolean;
  /** What walls do to the line from this fighter to the other. */
  cover?: Cover;
}

export type StandingAnswer = "always" | "never";

export interface Fighter extends Participant<TimedEffect, Counter> {
  creature: boolean;
  side: Side;
  size: Size;
  attitude?: Attitude;
  /** In an encounter, where actions cost AP. */
  fighting: boolean;
  /** It is this fighter's side's turn. */
  active: boolean;
  characteristics: Record<Characteristic, number>;
  skills: Record<string, number>;
  proficiencies: string[];
  traits: string[];
  maxWounds: number;
  maxEssence: number;
  modifiers: Partial<Record<Stat, StatModifier[]>>;
  /** The abilities that rules offer or apply unprompted: boosts, riders, auras and interrupts. */
  abilities: HeldAbility[];
  standing: Record<string, StandingAnswer>;
  /** At a change of turn: the ties of the zones that it stands in. */
  zones?: string[];
  /** Overwhelmed by an Active Effect, whatever its stacks. */
  overwhelmed?: boolean;
  /** The melee weapon in hand, for strikes out of turn. */
  wielded?: Weapon;
  /** The weapons and shield in hand. */
  hands?: Handful[];
  /** What is marked as equipped, though no hand is left for it. */
  spare?: Handful[];
  /** The first weapon in hand, melee or ranged. */
  drawn?: Pick<Weapon, "id" | "name">;
  /** By the other's uuid. Where there is none, nothing that depends on position applies. */
  bearings?: Record<string, Bearing>;
  /** The total of its last Stealth test in this action. */
  stealthTotal?: number;
}

/** The uuid of a source that is no actor. */
export const NOBODY = "";

export const stacksOf = (fighter: Fighter, condition: Condition): number => fighter.stacks[condition] ?? 0;
export const pointsIn = (fighter: Fighter, skill: string): number => fighter.skills[skill] ?? 0;
export const woundsOf = (fighter: Fighter): number => fighter.pools.wounds ?? 0;
export const apOf = (fighter: Fighter): number => fighter.pools.ap ?? 0;
export const sizeOf = (fighter: Fighter): number => SIZES.indexOf(effectOf(fighter, "mount")?.size ?? fighter.size);

/** Whether a fighter has a trait, an effect of that id, or an effect that grants the trait. */
export function has(fighter: Fighter, trait: string): boolean {
  if (fighter.traits.includes(trait)) return true;
  for (const effect of fighter.effects) if (effect.id === trait || effect.traits?.includes(trait)) return true;
  return false;
}

const BREAKING_POINT = 3;

/** A fighter's stacks of all conditions together. */
export function burdenOf({ stacks }: Fighter): number {
  let sum = 0;
  for (const condition in stacks) sum += stacks[condition] ?? 0;
  return sum;
}

export const isOverwhelmed = (fighter: Fighter): boolean => fighter.overwhelmed ?? burdenOf(fighter) >= BREAKING_POINT;
export const isAfflicted = (fighter: Fighter): boolean => fighter.overwhelmed ?? burdenOf(fighter) > 0;

/** A dead character, or a defeated creature. */
export const isGone = (fighter: Fighter): boolean =>
  fighter.creature ? woundsOf(fighter) <= 0 : counterOf(fighter, "dead") > 0;

const barring = memo((activity: Activity) => conditionsBarring(activity));

/** The condition that stops a fighter from doing this, if any. */
export const barOn = (fighter: Fighter, activity: Activity): Condition | undefined =>
  burdenOf(fighter) > 0 ? barring(activity).find((condition) => stacksOf(fighter, condition) > 0) : undefined;

export const isHelpless = (fighter: Fighter): boolean => Boolean(barOn(fighter, "act")) || isGone(fighter);

export const canReact = (fighter: Fighter): boolean =>
  !isHelpless(fighter) && !barOn(fighter, "react") && !isOverwhelmed(fighter);

export const bearing = (from: Fighter, to: Fighter): Bearing | undefined => from.bearings?.[to.uuid];
export const feetBetweenFighters = (a: Fighter, b: Fighter): number | undefined =>
  (bearing(a, b) ?? bearing(b, a))?.feet;
