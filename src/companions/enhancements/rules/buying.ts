// Prices and prerequisites. A prerequisite is `name[+name] number`, or several of them with `|` for either/or; a name
// is an attribute, a discipline or an entry's slug. Any other words are for the buyer to confirm.
import { normaliseName } from "../../../table/engine/input.ts";
import type { Fighter } from "./fighter.ts";
import { rankIn } from "./powers.ts";
import { DISCIPLINES, RANKS, term } from "./terms.ts";

export interface Rank {
  cost: number;
  needs: readonly string[];
  rules: readonly string[];
  narrative: boolean;
  text: string;
}

export interface Threshold {
  names: string[];
  least: number;
}

/** Its alternatives, or none if it cannot be worked out. */
export function parseNeed(need: string): Threshold[] {
  const read = need.split("|").map((one) => /^([a-z+-]+) (-?\d+)$/.exec(one.trim()));
  if (read.includes(null)) return [];
  return read.map((match) => ({ names: match?.[1]?.split("+") ?? [], least: Number(match?.[2]) }));
}

function scoreOf(who: Fighter, name: string): number {
  const scores: Partial<Record<string, number>> = { ...who.attributes, ...who.disciplines };
  return scores[name] ?? rankIn(who, name);
}

const meets = (who: Fighter, { names, least }: Threshold) =>
  names.reduce((sum, name) => sum + scoreOf(who, name), 0) >= least;

/** The prerequisites that are not met, and those that only the buyer can vouch for. */
export function appraise(who: Fighter, { needs }: Rank): { unmet: string[]; byHand: string[] } {
  const byHand = needs.filter((need) => parseNeed(need).length === 0);
  const unmet = needs.filter((need) => !byHand.includes(need) && !parseNeed(need).some((one) => meets(who, one)));
  return { unmet, byHand };
}

/** What a familiar has and may not: a discipline more than a level above its master's, or a spell that they lack. */
export const beyondMaster = (familiar: Fighter, master: Fighter): string[] => [
  ...DISCIPLINES.filter((key) => familiar.disciplines[key] > master.disciplines[key] + 1).map(term),
  ...familiar.spells.flatMap(({ name }) =>
    master.spells.some((known) => normaliseName(known.name) === normaliseName(name)) ? [] : name,
  ),
];

export const priceOf = (ranks: readonly Rank[], rank: number): number =>
  ranks.slice(0, rank).reduce((sum, { cost }) => sum + cost, 0);

/** An entry's ranks end at the first that has neither a price nor words. */
export function ranksOf(entry: Partial<Record<(typeof RANKS)[number], Rank>>): Rank[] {
  const all = RANKS.flatMap((key) => entry[key] ?? []);
  const end = all.findIndex(({ cost, text }) => cost === 0 && text === "");
  return end < 0 ? all : all.slice(0, end);
}
