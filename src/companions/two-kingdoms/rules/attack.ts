// One toss against each target's defence, and the damage that follows.
import type { Part } from "../../../table/engine/lines.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import { bonusesTo } from "../../../table/engine/timers.ts";
import { defencesOf, defend } from "./defence.ts";
import { type Context, type Hero, skillLabel, type TossOptions, type Weapon } from "./hero.ts";
import { sufferPoison, takeBlow } from "./injury.ts";
import { attributePart } from "./pools.ts";
import { secretly, tossSkill } from "./toss.ts";
import { OTHER_FLOOR } from "../../../table/engine/geometry/grid.ts";

export interface AttackOptions extends TossOptions {
  extraDamage?: number;
}

/** From this far, two tokens are not side by side. */
export const APART = 10;

export const HIT_OR_MISS = ["IRONTITHE.TwoKingdoms.Verdict.hit", "IRONTITHE.TwoKingdoms.Verdict.miss"] as const;

/** A flask or a needle is used at close quarters unless it is given a range. */
const isRanged = ({ skill, range }: Weapon): boolean =>
  skill === "alchemistry" || skill === "pharmacology" ? Boolean(range) : skill !== "melee" && skill !== "handToHand";

/** What an attack tosses beside its skill's coins. */
export function addAttackTerms(pool: Tally, who: Hero, { name, finesse }: Weapon): void {
  for (const { label, value } of [{ label: name, value: finesse }, ...bonusesTo(who, "attack")]) pool.add(label, value);
}

/** The damage of any hit, however narrow. */
export function damageOf(who: Hero, { name, skill, damage }: Weapon): Part[] {
  const own = [{ label: name, value: damage }, ...bonusesTo(who, "damage")];
  if (skill === "melee") return [attributePart(who, "vigor"), ...own];
  if (skill !== "handToHand") return own;
  const style = who.styles.toSorted((a, b) => b.damage - a.damage).slice(0, 1);
  const rank = { label: skillLabel(skill), value: who.skills.handToHand.rank };
  return [attributePart(who, "vigor"), rank, ...style.map((one) => ({ label: one.name, value: one.damage })), ...own];
}

export function land(
  ctx: Context,
  attacker: Hero,
  target: Hero,
  weapon: Weapon,
  margin: number,
  { extraDamage = 0 }: AttackOptions,
): void {
  const sources = [
    { label: "IRONTITHE.TwoKingdoms.Part.margin", value: weapon.skill === "handToHand" ? 0 : Math.max(0, margin) },
    ...secretly(attacker, damageOf(attacker, weapon)),
    { label: "IRONTITHE.TwoKingdoms.Field.extraDamage", value: extraDamage },
  ];
  takeBlow(ctx, target, {
    sources,
    element: weapon.element,
    inward: weapon.skill === "pharmacology" || weapon.skill === "sorcery",
  });
}

/** Runs a contest for each target. Gives whether any was won, or true if there are none. */
export function againstEach({ run }: Context, targets: readonly Hero[], contest: (target: Hero) => boolean): boolean {
  let won = targets.length === 0;
  run.each(targets, (target) => (won = contest(target) || won));
  return won;
}

/** The book gives close combat no reach, so the card only points out a gap. */
export function noteGap({ run }: Context, target: Hero): void {
  const { feet = 0 } = target;
  if (feet === OTHER_FLOOR) note(run, target, "IRONTITHE.TwoKingdoms.Note.otherFloor");
  else if (feet >= APART) note(run, target, "IRONTITHE.TwoKingdoms.Note.gap", { feet });
}

export function attack(
  ctx: Context,
  attacker: Hero,
  targets: readonly Hero[],
  weapon: Weapon,
  options: AttackOptions = {},
  hit?: (target: Hero) => void,
): boolean {
  const { skill, range } = weapon;
  const ranged = isRanged(weapon);
  const successes = tossSkill(ctx, attacker, skill, options, (pool) => addAttackTerms(pool, attacker, weapon));
  return againstEach(ctx, targets, (target) => {
    if (!ranged && !range) noteGap(ctx, target);
    const margin = successes - defend(ctx, target, defencesOf(target, ranged));
    if (!reportVerdict(ctx.run, target, margin > 0, { labels: HIT_OR_MISS })) return false;
    const harms = skill !== "pharmacology" || (sufferPoison(ctx, target, successes) && weapon.damage > 0);
    if (harms) land(ctx, attacker, target, weapon, margin, options);
    hit?.(target);
    return true;
  });
}
