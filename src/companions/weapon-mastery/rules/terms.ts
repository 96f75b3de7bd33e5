export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"] as const;
export const RANKS = ["basic", "skilled", "expert", "master", "grandMaster"] as const;
export const [BASIC, SKILLED, EXPERT, MASTER, GRAND_MASTER] = [0, 1, 2, 3, 4];

export const BANDS = ["short", "medium", "long"] as const;

export const SCHOOLS = [
  "hard",
  "soft",
  "internal",
  "external",
  "linear",
  "circular",
  "reactive",
  "proactive",
  "control",
  "chaos",
] as const;

/** Deflect is not among them, as each rank's row counts its own. */
export const SPECIALS = [
  ...(["smash", "throw", "flow", "whirlwind", "pinhole", "brace", "deepWound", "armorShatter"] as const),
  ...(["insight", "redirect", "nerveStrike", "emptyMind", "riposte", "opening", "vantage", "masterstroke"] as const),
  ...(["entangle", "disarm", "submission", "neutralize", "guidedPoint", "phaseStrike", "strategicOpening"] as const),
  ...(["shatterPoint", "fading", "twoTargets", "vortex", "viper", "synergy"] as const),
];

/** What each save needs, until it is typed in. */
export const SAVES = { deathRay: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 };

/** The Combat Breath that each class starts from. */
export const CLASSES = { fighter: 8, dwarf: 8, halfling: 8, cleric: 6, elf: 6, guildsman: 4, magicUser: 4 };

export type Band = (typeof BANDS)[number];
export type Ability = (typeof ABILITIES)[number];
export type Rank = (typeof RANKS)[number];
export type School = (typeof SCHOOLS)[number];
export type Special = (typeof SPECIALS)[number];
export type Save = keyof typeof SAVES;

/** The breath that each listed manoeuvre costs. */
export const MANOEUVRE_COST = 1;

/** From −3 at a score of 3 to +3 at 18. */
export const adjustment = (score: number): number => [4, 6, 9, 13, 16, 18].filter((step) => score >= step).length - 3;
