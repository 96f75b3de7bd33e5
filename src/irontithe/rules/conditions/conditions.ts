// One record for each condition that is stored. Overwhelmed is derived from them.
import { memo } from "../../../table/engine/memo.ts";
import { normaliseName } from "../../../table/engine/input.ts";
import type { StatModifier } from "../abilities/ability.ts";
import type { Counter } from "../counters.ts";
import type { House } from "../house.ts";
import type { Characteristic } from "../terms.ts";
import { keysOf } from "../../../table/engine/lists.ts";

/**
 * What a condition can stop. `act` is anything at all, and `exert` anything that needs the body. `speak` is casting
 * aloud, and `wield` is using a held weapon.
 */
export type Activity = "act" | "exert" | "attack" | "cast" | "speak" | "move" | "react" | "wield";

/** A modifier that applies to everyone. Its `id` is also the end of its language key. */
export type CommonModifier = Partial<Omit<StatModifier, "label">> & Pick<StatModifier, "stat">;

export interface ConditionRule {
  /** A name from game-icons. */
  icon: string;
  stacks: boolean;
  tick: null | {
    /** The d10s of damage that each stack deals as its holder's turn starts. */
    dice(house: House): number;
    /** A Physique test against this, as the turn ends, cures it. */
    purgeTn?: number;
    /** It is not counted as a danger once the encounter is over. */
    chronic?: boolean;
  };
  bars: Activity[];
  /** By default each is named for the condition, and applies to its holder. */
  modifiers: CommonModifier[];
  endsAt: ("encounter" | "shortRest" | "longRest")[];
  /** What the forecast's tactics take one stack to cost, in Wounds. */
  harm: number;
  /** What it takes from every roll, where the house rules set the amount. */
  rollPenalty?: (house: House) => number;
  /** What each stack takes from maximum AP. The trait `easedBy` ignores one stack. */
  apPenalty?: { perStack(house: House): number; easedBy: string };
  /** Its holder's Defense loses Agility and Awareness. */
  stopsReflexes?: boolean;
  /**
   * Each stack takes 1 AP once, and goes as that turn ends. The counter `paid` counts the stacks that have, and the
   * trait `easedBy` ignores one stack a turn, which the counter `eased` records.
   */
  drainsAp?: { paid: Counter; easedBy: string; eased: Counter; note: string };
  /**
   * A test as its holder's turn starts cures it. The timed effect `effect` keeps the TN of the ability that inflicted
   * it, and `failure` is the note for a failed test.
   */
  retest?: { what: string; effect: string; failure: string };
  /** Gaining it from an ability tests a channelling caster's concentration. */
  testsConcentration?: boolean;
  /** Each day takes 1 from a random characteristic until it is cured. This counter keeps what has been taken. */
  wasting?: (name: Characteristic) => Counter;
  /** What guards against this tag, or cures it, does so for this condition too. */
  countsAs?: string;
  /** The tag of a roll to avoid it, if that is not its name. */
  resistTag?: string;
  /** Other names that a macro or an import may use. */
  aliases?: string[];
  /** The end of the language key of what Diagnosis advises, where neither a rest nor a test cures it. */
  remedy?: string;
  /** Its holder moves at half speed. */
  slows?: boolean;
  /** Its holder's will is not its own, so the GM plays its turn by hand. */
  sways?: boolean;
}

const HINDERED: CommonModifier = { stat: "toHit", edge: -1 };
const POISON = { countsAs: "poison", resistTag: "poison" };
const SWAYED = { stacks: false, tick: null, bars: [], modifiers: [], endsAt: [], harm: 0, sways: true };
const AS_PINNED = { id: "pinned", when: "self:grappled !self:pinned", edge: -1 };

const RULES = {
  bleeding: {
    icon: "bleeding-wound",
    stacks: true,
    tick: { dice: () => 1 },
    bars: [],
    modifiers: [],
    endsAt: [],
    harm: 10,
    remedy: "bleeding",
  },
  lesserPoison: {
    icon: "poison-bottle",
    stacks: false,
    tick: { dice: () => 1, purgeTn: 7 },
    bars: [],
    modifiers: [],
    endsAt: [],
    harm: 9,
    ...POISON,
  },
  greaterPoison: {
    icon: "skull-with-syringe",
    stacks: false,
    tick: { dice: () => 2, purgeTn: 10 },
    bars: [],
    modifiers: [],
    endsAt: [],
    harm: 20,
    ...POISON,
  },
  disease: {
    icon: "biohazard",
    stacks: false,
    tick: { dice: () => 1, chronic: true },
    bars: [],
    modifiers: [],
    endsAt: [],
    harm: 12,
    wasting: (name) => `wasting:${name}`,
    remedy: "disease",
  },
  stunned: {
    icon: "knocked-out-stars",
    stacks: true,
    tick: null,
    bars: [],
    modifiers: [],
    endsAt: ["encounter", "shortRest", "longRest"],
    harm: 4,
    drainsAp: { paid: "stunPaid", easedBy: "ignores-stun", eased: "turn:ignoredStun", note: "IRONTITHE.Note.stunned" },
  },
  prone: {
    icon: "falling",
    stacks: false,
    tick: null,
    bars: ["react"],
    modifiers: [
      HINDERED,
      { stat: "toHit", id: "targetProne", when: "other:prone", edge: 1 },
      { stat: "defense", value: -2 },
    ],
    endsAt: ["shortRest", "longRest"],
    harm: 6,
    slows: true,
  },
  disarmed: { icon: "drop-weapon", stacks: false, tick: null, bars: ["wield"], modifiers: [], endsAt: [], harm: 4 },
  pinned: {
    icon: "spider-web",
    stacks: false,
    tick: null,
    bars: ["move"],
    modifiers: [HINDERED, { stat: "toCast", edge: -1 }],
    endsAt: [],
    harm: 6,
    resistTag: "grapple",
    aliases: ["entangled", "bound"],
  },
  frozen: {
    icon: "frozen-block",
    stacks: false,
    tick: null,
    bars: ["exert", "attack", "move"],
    modifiers: [],
    endsAt: [],
    harm: 14,
  },
  // Fear is re-tested only in turns, so it would never lift once the encounter is over.
  fear: {
    icon: "screaming",
    stacks: false,
    tick: null,
    bars: ["attack", "cast"],
    modifiers: [],
    endsAt: ["encounter"],
    harm: 14,
    retest: { what: "resolve", effect: "dread", failure: "IRONTITHE.Note.flees" },
    testsConcentration: true,
  },
  shaken: {
    icon: "worried-eyes",
    stacks: false,
    tick: null,
    bars: [],
    modifiers: [{ stat: "roll", value: -2 }],
    endsAt: ["encounter", "shortRest", "longRest"],
    harm: 6,
  },
  blinded: {
    icon: "blindfold",
    stacks: false,
    tick: null,
    bars: [],
    modifiers: [HINDERED],
    endsAt: [],
    harm: 7,
    stopsReflexes: true,
  },
  unconscious: {
    icon: "sleepy",
    stacks: false,
    tick: null,
    bars: ["act", "exert", "attack", "cast", "move", "react"],
    modifiers: [{ stat: "toHit", id: "targetUnconscious", when: "other:unconscious", edge: 1 }],
    endsAt: [],
    harm: 25,
  },
  grappled: {
    icon: "grab",
    stacks: false,
    tick: null,
    bars: ["move"],
    modifiers: [
      { stat: "toHit", ...AS_PINNED },
      { stat: "toCast", ...AS_PINNED },
    ],
    endsAt: [],
    harm: 6,
    countsAs: "pinned",
    resistTag: "grapple",
  },
  exhausted: {
    icon: "tired-eye",
    stacks: true,
    tick: null,
    bars: [],
    modifiers: [],
    endsAt: ["longRest"],
    harm: 8,
    apPenalty: { perStack: (house) => house.exhaustedAp, easedBy: "enduring" },
  },
  fatigued: {
    icon: "despair",
    stacks: false,
    tick: null,
    bars: [],
    modifiers: [],
    endsAt: ["longRest"],
    harm: 3,
    rollPenalty: (house) => house.fatiguedPenalty,
  },
  silenced: { icon: "silenced", stacks: false, tick: null, bars: ["speak"], modifiers: [], endsAt: [], harm: 0 },
  burning: {
    icon: "flame",
    stacks: false,
    tick: { dice: (house) => house.burningDice },
    bars: [],
    modifiers: [],
    endsAt: [],
    harm: 9,
  },
  confused: { icon: "misdirection", ...SWAYED },
  charmed: { icon: "charm", ...SWAYED },
  dominated: { icon: "puppet", ...SWAYED },
} satisfies Record<string, ConditionRule>;

export type Condition = keyof typeof RULES;
export const CONDITIONS: Record<Condition, ConditionRule> = RULES;
export const CONDITION_NAMES = keysOf(CONDITIONS);

/** The conditions that have this part of a record, each with the part. */
export const conditionsWith = <K extends keyof ConditionRule>(part: K) =>
  CONDITION_NAMES.flatMap((condition): [Condition, NonNullable<ConditionRule[K]>][] => {
    const value = CONDITIONS[condition][part];
    return value ? [[condition, value]] : [];
  });

export const isCondition = (name: string): name is Condition => Object.hasOwn(CONDITIONS, name);

/** The condition that a name means, however it is spelt. */
export const conditionNamed = (name: string): Condition | undefined =>
  CONDITION_NAMES.find((one) => [normaliseName(one), ...(CONDITIONS[one].aliases ?? [])].includes(normaliseName(name)));

export const conditionLabel = (name: string) => `IRONTITHE.Condition.${name}`;

const barring = memo((activities: string): readonly Condition[] =>
  CONDITION_NAMES.filter((name) => CONDITIONS[name].bars.some((one) => activities.split(" ").includes(one))).sort(
    (a, b) => CONDITIONS[b].bars.length - CONDITIONS[a].bars.length,
  ),
);

/** The conditions that stop any of these. The one that stops most comes first, to be named in a refusal. */
export const conditionsBarring = (...activities: Activity[]): readonly Condition[] => barring(activities.join(" "));

export const conditionsEndingAt = (time: ConditionRule["endsAt"][number]): Condition[] =>
  CONDITION_NAMES.filter((name) => CONDITIONS[name].endsAt.includes(time));
