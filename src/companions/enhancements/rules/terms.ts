// The ruleset's lists. They are needed at world start, so nothing bulky belongs here.

export const ATTRIBUTES = [
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "persona",
  "accuracy",
  "agility",
] as const;
export const DISCIPLINES = [
  "acrobatics",
  "arcana",
  "athletics",
  "craft",
  "culture",
  "deception",
  "heal",
  "mechanics",
  "nature",
  "perception",
  "perform",
  "persuasion",
] as const;
export const DEFENCES = ["primary", "passive", "vigor", "celerity", "spirit"] as const;
/** Quickest first. */
export const SPEEDS = ["free", "rapid", "swift", "fast", "standard", "slow", "sluggish"] as const;
export const DAMAGE_TYPES = [
  "slashing",
  "piercing",
  "bludgeoning",
  "fire",
  "cold",
  "acid",
  "electric",
  "sonic",
  "holy",
  "magical",
] as const;
/** Each stands next to its opposite. */
export const ELEMENTS = ["air", "earth", "fire", "water", "light", "dark"] as const;
/** Easiest first. */
export const GRIPS = ["light", "oneHanded", "twoHanded"] as const;
export const HANDS = ["main", "off", "stowed"] as const;
export const FORMS = ["potion", "scroll"] as const;
export const FAITHS = ["holy", "unholy"] as const;
export const SUBJECTS = ["weapon", "armour", "spell", "language"] as const;
export const RANKS = ["rank1", "rank2", "rank3", "rank4", "rank5"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Discipline = (typeof DISCIPLINES)[number];
export type Defence = (typeof DEFENCES)[number];
export type Speed = (typeof SPEEDS)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Element = (typeof ELEMENTS)[number];

/** The language key for any word of these lists, and for the labels of the parts of a total. */
export const term = (word: string): string => `IRONTITHE.Enhancements.Term.${word}`;
