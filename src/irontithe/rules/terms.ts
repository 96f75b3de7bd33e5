// The game's fixed vocabulary. Each word is also the last part of its language key.
import { keysOf } from "../../table/engine/lists.ts";

export const CHARACTERISTICS = ["physique", "agility", "awareness", "intellect", "willpower", "charisma"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** The channelled disciplines, by the slug of their skill, with the characteristic that governs each. */
export const DISCIPLINES = {
  wizardry: "intellect",
  devotion: "charisma",
  druidism: "awareness",
  shamanism: "willpower",
  ki: "physique",
  vibhuti: "willpower",
} as const satisfies Record<string, Characteristic>;
export type Discipline = keyof typeof DISCIPLINES;
export const DISCIPLINE_NAMES = keysOf(DISCIPLINES);

export const ENHANCEMENTS = ["empower", "precision", "piercing", "enlarge", "extend", "vantage", "echo"] as const;
export type Enhancement = (typeof ENHANCEMENTS)[number];

export const SIZES = ["small", "medium", "large", "giant"] as const;
export type Size = (typeof SIZES)[number];

/** How the tactics play a creature. */
export const TEMPERS = ["nearest", "weakest", "guard", "skirmish"] as const;
export type Temper = (typeof TEMPERS)[number];

const SQUARES: Partial<Record<string, number>> = { large: 2, giant: 3 };

/** The spaces that a creature of this size fills. */
export const tokenSize = (size: string) => ({ width: SQUARES[size] ?? 1, height: SQUARES[size] ?? 1 });

export const TIERS = ["minion", "standard", "elite", "boss"] as const;
export type Tier = (typeof TIERS)[number];

export const SIDES = ["party", "adversaries"] as const;
export type Side = (typeof SIDES)[number];

export const SURPRISES = ["hidden", "undetected"] as const;

export const POOLS = ["wounds", "ap", "essence"] as const;

/** Shortest first: the start of one period is also the start of those before it. */
export const PERIODS = ["turn", "encounter", "rest", "session", "adventure"] as const;
export type Period = (typeof PERIODS)[number];

export const MELEE_CATEGORIES = ["blunt", "edged", "piercing", "polearm"] as const;
const BOWS = ["shortbow", "longbow", "recurve", "elvenBow"] as const;
export const RANGED_CATEGORIES = [...BOWS, "crossbow", "throwing", "blackPowder", "entangling"] as const;
/** A weapon's category is also the proficiency that it needs. */
export const CATEGORIES = [...MELEE_CATEGORIES, ...RANGED_CATEGORIES] as const;
export type Category = (typeof CATEGORIES)[number];

/** Traits that stand for a family of others, for Light-Soul and Dark-Soul. */
export const FAMILIES = {
  evil: ["undead", "daemon", "beastman", "chaos-beast", "cultist"],
  good: ["celestial", "fey", "consecrated"],
} as const;

export const isCharacteristic = (name: string): name is Characteristic => CHARACTERISTICS.some((one) => one === name);
export const characteristicLabel = (name: Characteristic) => `IRONTITHE.Characteristic.${name}`;

export const TRAP_STATES = ["armed", "noticed", "sprung", "disarmed"] as const;
export type TrapState = (typeof TRAP_STATES)[number];

/** How a creature is disposed towards the party, worst first. */
export const ATTITUDES = ["hostile", "wary", "indifferent", "friendly", "devoted"] as const;
export type Attitude = (typeof ATTITUDES)[number];

/** How a creature meets an opposed test. */
export const CONTESTS = ["bar", "roll"] as const;

/** Who must pass for a group to pass. */
export const TALLY_RULES = ["most", "everyone", "anyone"] as const;
export type TallyRule = (typeof TALLY_RULES)[number];
