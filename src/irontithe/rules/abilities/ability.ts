// The one shape of everything that content can do: skills, masteries, spells, consumables and creatures all use it.
// A field that is left out is blank, zero or false. Formulas are those of table/engine/formula.ts.
import { memo } from "../../../table/engine/memo.ts";
import { type Characteristic, CHARACTERISTICS, type Period } from "../terms.ts";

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

export const EDGE_NAMES = ["advantage", "disadvantage"] as const;

export interface ModifierData {
  stat: Stat;
  /** Dice in it are extra d10s. */
  value?: string;
  edge?: (typeof EDGE_NAMES)[number];
  when?: string;
  toggle?: boolean;
  /** Names it in the dialog where the ability's name would not do, as for a toggle. */
  label?: string;
}

/** Moments at which the card offers an ability to its holder. An action with one among its tags is offered then too. */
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

/**
 * A passive always holds. An action is clicked. A boost is ticked in the dialog of an attack, cast or test, and a rider
 * joins one by itself; the modifiers of both count for that roll, and the rest befalls whoever it hits. One that has
 * `turns` or `until` bestows its modifiers instead. Either joins another action too, if its `when` names one of that
 * action's tags; anything that costs AP has the tag `paid`. An aura is used by itself as each turn of those whom it
 * touches starts.
 */
export const MOMENTS = ["passive", "action", "boost", "rider", "aura", ...INTERRUPTS] as const;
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
  "strike",
  "negate",
  "halve",
  "reduce",
  "survive",
  "hinder",
  "reroll",
] as const;

export const OCCASIONS = ["failure", "always", "fumble", "ordinary"] as const;

export interface AbilityResult {
  do: (typeof RESULT_KINDS)[number];
  what?: string;
  value?: string;
  turns?: number;
  /** It befalls the user and not the target. */
  self?: boolean;
  /** By default it needs success. A fumble is a natural 1 by whoever rolled, and `ordinary` is success without one. */
  on?: (typeof OCCASIONS)[number];
}

/** When the modifiers and traits that an ability bestows end, if not after `turns`. `used` is the next roll that they join. */
export const ENDINGS = ["used", "encounter", "rest", "session", "dismissed"] as const;
export const BYPASSES = ["mundane", "all"] as const;
/** With `effects`, resisting spares the target everything but the damage. */
export const RESISTS = ["half", "negate", "effects"] as const;
/** Both are barred while Prone, Overwhelmed or helpless. Only `spends` uses up the round's Reaction. */
export const REACTIONS = ["spends", "free"] as const;

export interface Ability {
  slug: string;
  name: string;
  text?: string;
  /** The skill points that unlock it. */
  rank?: number;
  moment: Moment;
  /** It has no numbers: using it posts its text and counts the use. */
  narrative?: boolean;
  when?: string;
  /** Tags that it gives its rolls, such as `fear` or `prone`, for modifiers to name. `advantage` gives its own test that. */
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
  turns?: number;
  until?: (typeof ENDINGS)[number];
  /** Names a function in procedures/, for the rare ability that needs code. */
  procedure?: string;
}

/** An ability in someone's hands. */
export interface HeldAbility extends Ability {
  /** Unique on its holder. It keys the uses and the standing answer. */
  id: string;
  /** The points in the skill that grants it: `@rank` in its formulas. */
  points?: number;
  img?: string;
  /** The item that using it uses up. */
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

/** A boost, rider or attack that leaves its modifiers and traits on someone. */
export const leavesEffect = ({ turns, until }: Ability): boolean => Boolean(turns ?? until);

export const words = memo((list: string | undefined): readonly string[] => (list ? list.trim().split(/\s+/) : []));

/** Whether its targets are a side, or everyone, and not picked one by one. */
export const gathers = ({ target }: Pick<Ability, "target">): boolean =>
  target === "allies" || target === "enemies" || target === "everyone";

export const joinsRolls = ({ moment }: HeldAbility): boolean => moment === "boost" || moment === "rider";
