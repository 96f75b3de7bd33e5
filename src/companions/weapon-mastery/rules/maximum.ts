// The most Combat Breath that a fighter holds. The data model needs it at world start.
import type { Part } from "../../../table/engine/lines.ts";
import {
  type Ability,
  adjustment,
  CLASSES,
  EXPERT,
  GRAND_MASTER,
  MASTER,
  type Rank,
  RANKS,
  type School,
  SCHOOLS,
  SKILLED,
} from "./terms.ts";

export interface Training {
  rank: Rank;
  school: School | "";
  hybrid: { second: School | ""; ordered: boolean; hiddenSchool: boolean };
}

export interface Build {
  abilities: Record<Ability, number>;
  class: keyof typeof CLASSES;
  level: number;
  load: number;
  reserve: "" | "wis" | "int" | "flat";
  deepBreath: number;
  endurance: boolean;
}

type Counters = Partial<Record<string, number>>;

export const part = (name: string, value: number): Part => ({ label: `IRONTITHE.WeaponMastery.Part.${name}`, value });
export const nonZero = (parts: readonly Part[]): Part[] => parts.filter(({ value }) => value !== 0);

export const rankOf = ({ rank }: Pick<Training, "rank">): number => RANKS.indexOf(rank);

/** Each school is listed beside its opposite. */
export const shareAxis = (a: School, b: School): boolean => SCHOOLS.indexOf(a) >> 1 === SCHOOLS.indexOf(b) >> 1;

/** A hybrid needs parents of two axes: Master in one and Skilled in the other, in the stated order if it has one. */
export function isQualified({ school, hybrid }: Training, held: readonly Training[]): boolean {
  const { second, ordered, hiddenSchool } = hybrid;
  if (!second) return true;
  if (school && shareAxis(school, second)) return false;
  const best = (parent: string) =>
    Math.max(-1, ...held.filter((one) => one.school === parent && !one.hybrid.second).map(rankOf));
  const [a, b] = [best(school), best(second)];
  return hiddenSchool || (a >= MASTER && b >= SKILLED) || (!ordered && b >= MASTER && a >= SKILLED);
}

const earned = (styles: readonly Training[]) => styles.filter((style) => isQualified(style, styles));

export const topRank = (styles: readonly Training[]): number => Math.max(0, ...earned(styles).map(rankOf));

/** A hybrid belongs to both its parents. */
export const isOf = (style: Training | undefined, school: School): boolean =>
  style?.school === school || style?.hybrid.second === school;

export const hasEndurance = ({ endurance }: Pick<Build, "endurance">, counters: Counters): boolean =>
  endurance || Boolean(counters.trialPassed);

/** The Internal reserve that is in force: the one chosen, if it has been earned. */
export function reserveOf(build: Build, styles: readonly Training[], counters: Counters): Build["reserve"] {
  const trained = earned(styles).some((style) => isOf(style, "internal") && style.rank !== "basic");
  return trained && (build.reserve === "flat" || hasEndurance(build, counters)) ? build.reserve : "";
}

/** The counter that holds what a light load gave as the encounter began. */
export const LIGHT_LOAD = "encounter:lightLoad";

export function breathParts(build: Build, styles: readonly Training[], counters: Counters): Part[] {
  const { abilities, level } = build;
  const reserve = reserveOf(build, styles, counters);
  const base = reserve
    ? [part("reserve", reserve === "flat" ? 6 : abilities[reserve])]
    : [part("class", CLASSES[build.class]), part("con", adjustment(abilities.con))];
  return nonZero([
    ...base,
    part("ranks", 2 * [EXPERT, GRAND_MASTER].filter((rank) => topRank(styles) >= rank).length),
    part("levels", [9, 20, 25, 30, 35].filter((step) => level >= step).length),
    part("deepBreath", 2 * (build.deepBreath + (counters.deepBreath ?? 0))),
    part("trial", counters.trialHeart ?? 0),
    part("lightLoad", counters[LIGHT_LOAD] ?? 0),
  ]);
}
