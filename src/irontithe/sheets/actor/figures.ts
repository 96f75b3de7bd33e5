// The numbers on a row, each asked of the rules and explained by them.
import { diceText, parseFormula } from "../../../table/engine/formula.ts";
import { Tally } from "../../../table/engine/modifiers.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { fork } from "../../../table/engine/state.ts";
import { localize } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import { explained, type Figure } from "../../../table/sheets/rows.ts";
import type { HeldAbility, Skill } from "../../rules/abilities/ability.ts";
import { apCost } from "../../rules/abilities/price.ts";
import { tagsOf } from "../../rules/abilities/use.ts";
import { usesLeft } from "../../rules/limits.ts";
import { flatOf, gatherModifiers } from "../../rules/character/stats.ts";
import { rollTest } from "../../rules/checks/tests.ts";
import { attackTags } from "../../rules/combat/approach.ts";
import { addDamageCharacteristic, toHitTally } from "../../rules/combat/attack.ts";
import type { Weapon } from "../../rules/combat/weapons.ts";
import type { Context } from "../../rules/context.ts";
import { arcaneMastery, maxDice, maxTn, type Spell, spellTags, toCastTally } from "../../rules/magic/spells.ts";
import type { Discipline, Period } from "../../rules/terms.ts";
import type { Payload } from "../../rules/wounds/damage.ts";
import type { Scope } from "./scope.ts";

const EDGE_MARKS = { high: "▲", low: "▼" };

function bonusFigure(id: string, label: string, { total, keep, parts }: Tally): Figure {
  return explained(id, label, signed(total) + (keep ? EDGE_MARKS[keep] : ""), parts);
}

export const apFigure = (ap: number): Figure => ({ id: "ap", label: localize("IRONTITHE.Stat.ap"), text: ap });

export function usesFigure({ fighter }: Scope, id: string, uses: number, per: Period): Figure {
  const left = usesLeft(fighter, per, id, uses);
  return {
    id: "uses",
    label: localize("IRONTITHE.Sheet.Per", { period: `IRONTITHE.Period.${per}` }),
    text: `${left}/${uses}`,
    warns: left === 0,
  };
}

/** Its uses left, and its AP if it costs any. */
export function costFigures(scope: Scope, ability: HeldAbility): Figure[] {
  const { id, uses, per = "encounter" } = ability;
  const ap = apCost(scope.ctx, scope.fighter, ability);
  return [...(uses ? [usesFigure(scope, id, uses, per)] : []), ...(ap > 0 ? [apFigure(ap)] : [])];
}

function outputFigure({ house }: Context, stat: "damage" | "healing", payload: Payload): Figure {
  const { situation, sum, label, rank } = payload;
  const formula = parseFormula(payload.formula);
  sum.add(label, flatOf(formula, situation.self, house, rank));
  gatherModifiers(sum, stat, situation, false);
  const die = diceText(formula);
  const text = [die, sum.dice && `+${sum.dice}d10`, sum.total && signed(sum.total)].filter(Boolean).join("");
  const rolled = die ? [{ label: localize("IRONTITHE.Sheet.Dice", { dice: die }), value: 0 }] : [];
  return explained(stat, `IRONTITHE.Amount.${stat}`, text.replace(/^\+/, "") || 0, [...rolled, ...(sum.parts ?? [])]);
}

/** To-Hit and damage, against nobody in particular. */
export function attackFigures({ ctx, fighter }: Pick<Scope, "ctx" | "fighter">, weapon: Weapon): Figure[] {
  const { ability } = weapon;
  const tags = attackTags(fighter, undefined, { weapon, counter: true });
  const situation = { self: fighter, tags: ability ? [...tags, ...tagsOf(ability)] : tags };
  const toHit = bonusFigure("toHit", "IRONTITHE.Stat.toHit", toHitTally(ctx, new Tally(true), situation, weapon));
  if (!weapon.damage) return [toHit];
  const sum = addDamageCharacteristic(new Tally(true), fighter, weapon);
  const output = { formula: weapon.damage, label: weapon.name, rank: ability?.points, situation, sum };
  return [toHit, outputFigure(ctx, "damage", output)];
}

/** A spell's damage and healing, before any enhancement. */
export function spellFigures({ ctx, fighter }: Scope, { ability, discipline }: Spell): Figure[] {
  const situation = { self: fighter, tags: [...spellTags(discipline), ...tagsOf(ability)] };
  return (["damage", "healing"] as const).flatMap((stat) => {
    const formula = ability[stat];
    if (!formula) return [];
    const sum = new Tally(true);
    sum.add("IRONTITHE.Modifier.arcaneMastery", arcaneMastery(fighter));
    return outputFigure(ctx, stat, { formula, label: ability.name, situation, sum });
  });
}

/** What a plain test would add, read from a preview of the roll. */
export function testFigure({ ctx, fighter }: Scope, what: string, skill: Skill): Figure {
  const run = new Preview();
  rollTest({ ...ctx, run, skills: { [what]: skill }, forced: true }, fork(fighter), { what });
  const sum = new Tally(true);
  for (const { label, value, edge, off } of run.lines.find((line) => line.type === "roll")?.parts ?? [])
    if (!off) sum.add(label, value, edge);
  return { ...bonusFigure("test", "IRONTITHE.Stat.test", sum), label: undefined };
}

export function toCastFigure({ fighter }: Pick<Scope, "ctx" | "fighter">, discipline: Discipline): Figure {
  const sum = toCastTally(new Tally(true), { self: fighter, tags: spellTags(discipline) }, discipline);
  return bonusFigure("toCast", "IRONTITHE.Stat.toCast", sum);
}

/** Max TN and Max d10s, split into what anyone has and what training adds. A creature has no Max TN. */
export function limitFigures({ ctx, fighter }: Scope, discipline: Discipline): Figure[] {
  const training = fighter.creature ? "IRONTITHE.Stat.resist" : `IRONTITHE.Discipline.${discipline}`;
  return Object.entries({ maxTn, maxDice }).flatMap(([id, limit]) => {
    const total = limit(fighter, discipline, ctx.house);
    if (!Number.isFinite(total)) return [];
    const base = limit({ ...fighter, creature: false, skills: {} }, discipline, ctx.house);
    const sum = new Tally(true);
    sum.add("IRONTITHE.Modifier.base", base);
    sum.add(training, total - base);
    return explained(id, `IRONTITHE.Sheet.${id}`, total, sum.parts);
  });
}
