// Reads what an actor's entries and impairments say about a situation.
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import { normaliseName } from "../../../table/engine/input.ts";
import { conditionals, Tally } from "../../../table/engine/modifiers.ts";
import { type Fighter, impairmentCounter, type Power } from "./fighter.ts";
import { DAMAGE_TYPES, term } from "./terms.ts";
import type { FigureWord, MoveWord, Stat, Word } from "./vocabulary.ts";

export interface Scene {
  tags: readonly string[];
  /** The kind of weapon or armour, or the spell, that is in use. */
  subject?: string;
  other?: Fighter;
  /** The slugs of the entries that have been chosen, and of those that have been switched off. */
  on?: readonly string[];
  off?: readonly string[];
}

export const ANYWHERE: Scene = { tags: [] };

export const tagged = (scene: Scene, ...tags: string[]): Scene => ({ ...scene, tags: [...scene.tags, ...tags] });

/** The names of the flags that are set. */
export const tagsOf = (flags: Record<string, unknown>): string[] => Object.keys(flags).filter((name) => flags[name]);

export const rankIn = (who: Fighter, slug: string): number =>
  Math.max(0, ...who.powers.flatMap((power) => (power.slug === slug ? power.rank : [])));

interface Situation {
  who: Fighter;
  power: Power;
  scene: Scene;
}

function isOn({ who, power: { slug }, scene }: Situation): boolean {
  const effect = effectOf(who, slug);
  return (
    scene.on?.includes(slug) === true || (effect !== undefined && (!effect.foe || effect.foe === scene.other?.uuid))
  );
}

const OWN_TAGS: Partial<Record<string, (situation: Situation) => boolean>> = {
  on: isOn,
  chosen: ({ power, scene }) =>
    power.subject !== "" && normaliseName(power.subject) === normaliseName(scene.subject ?? ""),
  small: ({ who }) => who.small,
  mounted: ({ who }) => hasCondition(who, "mounted"),
  familiar: ({ who }) => who.master !== "",
  bonded: ({ who }) => who.bond !== undefined,
};

const holds = conditionals<Situation>((name) => {
  const [slug = "", rank] = name.split(":");
  return OWN_TAGS[name] ?? (({ who, scene }) => (rank ? rankIn(who, slug) >= Number(rank) : scene.tags.includes(name)));
});

export interface Grant {
  power: Power;
  word: Word;
  value: string;
  amount: number;
  /** It follows from a choice, and so has no switch of its own. */
  fixed: boolean;
}

export const defianceId = (type: string): string => `defiance:${type}`;

function impairmentsOf(who: Fighter): Power[] {
  return DAMAGE_TYPES.flatMap((type) => {
    const count = counterOf(who, impairmentCounter(type)) * (effectOf(who, defianceId(type)) ? -1 : 1);
    const rules = (who.impairments[type] ?? []).map((rule) => ({ ...rule, value: String(count * Number(rule.value)) }));
    const name = `IRONTITHE.Enhancements.Impairment.${type}`;
    return count === 0 ? [] : { id: type, slug: impairmentCounter(type), name, rank: 1, subject: "", rules };
  });
}

/** The GM's quick effects, whose statistics are words of the vocabulary. */
const quickPowersOf = ({ effects }: Fighter): Power[] =>
  effects.flatMap(({ id, modifiers = [] }) =>
    modifiers.map(({ label: name, stat, value }) => {
      const rules = [{ word: stat as Stat, value: String(value) }];
      return { id, slug: id, name, rank: 1, subject: "", rules };
    }),
  );

export function grants(who: Fighter, words: readonly Word[], scene = ANYWHERE): Grant[] {
  return [...who.powers, ...impairmentsOf(who), ...quickPowersOf(who)].flatMap((power) =>
    power.rules.flatMap(({ word, value, when }) =>
      words.includes(word) && holds(when, { who, power, scene })
        ? { power, word, value, amount: Number(value) || 0, fixed: /\bon\b/.test(when ?? "") }
        : [],
    ),
  );
}

const isLive = ({ power }: Grant, { off }: Scene) => off?.includes(power.slug) !== true;

export const totalOf = (who: Fighter, stat: Stat, scene = ANYWHERE): number =>
  grants(who, [stat], scene).reduce((sum, grant) => sum + (isLive(grant, scene) ? grant.amount : 0), 0);

/** Adds each entry's share as one part. */
export function addGrants(tally: Tally, who: Fighter, stats: readonly Stat[], scene = ANYWHERE): Tally {
  const all = grants(who, stats, scene);
  for (const power of new Set(all.map((grant) => grant.power))) {
    const [{ slug: id, name: label }, shares] = [power, all.filter((grant) => grant.power === power)];
    const value = shares.reduce((sum, { amount }) => sum + amount, 0);
    if (!scene.off || shares.some(({ fixed }) => fixed)) tally.add(label, value);
    else if (value !== 0) tally.take({ id, label, value, stat: "" }, { off: scene.off });
  }
  return tally;
}

/** A total that starts from these parts, each named by a term. */
export function tallyOf(parts: Record<string, number> = {}): Tally {
  const tally = new Tally(true);
  for (const [name, value] of Object.entries(parts)) tally.add(term(name), value);
  return tally;
}

/** Adds a penalty, and the training that takes some or all of it away. */
export function addPenalty(tally: Tally, who: Fighter, stat: Stat, size: number, scene = ANYWHERE, least = 0): void {
  tally.add(term(stat), -size);
  let left = Math.max(0, size - least);
  for (const { power, amount } of grants(who, [stat], scene)) {
    tally.add(power.name, Math.min(left, amount));
    left -= Math.min(left, amount);
  }
}

export interface Move {
  power: Power;
  word: MoveWord;
  fatigue: number;
}

export const movesOf = (who: Fighter, words: readonly MoveWord[], scene = ANYWHERE): Move[] =>
  grants(who, words, scene).map(({ power, word, amount }) => ({ power, word: word as MoveWord, fatigue: amount }));

export const diceOf = ({ rules }: Power, word: FigureWord = "dice"): string =>
  rules.find((rule) => rule.word === word)?.value ?? "";

export const figureOf = (power: Power, word: FigureWord): number => Number(diceOf(power, word)) || 0;

/** In degrees. An entry that names none reaches all round. */
export const arcOf = (power?: Power): number => (power && figureOf(power, "arc")) || 360;

/** What a familiar gets from its master's entries. */
export const giftsOf = (powers: readonly Power[]): Power[] =>
  powers.flatMap((power) => {
    const rules = power.rules.filter(({ when = "" }) => /\b(familiar|bonded)\b/.test(when));
    return rules.length > 0 ? { ...power, rank: 0, rules } : [];
  });
