// A reaction made from the sheet, for a moment that no card saw: it is paid for, counted and rolled.
import { counterOf, shift } from "../../../table/engine/changes.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { CLEAVES, closeIn } from "./combat/extras.ts";
import { exposing } from "./combat/openings.ts";
import { isFresh } from "./combat/protect.ts";
import { ride } from "./combat/riders.ts";
import { strike } from "./combat/strike.ts";
import { attackBonus, meleeWeaponOf } from "./combat/weapons.ts";
import { type Context, need, setCondition, targetOf, tire } from "./context.ts";
import { check, roll } from "./dice.ts";
import { canReact, has } from "./fighter.ts";
import { usesCounter } from "./fortune.ts";
import { diceOf, figureOf, type Move } from "./powers.ts";
import { term } from "./terms.ts";
import { nowOf, stamp } from "./time.ts";
import type { MoveWord } from "./vocabulary.ts";

/** The counter that counts the uses of a move that has only so many. */
export const countOf = (move: Move): string => (move.word === "cleave" ? CLEAVES : usesCounter(move));

const ONCE_A_TICK: Partial<Record<MoveWord, string>> = { deflect: "deflect", secondHalf: "second" };
const FREE_ATTACKS: readonly MoveWord[] = ["counter", "opportune", "cleave", "secondHalf", "thirdHalf"];
const CHECKS = {
  brace: { discipline: "athletics", attribute: "constitution" },
  evade: { discipline: "acrobatics", attribute: "dexterity" },
  shieldMount: { discipline: "nature", attribute: "dexterity" },
  counterspell: { discipline: "arcana", attribute: "intelligence" },
  absorb: { discipline: "arcana", attribute: "intelligence" },
} as const;

export function byHandRequirements(ctx: Context, move: Move): Requirement[] {
  const [{ actor }, { power, word }] = [ctx, move];
  const [most, event] = [figureOf(power, "uses"), ONCE_A_TICK[word]];
  return [
    word !== "heroic" && need("state", ctx, canReact(actor), "cannotReact"),
    word === "spring" && need("state", ctx, has(actor, "prone"), "notProne"),
    most > 0 && need("uses", ctx, counterOf(actor, countOf(move)) < most, "noUses", { what: move.power.name }),
    event !== undefined && need("uses", ctx, isFresh(ctx, actor, event), "noUses", { what: move.power.name }),
  ];
}

/** Counts a use, and gives how many came before it. */
function countUse(ctx: Context, move: Move): number {
  const { actor } = ctx;
  const [counter, most, event] = [countOf(move), figureOf(move.power, "uses"), ONCE_A_TICK[move.word]];
  const used = counterOf(actor, counter);
  if (event) stamp(ctx, actor, event, nowOf(ctx.participants));
  if (most > 0 && (actor.fighting || counter !== CLEAVES))
    shift(ctx.run, actor, "counters", counter, 1, { kind: "cost", limit: Math.max(most, used + 1) });
  return used;
}

export function byHand(ctx: Context, move: Move): boolean {
  const {
    actor,
    targets: [target],
  } = ctx;
  const { power, word } = move;
  const weapon = meleeWeaponOf(actor);
  const parts = { [power.name]: figureOf(power, "bonus") };
  tire(ctx, actor, countUse(ctx, move) < figureOf(power, "free") ? 0 : word === "heroic" ? 0 : move.fatigue);
  if (FREE_ATTACKS.includes(word))
    return strike(ctx, {
      by: actor,
      weapon,
      target,
      hit: parts,
      half: word.endsWith("Half"),
      counter: word === "counter",
    });
  if (target && ["bleed", "daze", "stun"].includes(word))
    return exposing(ctx, target, () => ride(ctx, actor, target, move, weapon, attackBonus(actor, weapon).total));
  if (word === "closeIn") closeIn(ctx, actor, targetOf(ctx), power);
  else if (word === "spring") setCondition(ctx, actor, "prone", false);
  else if (word in CHECKS) check(ctx, actor, { ...CHECKS[word as keyof typeof CHECKS], parts });
  else if (word === "deflect" || word === "disarm") {
    const tally = attackBonus(actor, weapon);
    tally.add(power.name, figureOf(power, "bonus"));
    roll(ctx, actor, "attack", term("attack"), "1d20", tally);
  } else if (diceOf(power)) roll(ctx, actor, "amount", power.name, diceOf(power));
  return true;
}
