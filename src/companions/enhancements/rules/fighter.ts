// An actor as the rules see it.
import { effectOf, hasCondition, type Effect } from "../../../table/engine/state.ts";
import type { EncounterParticipant } from "../../../table/engine/encounter.ts";
import { firstUnmet, namedRequirementsUnder, type Requirement } from "../../../table/engine/gate.ts";
import type { Body, Grid } from "../../../table/engine/geometry/grid.ts";
import type { Attribute, DamageType, Defence, Discipline, Element, FORMS, GRIPS, HANDS, Speed } from "./terms.ts";
import type { Rule } from "./vocabulary.ts";

/** An entry at the rank that its holder has. */
export interface Power {
  id: string;
  slug: string;
  name: string;
  rank: number;
  /** The weapon, armour, spell or language that this copy is for. */
  subject: string;
  rules: Rule[];
  /** For a summoning: its rules at each rank up to that one. */
  tiers?: Rule[][];
}

export interface Weapon {
  id: string;
  name: string;
  /** What an entry's subject must say to apply to it. */
  kind: string;
  hand: (typeof HANDS)[number];
  grip: (typeof GRIPS)[number];
  bonus: number;
  damage: string;
  damageType: DamageType;
  speed: Speed;
  /** In feet. For a melee weapon it is the reach. */
  range: number;
  /** How many sizes too large it is. */
  oversize: number;
  loading: Speed | "";
  /** The dice of one high-crit step. Blank is the weapon's own. */
  critDice: string;
  ranged?: boolean;
  bow?: boolean;
  huge?: boolean;
  close?: boolean;
  defensive?: boolean;
  lance?: boolean;
  highCrit?: boolean;
  bloodyCrit?: boolean;
  unarmed?: boolean;
}

export interface Armour {
  name: string;
  kind: string;
  bonus: number;
  penalty: number;
  shield: boolean;
}

export interface Spell {
  id: string;
  name: string;
  level: number;
  fatigue: number;
  dc: number;
  element: Element | "";
  speed: Speed;
  /** A casting time longer than any class, in TC. */
  ticks: number;
  /** Blank for a spell that needs no attack roll. */
  defence: Defence | "";
  damage: string;
  damageType: DamageType;
  /** A shipped spell's, which outlasts a translation of its name. */
  slug?: string;
  /** The name or slug of a spell that this one is made to counter. */
  counters: string;
  area?: boolean;
  /** It travels along a path that someone could block. */
  ray?: boolean;
  touch?: boolean;
  verbal?: boolean;
  somatic?: boolean;
  material?: boolean;
}

/** A spell in a potion or on a scroll. */
export interface Consumable extends Spell {
  form: (typeof FORMS)[number];
  charges: number;
  quantity: number;
}

export type Limbs = "hands" | "feet";

export interface TimedEffect extends Effect {
  /** It ends at the holder's next turn, with the encounter, or once this TC has passed. */
  until?: "turn" | "encounter" | number;
  /** It holds only against this participant. */
  foe?: string;
  /** A readied spell, the TC from which it can be released, and whether Double Cast kept it. */
  spell?: Spell;
  ready?: number;
  again?: boolean;
  /** It was readied with no word or gesture. */
  unseen?: boolean;
  /** Fatigue that no rest removes while it lasts. */
  locked?: number;
  /** The stock key of the potion or scroll that is being made. */
  makes?: string;
  /** What its ropes tie. */
  limbs?: Limbs[];
  /** What it takes to end it. */
  dc?: number;
  /** A wound's bleeding, which a blunt weapon halves. */
  dice?: string;
  halved?: boolean;
}

export interface Traits {
  level: number;
  small: boolean;
  undead: boolean;
  faith: string;
  element: string;
  weakness: string;
  attributes: Record<Attribute, number>;
  disciplines: Record<Discipline, number>;
  defences: Record<Defence, number>;
  threshold: number;
  initiative: number;
  movement: number;
  unsteady: number;
  dyingDc: number;
  load: number;
  rests: Record<"shortHp" | "shortFatigue" | "nightHp" | "nightFatigue", number>;
  /** What one impairment of each type does. */
  impairments: Partial<Record<DamageType, Rule[]>>;
  powers: Power[];
  weapons: Weapon[];
  armour: Armour[];
  spells: Spell[];
  consumables: Consumable[];
  speeds: Record<Speed, string>;
  /** The UUIDs of a familiar's master and of a rider's mount. */
  master: string;
  mount: string;
}

/** The counters that the rules keep. One that is not named here does not compile. */
export type Counter =
  | `${"turn" | "encounter" | "day" | "impairment"}:${string}`
  | "below"
  | "focus"
  | "purse"
  | "spareWork"
  | "surface"
  | "work";

export interface Fighter extends EncounterParticipant<TimedEffect, Counter>, Traits {
  place?: { grid: Grid; body: Body };
  /** It is not on the map that the action is on. */
  away?: boolean;
  /** Its familiar or master is within 30 ft, and whether that one is surprised. */
  bond?: "alert" | "surprised";
}

export const isDown = (who: Fighter): boolean => (who.pools.hp ?? 0) <= 0;

export const BONDS = "bonds";

/** If no effect says which, as when Bound was set on the sheet, it is the hands. */
export const tiedLimbs = (who: Fighter): Limbs[] =>
  hasCondition(who, "bound") ? (effectOf(who, BONDS)?.limbs ?? ["hands"]) : [];

export const needOf = namedRequirementsUnder("IRONTITHE.Enhancements.Refusal");

export const untied = (who: Fighter, ...limbs: Limbs[]): Requirement[] =>
  limbs.map((pair) => needOf("state", who, !tiedLimbs(who).includes(pair), `${pair}Tied`));

/** The conditions that stop every action and reaction. */
export const DISABLING = ["stunned", "helpless"];

export function toReact(who: Fighter): Requirement {
  const isFit =
    !isDown(who) && !DISABLING.some((condition) => hasCondition(who, condition)) && tiedLimbs(who).length < 2;
  return needOf("state", who, isFit, "cannotReact");
}

export const canReact = (who: Fighter): boolean => !firstUnmet([toReact(who)]);

export const areAllies = (a: Fighter, b: Fighter): boolean => a !== b && a.foe === b.foe;

export const impairmentCounter = (type: string) => `impairment:${type}` as const;
