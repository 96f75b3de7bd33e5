// The one shape of everything that content can do: skills, masteries, spells, consumables and creatures all use it.
// A field that is left out is blank, zero or false. Formulas are those of table/engine/formula.ts.
import { memo } from "../../../table/engine/memo.ts";
import { type Characteristic, CHARACTERISTICS, type Period } from "../terms.ts";
import type { Modifier } from "../../../table/engine/modifiers.ts";

export const STATS = [
  ...CHARACTERISTICS,
  "wounds",
  "ap",
  "defense",
  "mitigation",
  "initiative",
  "movement",
  "resist",
  "essence",
  "slots",
  /** Every d10 check: tests, To-Hit and To-Cast. */
  "roll",
  "test",
  "toHit",
  "toCast",
  /** A roll that someone else makes against the holder. */
  "incoming",
  /** Advantage or Disadvantage on the weapon's die. */
  "toWound",
  "confirm",
  "damage",
  "pierce",
  "healing",
  /** Healing that the holder receives. */
  "healed",
  /** Damage that the holder takes from a condition, which is the tag. */
  "tick",
  /** Wounds regained, or lost, at the start of each of the holder's turns. */
  "regenerate",
  "wither",
  /** The AP that an action costs, and that a sustained spell costs each turn. */
  "cost",
  "upkeep",
  /** Above 0, the holder halves damage, cannot gain a condition, or ignores it once an encounter. */
  "halve",
  "immune",
  "ignoreFirst",
] as const;
export type Stat = (typeof STATS)[number];
export type StatModifier = Modifier<Stat>;

export const EDGE_NAMES = ["advantage", "disadvantage"] as const;

export interface ModifierData {
  stat: Stat;
  /** A formula. Its dice are extra d10s. */
  value?: string;
  edge?: (typeof EDGE_NAMES)[number];
  when?: string;
  toggle?: boolean;
  /** The modifier's name in the dialog, in place of the ability's. */
  label?: string;
}

/** Moments at which a card offers an ability to its holder. An action is offered too if its tags name the moment. */
export const INTERRUPTS = [
  "declared",
  "missed",
  "hit",
  "spellHit",
  "area",
  /** Another's ability is about to give the holder a condition, which is the tag. */
  "afflicted",
  "damaged",
  "wouldFall",
  "castFailed",
  /** The holder's spell is about to roll its damage against one target, and others are in range. */
  "castLanded",
] as const;
export type Interrupt = (typeof INTERRUPTS)[number];

/** Moments at which an ability uses itself, once an encounter: damage has left its holder at half Wounds, or at none. */
export const PHASES = ["bloodied", "felled"] as const;

/**
 * When an ability is used.
 * - `passive`: always in force.
 * - `action`: used from the sheet.
 * - `boost`: ticked in the dialog of an attack, cast or test. `rider`: the same, but applied automatically. Their
 *   modifiers count for that roll, and the rest applies to the targets that it hits. With `turns` or `until`, the
 *   modifiers go on those targets as a timed effect instead. Either also joins any other action whose tags its `when`
 *   names; an action that costs AP has the tag `paid`.
 * - `aura`: used automatically on each fighter in its area, as that fighter's turn starts.
 */
export const MOMENTS = ["passive", "action", "boost", "rider", "aura", ...INTERRUPTS, ...PHASES] as const;
export type Moment = (typeof MOMENTS)[number];

/** `other` is whoever caused the moment. `allies`, `enemies` and `everyone` are gathered from the area. */
export const TARGETS = ["self", "chosen", "other", "allies", "enemies", "everyone"] as const;

/**
 * `dv`: the user tests against the TN. `resist`: a character rolls against the TN, and the user rolls against a
 * creature's bar. `contest`: an opposed test. `attack`: To-Hit against Defense.
 */
export const TESTS = ["dv", "resist", "contest", "attack"] as const;

/** The stored names of the results. The compiler asks results.ts for a record of each. */
export const RESULT_KINDS = [
  "condition",
  "cure",
  "relieve",
  "ap",
  "wounds",
  "restore",
  "drain",
  "push",
  "stabilise",
  "dispel",
  "item",
  "summon",
  "strike",
  "negate",
  "halve",
  "reduce",
  "survive",
  "hinder",
  "reroll",
] as const;

/** An area without one is a circle. These run from their user, and `area` is their length. */
export const SHAPES = ["cone", "line"] as const;

export const OCCASIONS = ["failure", "always", "fumble", "ordinary"] as const;

export interface AbilityResult {
  do: (typeof RESULT_KINDS)[number];
  what?: string;
  value?: string;
  turns?: number;
  /** The result applies to the user instead of the target. */
  self?: boolean;
  /**
   * When the result applies: by default, on success. A fumble is a natural 1 by whoever rolled, and `ordinary` is
   * success without one.
   */
  on?: (typeof OCCASIONS)[number];
}

/** When an ability's timed effect ends, if not after `turns`. `used` ends it with the next roll that it modifies. */
export const ENDINGS = ["used", "encounter", "rest", "session", "dismissed"] as const;
export const BYPASSES = ["mundane", "all"] as const;
/** With `effects`, resisting spares the target everything but the damage. */
export const RESISTS = ["half", "negate", "effects"] as const;
/**
 * Neither kind of reaction is allowed while Prone, Overwhelmed or helpless. Only `spends` uses up the round's Reaction.
 */
export const REACTIONS = ["spends", "free"] as const;

export interface Ability {
  slug: string;
  name: string;
  text?: string;
  /** The skill points that unlock it. */
  rank?: number;
  moment: Moment;
  /** The ability is not automated: using it posts its text and counts the use. */
  narrative?: boolean;
  when?: string;
  /**
   * Tags on the ability's rolls, such as `fear` or `prone`, for modifiers to test. `advantage` gives its test
   * Advantage.
   */
  tags?: string;

  ap?: string;
  /** A manoeuvre: its AP are paid in place of the attack's or spell's. */
  replacesCost?: boolean;
  reaction?: (typeof REACTIONS)[number];
  uses?: number;
  per?: Period;

  target?: (typeof TARGETS)[number];
  /** The most targets; 0 is one if chosen, and all in an area. */
  count?: number;
  range?: number;
  area?: number;
  shape?: (typeof SHAPES)[number];
  /**
   * The area stays on the map while it is sustained, or else `until` its ending, or else for `turns`. Its modifiers hold
   * on those who are inside. With both `until` and `turns`, they hold for those turns instead.
   */
  zone?: boolean;
  /** Tags that a target must meet. */
  only?: string;

  test?: (typeof TESTS)[number];
  /** The skill or characteristic that the user rolls. By default it is the skill that grants the ability. */
  skill?: string;
  bonus?: string;
  tn?: string;
  /** The skills or characteristics that a character may resist with, separated by spaces. */
  defence?: string;
  resist?: (typeof RESISTS)[number];
  control?: boolean;

  damage?: string;
  healing?: string;
  magical?: boolean;
  bypass?: (typeof BYPASSES)[number];
  /** The trait against which a full bypass works below TN 16. */
  weakness?: string;

  results?: AbilityResult[];
  modifiers?: ModifierData[];
  /** Traits for the rules and for `self:` and `other:` tags, separated by spaces. */
  grants?: string;
  /** In feet: how far the bearer's token sheds light, and sees without any. */
  light?: number;
  darkvision?: number;
  /** The minutes of the world's clock that a light lasts. */
  burns?: number;
  turns?: number;
  until?: (typeof ENDINGS)[number];
  /** Names a function in procedures/, for the rare ability that needs code. */
  procedure?: string;
}

/** An ability as one actor has it. */
export interface HeldAbility extends Ability {
  /** Unique among its holder's abilities. Spent uses and the standing answer are stored under it. */
  id: string;
  /** The points in the skill that grants it: `@rank` in its formulas. */
  points?: number;
  img?: string;
  /** The item that each use consumes. */
  consumes?: string;
  /** For an attack: the boosts and riders that belong to it alone. */
  extras?: HeldAbility[];
}

export const SKILL_USES = ["open", "presence", "trained", "passive"] as const;

/** What a test needs to know of a skill. `presence` adds the characteristic even when trained. */
export interface Skill {
  name: string;
  characteristic?: Characteristic;
  use: (typeof SKILL_USES)[number];
}

/** Whether an ability leaves its modifiers and traits on the target as a timed effect. */
export const leavesEffect = ({ turns, until }: Ability): boolean => Boolean(turns ?? until);

const split = memo((list: string) => list.trim().split(/\s+/));
const NO_WORDS: readonly string[] = [];

export const words = (list: string | undefined): readonly string[] => (list ? split(list) : NO_WORDS);

/** Whether an ability targets a whole side or everyone, rather than chosen targets. */
export const gathers = ({ target }: Pick<Ability, "target">): boolean =>
  target === "allies" || target === "enemies" || target === "everyone";

/** The creatures that an ability's results summon. */
export const summonsOf = ({ results = [] }: Pick<Ability, "results">): string[] =>
  results.flatMap((result) => (result.do === "summon" ? (result.what ?? "") : []));

export const joinsRolls = ({ moment }: HeldAbility): boolean => moment === "boost" || moment === "rider";
