// What happens by itself as one side's turn ends and the other's starts.
import { clockCounter } from "../../../table/engine/changes.ts";
import { note } from "../../../table/engine/run.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { beginPeriod, canPay, setCounter, shiftPool, useCounter } from "../changes.ts";
import { tickDyingClock, tickBleedOut, warnOfDeath } from "../wounds/collapse.ts";
import { cure, DREAD, payStun, STUN_PAID } from "../conditions/afflict.ts";
import { halve } from "../wounds/damage.ts";
import { explainAp } from "../character/derive.ts";
import { newTally, rollDice, SIDES } from "../checks/dice.ts";
import { endEffect, endEffects } from "../conditions/effects.ts";
import { isDown } from "../wounds/fallen.ts";
import {
  apOf,
  type Context,
  effectOf,
  feetBetween,
  type Fighter,
  has,
  isGone,
  isHelpless,
  counterOf,
  stacksOf,
  woundsOf,
} from "../fighter.ts";
import { perform } from "../abilities/perform.ts";
import { gather, holds, statOf } from "../character/stats.ts";
import { type Condition, conditionLabel } from "../terms.ts";
import { testAgainst } from "../checks/tests.ts";
import { regainWounds, shiftWounds, wound } from "../wounds/wounds.ts";

const PURGES: [Condition, tn: number][] = [
  ["lesserPoison", 7],
  ["greaterPoison", 10],
];

/** The d10s that each stack costs a turn. */
const ticks = ({ house }: Context): [Condition, number][] => [
  ["bleeding", 1],
  ["lesserPoison", 1],
  ["greaterPoison", 2],
  ["disease", 1],
  ["burning", house.burningDice],
];

/** Written out, as a spread that adds a field is many times slower. */
const asUpkeep = ({ run, participants, house, skills, round, forced }: Context): Context => ({
  run,
  participants,
  house,
  skills,
  round,
  forced,
  kind: "upkeep",
});

export const BORROWED_TIME = "borrowed-time";

/** The fall that was put off comes now, unless healing came first. */
export function repayTime(ctx: Context, fighter: Fighter): void {
  if (woundsOf(fighter) <= 1) shiftWounds(ctx, fighter, -1);
}

function expire(ctx: Context, fighter: Fighter, late: boolean): void {
  const now = counterOf(fighter, clockCounter("turn"));
  for (const effect of fighter.effects) {
    if (effect.ends === undefined || effect.ends > now || (effect.ends === now && effect.late === true && !late))
      continue;
    endEffect(asUpkeep(ctx), fighter, effect);
    if (effect.traits?.includes(BORROWED_TIME)) repayTime(ctx, fighter);
  }
}

function endTurn(ctx: Context, fighter: Fighter): void {
  cure(asUpkeep(ctx), fighter, "stunned", counterOf(fighter, STUN_PAID));
  setCounter(ctx, fighter, STUN_PAID, 0, "upkeep");
  if (!fighter.creature) tickBleedOut(ctx, fighter);
  expire(ctx, fighter, true);
  for (const [poison, tn] of PURGES) {
    if (stacksOf(fighter, poison) === 0 || isGone(fighter)) continue;
    note(ctx.run, fighter, "IRONTITHE.Note.purges", { what: conditionLabel(poison) });
    if (testAgainst(ctx, fighter, { what: "physique", tags: ["resist", "poison"] }, tn).success)
      cure(ctx, fighter, poison);
  }
}

export function refillAp(ctx: Context, fighter: Fighter): void {
  shiftPool(ctx, fighter, "ap", explainAp(fighter, ctx.house).total - apOf(fighter));
}

function refresh(given: Context, fighter: Fighter): void {
  const ctx = asUpkeep(given);
  beginPeriod(ctx, fighter, "turn");
  expire(given, fighter, false);
  refillAp(ctx, fighter);
  payStun(ctx, fighter);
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
  const sum = gather(newTally(ctx), stat, { self: fighter, tags });
  if (count + sum.dice === 0 && sum.total <= 0) return;
  const dice = { name: "damage", count: count + sum.dice, sides: SIDES, bonus: 0 };
  const rolled = dice.count > 0 ? rollDice(ctx, fighter, dice, label, null).total : 0;
  if (statOf("halve", fighter, tags) > 0) halve(sum, rolled);
  wound(ctx, fighter, { rolled, amount: rolled + sum.total, parts: sum.parts, tags });
}

function regenerate(ctx: Context, fighter: Fighter): void {
  const { total: bonus, dice: count, parts } = gather(newTally(ctx), "regenerate", { self: fighter, tags: [] });
  const label = "IRONTITHE.Stat.regenerate";
  const amount =
    count > 0 ? rollDice(ctx, fighter, { name: "extra", count, sides: SIDES, bonus }, label, parts).total : bonus;
  if (amount > 0) regainWounds(ctx, fighter, amount);
}

function faceFear(ctx: Context, fighter: Fighter): void {
  if (stacksOf(fighter, "fear") === 0 || isHelpless(fighter)) return;
  const rating = effectOf(fighter, DREAD)?.amount ?? ctx.house.defaultTn;
  note(ctx.run, fighter, "IRONTITHE.Note.purges", { what: conditionLabel("fear") });
  if (testAgainst(ctx, fighter, { what: "resolve", tags: ["resist", "fear"] }, rating).success)
    cure(ctx, fighter, "fear");
  else note(ctx.run, fighter, "IRONTITHE.Note.flees");
}

/** An aura with no area fills the encounter. Its uses are counted on each target, across all who have that aura. */
function touches(source: Fighter, aura: HeldAbility, target: Fighter): boolean {
  const { target: whom = "self", area, only, when, uses, per = "encounter", slug } = aura;
  if (whom === "self" ? source !== target : source === target) return false;
  if (whom === (source.side === target.side ? "enemies" : "allies")) return false;
  if (whom !== "self" && area && (feetBetween(source, target) ?? Infinity) > area) return false;
  const situation = { self: source, other: target, tags: [] };
  return (
    holds(when, situation) &&
    holds(only, situation) &&
    (!uses || counterOf(target, useCounter(per, `aura:${slug}`)) < uses)
  );
}

function feelAuras(ctx: Context, fighter: Fighter, auras: readonly [Fighter, HeldAbility][]): void {
  for (const [user, aura] of auras) {
    if (isHelpless(user) || isHelpless(fighter) || !touches(user, aura, fighter)) continue;
    const counter = useCounter(aura.per ?? "encounter", `aura:${aura.slug}`);
    if (aura.uses) setCounter(ctx, fighter, counter, counterOf(fighter, counter) + 1);
    perform(ctx, { user, ability: { ...aura, uses: 0, ap: "" }, targets: [fighter] });
  }
}

function startTurn(ctx: Context, fighter: Fighter, auras: readonly [Fighter, HeldAbility][]): void {
  if (isDown(fighter)) tickDyingClock(ctx, fighter);
  for (const [condition, dice] of ticks(ctx)) {
    const count = stacksOf(fighter, condition) * dice;
    if (count > 0 && !isDown(fighter)) suffer(ctx, fighter, condition, conditionLabel(condition), count, "tick");
  }
  if (!isDown(fighter)) suffer(ctx, fighter, "wither", "IRONTITHE.Stat.wither", 0, "wither");
  if (!isGone(fighter)) regenerate(ctx, fighter);
  warnOfDeath(ctx, fighter);
  faceFear(ctx, fighter);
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
  const auras = ctx.participants.flatMap((source) =>
    source.abilities.filter(({ moment }) => moment === "aura").map((aura): [Fighter, HeldAbility] => [source, aura]),
  );
  ctx.run.each(present(starting), (fighter) => {
    startTurn(ctx, fighter, auras);
  });
}

/** Whether time passing would still hurt, once the encounter is over. */
export function isInPeril(ctx: Pick<Context, "house">, fighter: Fighter): boolean {
  if (isGone(fighter)) return false;
  const ebbing = isDown(fighter) && ctx.house.dyingClock && !effectOf(fighter, "stable");
  const afflictions: Condition[] = ["bleeding", "lesserPoison", "greaterPoison", "burning"];
  return ebbing || afflictions.some((condition) => stacksOf(fighter, condition) > 0);
}

export function beginEncounter(given: Context, fighter: Fighter): void {
  const ctx = asUpkeep(given);
  const now = counterOf(fighter, clockCounter("turn"));
  // The turn clock is put back, so that effects from before the encounter keep their length.
  beginPeriod(ctx, fighter, "encounter");
  setCounter(ctx, fighter, clockCounter("turn"), now);
  refillAp(ctx, fighter);
}

export function endEncounter(given: Context, fighter: Fighter): void {
  const ctx = asUpkeep(given);
  fighter.fighting = fighter.active = false;
  if (has(fighter, BORROWED_TIME)) repayTime(given, fighter);
  beginPeriod(ctx, fighter, "encounter");
  endEffects(ctx, fighter, ({ ends, until }) => ends !== undefined || until === "encounter" || until === "used");
  // With no more turns to test in, Fear would never lift.
  for (const passing of ["stunned", "fear"] as const) cure(ctx, fighter, passing);
  if (!isDown(fighter)) tickBleedOut(ctx, fighter);
  refillAp(ctx, fighter);
}
