// What happens by itself as one side's turn ends and the other's starts.
import { clockCounter } from "../../../table/engine/state.ts";
import { isUnasked, note } from "../../../table/engine/run.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { PASS_OPTION } from "../abilities/interrupts.ts";
import { performAbility } from "../abilities/perform.ts";
import { beginPeriod, canPay, setPool, shiftCounter, shiftPool, writeCounter } from "../changes.ts";
import { useCounter } from "../limits.ts";
import { explainAp } from "../character/derive.ts";
import { gatherModifiers, holds, statOf } from "../character/stats.ts";
import { newTally, rollDice } from "../checks/dice.ts";
import { DIE_SIDES } from "../checks/d10.ts";
import { testAgainst } from "../checks/tests.ts";
import { drainAp } from "../conditions/afflict.ts";
import { conditionLabel, conditionsEndingAt, conditionsWith, CONDITIONS } from "../conditions/conditions.ts";
import { cure } from "../conditions/cure.ts";
import { endEffect, endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import {
  counterOf,
  effectOf,
  feetBetweenFighters,
  type Fighter,
  has,
  isGone,
  isHelpless,
  stacksOf,
  woundsOf,
} from "../fighter.ts";
import { playFallenEvent, warnOfDeath } from "../wounds/collapse.ts";
import { halve } from "../wounds/damage.ts";
import { isDown } from "../wounds/fallen.ts";
import { regainWounds, shiftWounds, wound } from "../wounds/wounds.ts";
import { feelZone } from "./zones.ts";

const asUpkeep = (ctx: Context): Context => ({ ...ctx, kind: "upkeep" });

const TICKING = conditionsWith("tick");
const DRAINING = conditionsWith("drainsAp");
const RETESTED = conditionsWith("retest");

export const BORROWED_TIME = "borrowed-time";

/** Applies a Collapse that an ability postponed, unless the fighter has been healed since. */
export function endBorrowedTime(ctx: Context, fighter: Fighter): void {
  if (woundsOf(fighter) <= 1) shiftWounds(ctx, fighter, -1);
}

function expire(ctx: Context, fighter: Fighter, late: boolean): void {
  const now = counterOf(fighter, clockCounter("turn"));
  for (const effect of fighter.effects) {
    if (effect.ends === undefined || effect.ends > now || (effect.ends === now && effect.late === true && !late))
      continue;
    endEffect(asUpkeep(ctx), fighter, effect);
    if (effect.traits?.includes(BORROWED_TIME)) endBorrowedTime(ctx, fighter);
  }
}

function endTurn(ctx: Context, fighter: Fighter): void {
  for (const [condition, { paid }] of DRAINING) {
    cure(asUpkeep(ctx), fighter, condition, counterOf(fighter, paid));
    writeCounter(ctx, fighter, paid, 0, "upkeep");
  }
  if (!fighter.creature) playFallenEvent(ctx, fighter, "bleedOut");
  expire(ctx, fighter, true);
  for (const [poison, tick] of TICKING) {
    if (!tick.purgeTn || stacksOf(fighter, poison) === 0 || isGone(fighter)) continue;
    note(ctx.run, fighter, "IRONTITHE.Note.purges", { what: conditionLabel(poison) });
    const tags = ["resist", CONDITIONS[poison].resistTag ?? poison];
    if (testAgainst(ctx, fighter, { what: "physique", tags }, tick.purgeTn).success) cure(ctx, fighter, poison);
  }
}

export function refillAp(ctx: Context, fighter: Fighter): void {
  setPool(ctx, fighter, "ap", explainAp(fighter, ctx.house).total);
}

function refresh(given: Context, fighter: Fighter): void {
  const ctx = asUpkeep(given);
  beginPeriod(ctx, fighter, "turn");
  expire(given, fighter, false);
  refillAp(ctx, fighter);
  for (const [condition] of DRAINING) drainAp(ctx, fighter, condition);
  for (const effect of fighter.effects) {
    if (!effect.sustains) continue;
    const ap = Math.max(0, effect.sustains.upkeep + statOf("upkeep", fighter));
    if (!canPay(fighter, ap)) endEffect(ctx, fighter, effect);
    else if (ap > 0 && fighter.fighting) {
      shiftPool(ctx, fighter, "ap", -ap);
      note(ctx.run, fighter, "IRONTITHE.Note.upkeep", { what: effect.label, ap });
    }
  }
}

function suffer(
  ctx: Context,
  fighter: Fighter,
  name: string,
  label: string,
  count: number,
  stat: "tick" | "wither",
): void {
  const tags = ["tick", name];
  const sum = gatherModifiers(newTally(ctx), stat, { self: fighter, tags });
  if (count + sum.dice === 0 && sum.total <= 0) return;
  const dice = { name: "damage", count: count + sum.dice, sides: DIE_SIDES, bonus: 0 };
  const rolled = dice.count > 0 ? rollDice(ctx, fighter, dice, label, null, "harm").total : 0;
  if (statOf("halve", fighter, tags) > 0) halve(sum, rolled);
  wound(ctx, fighter, { rolled, amount: rolled + sum.total, parts: sum.parts, tags });
}

function regenerate(ctx: Context, fighter: Fighter): void {
  const {
    total: bonus,
    dice: count,
    parts,
  } = gatherModifiers(newTally(ctx), "regenerate", { self: fighter, tags: [] });
  const label = "IRONTITHE.Stat.regenerate";
  const amount =
    count > 0 ? rollDice(ctx, fighter, { name: "extra", count, sides: DIE_SIDES, bonus }, label, parts).total : bonus;
  if (amount > 0) regainWounds(ctx, fighter, amount);
}

function retestConditions(ctx: Context, fighter: Fighter): void {
  for (const [condition, { what, effect, failure }] of RETESTED) {
    if (stacksOf(fighter, condition) === 0 || isHelpless(fighter)) continue;
    const tn = effectOf(fighter, effect)?.amount ?? ctx.house.defaultTn;
    note(ctx.run, fighter, "IRONTITHE.Note.purges", { what: conditionLabel(condition) });
    if (testAgainst(ctx, fighter, { what, tags: ["resist", condition] }, tn).success) cure(ctx, fighter, condition);
    else note(ctx.run, fighter, failure);
  }
}

/** An aura with no area fills the encounter. Its uses are counted on each target, across all who have that aura. */
function touches(source: Fighter, aura: HeldAbility, target: Fighter): boolean {
  const { target: whom = "self", area, only, when, uses, per = "encounter", slug } = aura;
  if (whom === "self" ? source !== target : source === target) return false;
  if (whom === (source.side === target.side ? "enemies" : "allies")) return false;
  if (whom !== "self" && area && (feetBetweenFighters(source, target) ?? Infinity) > area) return false;
  const situation = { self: source, other: target, tags: [] };
  return (
    holds(when, situation) &&
    holds(only, situation) &&
    (!uses || counterOf(target, useCounter(per, `aura:${slug}`)) < uses)
  );
}

/** Whether the GM has chosen that a hidden creature's aura is felt. */
function isChosen({ run }: Context, by: Fighter, { slug, name }: HeldAbility, target: Fighter): boolean {
  const text = { key: "IRONTITHE.Offer.aura", slots: { target: target.name } };
  return (
    run.choose([{ name: `aura:${slug}`, by, text, options: [{ id: slug, label: name }, PASS_OPTION] }])[1] === slug
  );
}

function feelAuras(ctx: Context, fighter: Fighter, auras: readonly [Fighter, HeldAbility][]): void {
  for (const [user, aura] of auras) {
    if (isHelpless(user) || isHelpless(fighter) || !touches(user, aura, fighter)) continue;
    if (user !== fighter && isUnasked(ctx.run, user) && !isChosen(ctx, user, aura, fighter)) continue;
    const counter = useCounter(aura.per ?? "encounter", `aura:${aura.slug}`);
    if (aura.uses) shiftCounter(ctx, fighter, counter, 1);
    performAbility(ctx, { user, ability: { ...aura, uses: 0, ap: "" }, targets: [fighter] });
  }
}

function startTurn(ctx: Context, fighter: Fighter, auras: readonly [Fighter, HeldAbility][]): void {
  if (ctx.house.dyingClock && !fighter.creature) playFallenEvent(ctx, fighter, "dyingClock");
  for (const tie of fighter.zones ?? []) feelZone(ctx, fighter, tie, true);
  for (const [condition, tick] of TICKING) {
    const count = stacksOf(fighter, condition) * tick.dice(ctx.house);
    if (count > 0 && !isDown(fighter)) suffer(ctx, fighter, condition, conditionLabel(condition), count, "tick");
  }
  if (!isDown(fighter)) suffer(ctx, fighter, "wither", "IRONTITHE.Stat.wither", 0, "wither");
  if (!isGone(fighter)) regenerate(ctx, fighter);
  warnOfDeath(ctx, fighter);
  retestConditions(ctx, fighter);
  feelAuras(ctx, fighter, auras);
}

/** `ending` and `starting` may be the same fighters, to pass a turn outside an encounter. */
export function passTurn(ctx: Context, ending: readonly Fighter[], starting: readonly Fighter[]): void {
  const present = (fighters: readonly Fighter[]) => fighters.filter((fighter) => !isGone(fighter));
  ctx.run.each(present(ending), (fighter) => {
    endTurn(ctx, fighter);
  });
  for (const fighter of ctx.participants) fighter.active = fighter.fighting && starting.includes(fighter);
  // Everyone has their AP before any tick can stop to ask a question.
  for (const fighter of present(starting)) refresh(ctx, fighter);
  const auras: [Fighter, HeldAbility][] = [];
  for (const source of ctx.participants)
    for (const ability of source.abilities) if (ability.moment === "aura") auras.push([source, ability]);
  ctx.run.each(present(starting), (fighter) => {
    startTurn(ctx, fighter, auras);
  });
}

/** Whether a fighter would go on losing Wounds after the encounter. */
export function isInPeril(ctx: Pick<Context, "house">, fighter: Fighter): boolean {
  if (isGone(fighter)) return false;
  const isOnClock = isDown(fighter) && ctx.house.dyingClock && !effectOf(fighter, "stable");
  return isOnClock || TICKING.some(([condition, tick]) => !tick.chronic && stacksOf(fighter, condition) > 0);
}

export function beginEncounter(given: Context, fighter: Fighter): void {
  const ctx = asUpkeep(given);
  // The turn clock is put back, so that effects from before the encounter keep their length.
  beginPeriod(ctx, fighter, "encounter");
  shiftCounter(ctx, fighter, clockCounter("turn"), -1);
  // One who is summoned into a fight waits for its side's next turn.
  if (has(fighter, "summoned")) setPool(ctx, fighter, "ap", 0);
  else refillAp(ctx, fighter);
}

export function endEncounter(given: Context, fighter: Fighter): void {
  const ctx = asUpkeep(given);
  fighter.fighting = fighter.active = false;
  if (has(fighter, BORROWED_TIME)) endBorrowedTime(given, fighter);
  beginPeriod(ctx, fighter, "encounter");
  endEffects(ctx, fighter, ({ ends, until }) => ends !== undefined || until === "encounter" || until === "used");
  for (const condition of conditionsEndingAt("encounter")) cure(ctx, fighter, condition);
  if (!fighter.creature) playFallenEvent(ctx, fighter, "encounterEnds");
  refillAp(ctx, fighter);
}
