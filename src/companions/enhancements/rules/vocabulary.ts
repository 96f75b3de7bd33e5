// Every rank is written as rules of one form, `<word> <value> [if <tags>]`. The manual explains each word.
import { parseFormula } from "../../../table/engine/formula.ts";
import { tolerate } from "../../../table/engine/input.ts";
import { DISCIPLINES } from "./terms.ts";

/** Their values add up over all that an actor holds. */
export const MODIFIERS = [
  ...["hit", "damage", "multiplier", "impairments", "threshold", "critSteps", "vengeance", "strain"],
  ...["defence", "primary", "passive", "vigor", "celerity", "spirit", "armour", "armourPenalty", "shield"],
  ...["parry", "parryShare", "prone", "armed", "alert", "resistance", "overwhelming", "stabilise"],
  ...["offHand", "oversized", "grip", "heft", "unarmed", "fullStrength", "pointBlank", "flankSteps"],
  ...["arrows", "arrowHit", "arrowSf", "splitTargets", "splitHit", "splitSf"],
  ...["class", "sf", "hasten", "moves", "movement", "check", "focus", "breath"],
  ...["noSpells", "guardedCasting", "innate", "silent", "still", "materials", "spellFatigue", "castCut", "retain"],
  ...["channel", "channelRate", "channelDice", "channelSpell"],
  ...["tutor", "senses", "telepathy", "empathy", "shareSpell", "familiarTouch", "shareFatigue"],
] as const;

/** Things that the holder does on their turn. The value is the fatigue that it costs. */
export const ACTIONS = [
  ...["option", "stance", "both", "multistrike", "slip", "trample", "defy", "defyTwo", "defyAll"],
  ...["turn", "burst", "store", "summon", "study"],
] as const;

/** Things that a card offers. The value is the fatigue that it costs. */
export const REACTIONS = [
  ...["guard", "shieldMount", "nearCrit", "deflect", "evade", "brace", "highCrit", "stun", "bleed", "daze"],
  ...["counter", "disarm", "sidestep", "spring", "opportune", "closeIn", "cleave", "sweep"],
  ...["secondHalf", "secondFull", "thirdHalf", "thirdFull", "counterspell", "absorb", "heroic", "jinx"],
] as const;

/** Figures that belong to the entry's own action or reaction. */
export const FIGURES = [
  ...["dice", "bonus", "uses", "free", "step", "grab", "share", "slower", "quicker", "lasts"],
  ...["others", "range", "time", "price", "days", "weeks", "breadth", "arc", "binding"],
] as const;

/** `<slug>:<rank>` also holds for one who has that entry at that rank. */
export const TAGS: readonly string[] = [
  ...["on", "chosen", "small", "mounted", "familiar", "bonded", "paired", "defensive", "parrying"],
  ...["attack", "melee", "ranged", "unarmed", "kick", "handsFree", "offHand", "alternating", "oversized"],
  ...["close", "lance", "huge", "charge", "pointBlank", "flank", "rear", "passive", "sameTick", "unsteady"],
  ...["opposed", "wronged", "hit", "missed", "critical", "parry", "stand", "draw", "hidden", "reload", "burst"],
  ...[
    "spell",
    "damaging",
    "direct",
    "verbal",
    "somatic",
    "long",
    "release",
    "again",
    "religion",
    "ownFaith",
    "running",
  ],
  ...DISCIPLINES,
];

export type Stat = (typeof MODIFIERS)[number];
export type MoveWord = (typeof ACTIONS)[number] | (typeof REACTIONS)[number];
export type FigureWord = (typeof FIGURES)[number];
export type Word = Stat | MoveWord | FigureWord;

export interface Rule {
  word: Word;
  /** A whole number, or dice. */
  value: string;
  when?: string;
}

const WORDS: readonly Word[] = [...MODIFIERS, ...ACTIONS, ...REACTIONS, ...FIGURES];
const ROLLED: readonly Word[] = ["dice", "time", "unarmed", "channelDice"];

const isTag = (tag: string) => TAGS.includes(tag) || /^[a-z-]+:\d$/.test(tag);

export const isFormula = (value: string): boolean => tolerate(() => parseFormula(value))?.names.length === 0;

/** Nothing, if the line is not in the vocabulary. */
export function parseRule(line: string): Rule | undefined {
  const [, name, value = "", when] = /^(\w+) (\S+)(?: if (.+))?$/.exec(line.trim()) ?? [];
  const word = WORDS.find((known) => known === name);
  if (!word || !(ROLLED.includes(word) ? isFormula(value) : /^[+-]?\d{1,6}$/.test(value))) return undefined;
  const tags = when?.split(/[ |]/).map((tag) => tag.replace(/^!/, "")) ?? [];
  return tags.every(isTag) ? { word, value, ...(when && { when }) } : undefined;
}

/** The rules that stand after these lines: a later one replaces an earlier one of the same word and tags. */
export function readRules(lines: readonly string[]): Rule[] {
  const rules = lines.flatMap((line) => parseRule(line) ?? []);
  return [...new Map(rules.map((rule) => [`${rule.word} ${rule.when ?? ""}`, rule])).values()];
}

/** The rules of one who holds these ranks. A summoning also keeps each rank's, as any of them may be chosen. */
export function readRanks(ranks: readonly { rules: readonly string[] }[]): { rules: Rule[]; tiers?: Rule[][] } {
  const upTo = (count: number) => readRules(ranks.slice(0, count).flatMap(({ rules }) => rules));
  const rules = upTo(ranks.length);
  return {
    rules,
    ...(rules.some(({ word }) => word === "summon") && { tiers: ranks.map((_, place) => upTo(place + 1)) }),
  };
}
