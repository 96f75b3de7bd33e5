// What a caster may do with a spell, and what it costs.
import { memo } from "../../../table/engine/memo.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { type HeldAbility, summonsOf } from "../abilities/ability.ts";
import { type RollOptions, type Situation, statOf, valueOf } from "../character/stats.ts";
import { gatherCheck } from "../checks/dice.ts";
import { type Activity, type Condition, conditionsBarring } from "../conditions/conditions.ts";
import { type Fighter, pointsIn, has } from "../fighter.ts";
import type { House } from "../house.ts";
import { characteristicLabel, type Discipline, DISCIPLINES, type Enhancement } from "../terms.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { freeOf, need } from "../requirements.ts";
import { keysOf } from "../../../table/engine/lists.ts";

export interface Spell {
  discipline: Discipline;
  tn: number;
  tithe?: number;
  sustained?: boolean;
  /** AP each turn while it is sustained. */
  upkeep?: number;
  ability: HeldAbility;
}

export type Enhancements = Partial<Record<Enhancement, number>>;

/** What one of each enhancement adds. */
export const STEPS = { precision: 2, piercing: 3, enlarge: 10, vantage: 50 } as const;
const ARCANE_MASTERY = 15;

export const maxTn = (caster: Fighter, discipline: Discipline, house: House): number =>
  caster.creature ? Infinity : house.baseMaxTn + pointsIn(caster, discipline) * house.maxTnPerPoint;

/** The most enhancements on one cast. A creature's Resist bonus stands in for its training. */
export function maxDice(caster: Fighter, discipline: Discipline, house: House): number {
  const trained = Math.floor(pointsIn(caster, discipline) / Math.max(1, house.pointsPerMaxDie));
  return house.baseMaxDice + Math.max(trained, caster.creature ? statOf("resist", caster) : 0);
}

export const countEnhancements = (enhancements: Enhancements = {}): number =>
  Object.values(enhancements).reduce((sum, count) => sum + count, 0);

export const spellAp = (caster: Fighter, { ability }: Spell, house: House, enhancements?: Enhancements): number =>
  valueOf(ability.ap, caster, house, ability.points) + countEnhancements(enhancements) * house.enhancementAp;

/** The spell's range, area and number of targets, as enhanced. */
export function enhance(ability: HeldAbility, { enlarge = 0, vantage = 0, echo = 0 }: Enhancements = {}): HeldAbility {
  if (enlarge + vantage + echo === 0) return ability;
  const { area = 0, range = 0, count = 0, target } = ability;
  const echoed = echo > 0 && area === 0 && { target: "chosen" as const, count: Math.max(1, count) + echo };
  const reach =
    target === "self" && !echoed && summonsOf(ability).length === 0 ? range : range + vantage * STEPS.vantage;
  return { ...ability, area: area && area + enlarge * STEPS.enlarge, range: reach, ...echoed };
}

/** A spell with neither range nor area has no limit on range, nor on targets if it deals damage: the GM decides. */
export function reachOf({ ability }: Spell, enhanced: HeldAbility): HeldAbility {
  if (ability.target !== "chosen" || ability.range || ability.area) return enhanced;
  return { ...enhanced, range: Infinity, count: enhanced.count ?? (ability.damage ? Infinity : 1) };
}

/** The enhancements that would do something for this spell. */
export function usefulEnhancements({ ability }: Spell): Enhancement[] {
  const { damage, healing, area, range, turns, results } = ability;
  const useful: Record<Enhancement, unknown> = {
    empower: damage ?? healing,
    precision: true,
    piercing: damage,
    enlarge: area,
    extend: turns ?? results?.some((result) => result.turns),
    vantage: range,
    echo: !damage && !area && summonsOf(ability).length === 0,
  };
  return keysOf(useful).filter((name) => useful[name]);
}

/** The conditions that stop this discipline. Frozen allows those governed by Willpower. */
const barredBy = memo((discipline: Discipline): readonly Condition[] => {
  const needs: Activity[] = ["cast"];
  if (DISCIPLINES[discipline] !== "willpower") needs.push("exert");
  if (discipline === "vibhuti") needs.push("speak");
  return conditionsBarring(...needs);
});

/** What a cast or a counter-cast in this discipline requires of its caster. */
export function disciplineRequirements(caster: Fighter, discipline: Discipline): Requirement[] {
  const { name, creature } = caster;
  const isTrained = creature || pointsIn(caster, discipline) > 0;
  return [
    freeOf(caster, barredBy(discipline)),
    !isTrained && need("state", false, "TrainedOnly", { name, skill: `IRONTITHE.Discipline.${discipline}` }),
    need("state", !has(caster, "cannot-cast"), "CannotCast", { name }),
  ];
}

export const spellTags = (discipline: Discipline): string[] => ["cast", "spell", discipline];

export function toCastTally(sum: Tally, situation: Situation, discipline: Discipline, options?: RollOptions): Tally {
  sum.add(characteristicLabel(DISCIPLINES[discipline]), situation.self.characteristics[DISCIPLINES[discipline]]);
  return gatherCheck(sum, "toCast", situation, options);
}

export function arcaneMastery(caster: Fighter): number {
  const mastered = ["wizardry", "shamanism", "devotion"].some((skill) => pointsIn(caster, skill) >= ARCANE_MASTERY);
  return mastered ? pointsIn(caster, "spirit") : 0;
}
