// Spending XP, and getting it back. Nothing here changes its arguments.
import { normaliseName } from "../../../table/engine/input.ts";
import { Refusal, type Slots, type Text } from "../../../table/engine/text.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { type Fighter, pointsIn } from "../fighter.ts";
import type { House } from "../house.ts";
import {
  CATEGORIES,
  type Characteristic,
  CHARACTERISTICS,
  type Discipline,
  DISCIPLINE_NAMES,
  isCharacteristic,
  MELEE_CATEGORIES,
  RANGED_CATEGORIES,
} from "../terms.ts";
import { derive, effectivePoints } from "./derive.ts";
import { statOf } from "./stats.ts";

export const LEARNABLE = ["skill", "mastery", "spell"] as const;

/** Something that can be learnt. */
export interface Lesson {
  kind: (typeof LEARNABLE)[number];
  slug: string;
  name: string;
  requires: readonly string[];
  /** A mastery's price. */
  cost?: number;
  raises?: Characteristic;
  pick?: string;
  discipline?: Discipline;
  /** Its abilities that are in force, given the points in each skill. */
  grants(points: Record<string, number>): HeldAbility[];
}

export interface Holding extends Lesson {
  rank: number;
  choices: readonly string[];
}

/** A line of a character's XP ledger. XP gained are positive, and XP spent negative. */
export interface XpEntry {
  id: string;
  /** `start`, `award`, or the kind of what was bought. */
  kind: string;
  slug: string;
  label: string;
  rank: number;
  choice: string;
  xp: number;
  /** The GM waived this purchase's prerequisites and slot. */
  waived: boolean;
}

export interface Learner {
  name: string;
  house: House;
  base: Record<Characteristic, number>;
  /** What counts towards prerequisites and slots, beside what it has learnt. */
  innate: HeldAbility[];
  held: readonly Holding[];
  ledger: readonly XpEntry[];
}

/** What a GM may overrule. */
export interface PurchaseOverrides {
  /** The purchase needs no prerequisite and no spell slot. */
  waived?: boolean;
  price?: number;
}

export interface PurchaseInput extends PurchaseOverrides {
  id: string;
  choice?: string;
}

const XP_PER_RANK = 15;
const PATH_RANK = 6;

/** Fields and languages are free text. */
export const PICK_LISTS: Partial<Record<string, readonly string[]>> = {
  melee: MELEE_CATEGORIES,
  ranged: RANGED_CATEGORIES,
  path: ["predator", "guardian", "skybound"],
};

const problem = (name: string, slots: Slots): Text => ({ key: `IRONTITHE.Advance.Refusal.${name}`, slots });
const refusal = ({ key, slots }: Text) => new Refusal(key, slots);

const isOf =
  ({ kind, slug }: { kind: string; slug: string }) =>
  (other: { kind: string; slug: string }) =>
    other.kind === kind && other.slug === slug;

export const holdingOf = ({ held }: Learner, what: Lesson | XpEntry): Holding | undefined => held.find(isOf(what));
export const balanceOf = (ledger: readonly XpEntry[]): number => ledger.reduce((sum, { xp }) => sum + xp, 0);
export const isPurchase = ({ kind }: XpEntry): boolean => LEARNABLE.some((one) => one === kind);

export const xpPriceOf = ({ kind, cost = 0 }: Lesson, rank: number): number =>
  kind === "skill" ? XP_PER_RANK * rank : cost;

export const choicesAtRank = (pick: string | undefined, rank: number): number =>
  pick === "path" ? Number(rank >= PATH_RANK) : pick ? rank : 0;

export function gain(id: string, kind: "start" | "award", xp: number, label = ""): XpEntry {
  return { id, kind, slug: "", label, rank: 0, choice: "", xp, waived: false };
}

export function purchase(
  lesson: Lesson,
  rank: number,
  { id, choice = "", price, waived = false }: PurchaseInput,
): XpEntry {
  const { kind, slug, name: label } = lesson;
  return { id, kind, slug, label, rank, choice, xp: 0 - (price ?? xpPriceOf(lesson, rank)), waived };
}

const skillsOf = ({ held }: Learner) =>
  held.flatMap(({ kind, slug, rank, raises }) => (kind === "skill" ? { slug, points: rank, raises } : []));

/** The character without effects or conditions, so that no potion or illness changes what can be bought. */
export function trained(learner: Learner): Fighter {
  const { name, base, innate, held, house } = learner;
  const skills = skillsOf(learner);
  const points = effectivePoints(skills);
  return derive(
    {
      uuid: "",
      name,
      pools: {},
      stacks: {},
      counters: {},
      effects: [],
      size: "medium",
      movement: 0,
      base,
      skills,
      traits: [],
      immunities: [],
      worn: [],
      proficiencies: held.flatMap(({ pick, choices }) => (pick === "melee" || pick === "ranged" ? choices : [])),
      abilities: [...innate, ...held.flatMap((holding) => holding.grants(points))],
    },
    house,
  );
}

export interface Prerequisite {
  /** Any one of these will do. */
  options: { word: string; least: number }[];
  met: boolean;
}

export function requirementsOf({ requires }: Lesson, learner: Learner, fighter = trained(learner)): Prerequisite[] {
  const valueOf = (word: string) => {
    if (isCharacteristic(word)) return fighter.characteristics[word];
    if (CATEGORIES.some((one) => one === word)) return Number(fighter.proficiencies.includes(word));
    return learner.held.find(({ kind, slug }) => kind !== "spell" && slug === word)?.rank ?? 0;
  };
  return requires.map((source) => {
    const options = source.split("|").map((option) => {
      const [word = "", least = "1"] = option.split(":");
      return { word: word.trim(), least: Number(least) };
    });
    return { options, met: options.some(({ word, least }) => valueOf(word) >= least) };
  });
}

export interface SpellSlots {
  total: number;
  used: number;
  /** How many spells have no slot. */
  excess: number;
  free(discipline: Discipline): number;
}

/** Slots from a discipline's points hold only that discipline's spells. Other slots hold any spell. */
export function slotsOf({ held }: Pick<Learner, "held">, fighter: Fighter): SpellSlots {
  const spells = held.filter(({ kind }) => kind === "spell");
  const spare = (name: Discipline) =>
    pointsIn(fighter, name) - spells.filter(({ discipline }) => discipline === name).length;
  const reserved = DISCIPLINE_NAMES.reduce((sum, name) => sum + Math.max(0, spare(name)), 0);
  const total = statOf("slots", fighter);
  const shared = total - spells.length - reserved;
  return {
    total,
    used: spells.length,
    excess: Math.max(0, -shared),
    free: (name) => Math.max(0, spare(name)) + Math.max(0, shared),
  };
}

function withRank(learner: Learner, lesson: Lesson, rank: number, choices: readonly string[]): Learner {
  const rest = learner.held.filter((holding) => !isOf(lesson)(holding));
  return { ...learner, held: rank > 0 ? [...rest, { ...lesson, rank, choices }] : rest };
}

/** The next rank of a lesson, and all that a buyer should see first. */
export interface RankOffer {
  rank: number;
  price: number;
  /** The ledger has charged for this rank already, as when a connection was lost halfway. */
  paid?: XpEntry;
  requirements: Prerequisite[];
  unlocks: HeldAbility[];
  /** The character with this rank. */
  after: Fighter;
  rises: [Characteristic, to: number][];
  asks: boolean;
  /** No further rank exists, so even the GM cannot buy one. */
  complete: boolean;
  /** Why it cannot be bought just now. */
  bar?: Text;
}

export function offerOf(
  learner: Learner,
  lesson: Lesson,
  terms: PurchaseOverrides = {},
  fighter = trained(learner),
): RankOffer {
  const { rank: held = 0, choices = [] } = holdingOf(learner, lesson) ?? {};
  const { kind, pick, discipline } = lesson;
  const rank = held + 1;
  const paid = learner.ledger.find((entry) => isOf(lesson)(entry) && entry.rank === rank);
  const price = paid ? 0 : (terms.price ?? xpPriceOf(lesson, rank));
  // Prerequisites are checked only for the first rank.
  const requirements = held > 0 ? [] : requirementsOf(lesson, learner, fighter);
  const after = kind === "spell" ? fighter : trained(withRank(learner, lesson, rank, choices));
  const known = new Set(held > 0 ? lesson.grants(fighter.skills).map(({ id }) => id) : []);
  const asks = choicesAtRank(pick, rank) > choicesAtRank(pick, held);
  const exhausted = asks && PICK_LISTS[pick ?? ""]?.every((one) => choices.includes(one)) === true;
  const complete = kind === "skill" ? exhausted : held > 0;
  const xp = balanceOf(learner.ledger);
  const strict = !terms.waived && !paid?.waived;
  const bars = {
    Complete: complete,
    Unmet: strict && requirements.some(({ met }) => !met),
    NoSlot: strict && discipline !== undefined && slotsOf(learner, fighter).free(discipline) === 0,
    NoXp: price > Math.max(0, xp),
  };
  const bar = Object.entries(bars).find(([, holds]) => holds)?.[0];
  return {
    rank,
    price,
    paid,
    requirements,
    asks,
    complete,
    after,
    unlocks: lesson.grants(after.skills).filter(({ id }) => !known.has(id)),
    rises: CHARACTERISTICS.flatMap((name): RankOffer["rises"] =>
      after.characteristics[name] > fighter.characteristics[name] ? [[name, after.characteristics[name]]] : [],
    ),
    bar: bar === undefined ? undefined : problem(bar, { name: learner.name, what: lesson.name, price, xp }),
  };
}

/** What is wrong with a choice, given those made before it. Only a field of Knowledge can be chosen again. */
export function faultInChoice(
  { name, pick = "" }: Lesson,
  earlier: readonly string[],
  choice: string,
): Text | undefined {
  const slots = { what: name, choice, pick: `IRONTITHE.Advance.Pick.${pick}` };
  if (normaliseName(choice) === "") return problem("Choose", slots);
  if (PICK_LISTS[pick]?.includes(choice) === false) return problem("BadChoice", slots);
  const repeats = pick !== "field" && earlier.some((one) => normaliseName(one) === normaliseName(choice));
  return repeats ? problem("Repeated", slots) : undefined;
}

export function withPurchase(learner: Learner, lesson: Lesson, input: PurchaseInput): Learner {
  const { rank, paid, asks, bar } = offerOf(learner, lesson, input);
  if (bar) throw refusal(bar);
  const { choices = [] } = holdingOf(learner, lesson) ?? {};
  const typed = (input.choice ?? paid?.choice ?? "").trim();
  const choice = asks
    ? (PICK_LISTS[lesson.pick ?? ""]?.find((one) => normaliseName(one) === normaliseName(typed)) ?? typed)
    : "";
  const fault = asks && faultInChoice(lesson, choices, choice);
  if (fault) throw refusal(fault);
  const ledger = paid
    ? learner.ledger.map((entry) => (entry === paid ? { ...entry, choice } : entry))
    : [...learner.ledger, purchase(lesson, rank, { ...input, choice })];
  return { ...withRank(learner, lesson, rank, asks ? [...choices, choice] : choices), ledger };
}

/** The purchase that would lose its prerequisite or its slot. */
function dependantOf(before: Learner, after: Learner): Holding | undefined {
  const [was, is] = [trained(before), trained(after)];
  const entryOf = (holding: Holding) => before.ledger.find((entry) => isOf(holding)(entry) && entry.rank === 1);
  const bought = after.held.filter((holding) => entryOf(holding)?.waived === false);
  const unfounded = bought.find((holding) => {
    const held = requirementsOf(holding, before, was);
    return requirementsOf(holding, after, is).some(({ met }, place) => !met && held[place]?.met);
  });
  const slotted = ({ held }: Learner) => ({ held: held.filter((holding) => !entryOf(holding)?.waived) });
  if (unfounded || slotsOf(slotted(after), is).excess <= slotsOf(slotted(before), was).excess) return unfounded;
  const crowded = (name: Discipline) =>
    after.held.filter(({ discipline }) => discipline === name).length > pointsIn(is, name);
  return bought.findLast(({ discipline }) => discipline && crowded(discipline));
}

/** Removes a ledger line and the rank that it bought. `waived` allows this even if other purchases depend on it. */
export function withRefund(learner: Learner, entry: XpEntry, waived = false): Learner {
  const struck = { ...learner, ledger: learner.ledger.filter(({ id }) => id !== entry.id) };
  const slots = { name: learner.name, what: entry.label, rank: entry.rank };
  if (entry.xp > 0 && balanceOf(struck.ledger) < 0) throw refusal(problem("Spent", slots));
  const holding = holdingOf(learner, entry);
  if (!holding || holding.rank < entry.rank) return struck;
  if (holding.rank > entry.rank) throw refusal(problem("HigherRank", { ...slots, held: holding.rank }));

  const { choices, pick } = holding;
  // The choice may have been changed on the sheet since, and then the last one goes.
  const place = choices.lastIndexOf(entry.choice);
  const kept = place >= 0 ? choices.toSpliced(place, 1) : choices.slice(0, choicesAtRank(pick, entry.rank - 1));
  const after = withRank(struck, holding, entry.rank - 1, kept);
  const dependant = waived ? undefined : dependantOf(learner, after);
  if (dependant) throw refusal(problem("Needed", { ...slots, other: dependant.name }));
  return after;
}
