// How many coins a skill gives, term by term.
import { counterOf } from "../../../table/engine/state.ts";
import type { Part } from "../../../table/engine/lines.ts";
import { type Switches, Tally } from "../../../table/engine/modifiers.ts";
import { type Hero, skillLabel } from "./hero.ts";
import { type Attribute, classOf, penaltyOf, type Ranks, type Skill, totalOf } from "./table.ts";

/** The counter of one who is fighting through the pain. */
export const PAINLESS = "painless";

export const attributePart = ({ attributes }: Ranks, attribute: Attribute): Part => ({
  label: `IRONTITHE.TwoKingdoms.Attribute.${attribute}`,
  value: attributes[attribute],
});

/** The four terms of a skill's total. */
export function termsOf(who: Ranks, skill: Skill): Part[] {
  const [{ rank, first, second }, column] = [who.skills[skill], classOf(skill)];
  return [
    { label: "IRONTITHE.TwoKingdoms.Part.rank", value: rank },
    { label: `IRONTITHE.TwoKingdoms.Class.${column}`, value: who.classes[column] },
    attributePart(who, first),
    attributePart(who, second),
  ].filter(({ value }) => value !== 0);
}

export const painOf = (who: Hero): number => (counterOf(who, PAINLESS) ? 0 : penaltyOf(who));

export function addArmourPenalty(pool: Tally, who: Hero): void {
  for (const { name, penalty } of who.armour) pool.add(name, -penalty);
}

/** The total, with what gear, talents, armour and wounds do to it. */
export function poolOf(who: Hero, skill: Skill, switches?: Switches): Tally {
  const pool = new Tally(true);
  for (const { label, value } of termsOf(who, skill)) pool.add(label, value);
  for (const modifier of [...who.modifiers, ...who.effects.flatMap(({ modifiers = [] }) => modifiers)]) {
    if (modifier.stat === skill) pool.take(modifier, switches);
  }
  if (skill === "acrobatics") addArmourPenalty(pool, who);
  pool.add("IRONTITHE.TwoKingdoms.Part.wounds", -painOf(who));
  return pool;
}

export const coinsIn = ({ total }: Tally): number => Math.max(0, total);

/** Current Fortitude. */
export function fortitudeOf(who: Hero, armoured = true): Tally {
  const pool = poolOf(who, "fortitude");
  for (const { name, bonus } of armoured ? who.armour : []) pool.add(name, bonus);
  return pool;
}

export function initiativeOf(who: Hero): Tally {
  const pool = new Tally(true);
  for (const { label, value } of [attributePart(who, "perception"), attributePart(who, "valor")])
    pool.add(label, value);
  return pool;
}

export const totalPart = (who: Ranks, skill: Skill): Part => ({ label: skillLabel(skill), value: totalOf(who, skill) });
