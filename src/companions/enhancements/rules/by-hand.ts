// A reaction made from the sheet, for a moment that no card saw: it is paid for, counted and rolled.
import { shift } from "../../../table/engine/changes.ts";
import { SQUARE_FEET } from "../../../table/engine/geometry/grid.ts";
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { wielding } from "./combat/attack.ts";
import { CLEAVES, closeIn, quickEnough } from "./combat/extras.ts";
import { exposing } from "./combat/openings.ts";
import { exposures } from "./combat/opportunists.ts";
import { isFresh } from "./combat/protect.ts";
import { rollRider } from "./combat/riders.ts";
import { strike } from "./combat/strike.ts";
import { attackBonus, heldBy, meleeWeaponOf, sceneWith, weaponsOf } from "./combat/weapons.ts";
import { atMost, type Context, need, reaching, setCondition, targetOf, addFatigue } from "./context.ts";
import { check, roll } from "./dice.ts";
import type { Fighter, Weapon, Counter } from "./fighter.ts";
import { usesCounter } from "./fortune.ts";
import { fitFor } from "./offers.ts";
import { diceOf, figureOf, type Move, movesOf, type Scene, tagsOf } from "./powers.ts";
import { term } from "./terms.ts";
import { nowOf, PARRY, stamp } from "./time.ts";
import type { MoveWord } from "./vocabulary.ts";

/** The counter that counts the uses of a move that has only so many. */
export const countOf = (move: Move): Counter => (move.word === "cleave" ? CLEAVES : usesCounter(move));

/** A move with no limit of uses is allowed once a TC from the sheet. This is the event that it stamps. */
const eventOf = ({ word, power }: Move): string | undefined =>
  figureOf(power, "uses") > 0 ? undefined : word === "secondHalf" ? "second" : word;

const FREE_ATTACKS: readonly MoveWord[] = ["counter", "opportune", "cleave", "secondHalf", "thirdHalf"];
const RIDERS: readonly MoveWord[] = ["bleed", "daze", "stun"];
/** These are made with a weapon, at someone in its reach. */
const ARMED: readonly MoveWord[] = [...FREE_ATTACKS, ...RIDERS, "disarm", "closeIn"];
/** The tags of these are those of the attack that they answer. */
const ANSWERS: readonly MoveWord[] = ["counter", "disarm", "sidestep", "deflect", "evade", "brace", "absorb"];
const CHECKS = {
  brace: { discipline: "athletics", attribute: "constitution" },
  evade: { discipline: "acrobatics", attribute: "dexterity" },
  shieldMount: { discipline: "nature", attribute: "dexterity" },
  counterspell: { discipline: "arcana", attribute: "intelligence" },
  absorb: { discipline: "arcana", attribute: "intelligence" },
} as const;

/** A reaction from the sheet is taken to have met its trigger, such as a hit or a critical. */
const momentOf = (who: Fighter, { word }: Move, weapon: Weapon): Scene =>
  ANSWERS.includes(word)
    ? { tags: ["hit", "missed", "melee", "ranged", "direct", ...tagsOf({ parrying: effectOf(who, PARRY) })] }
    : sceneWith(who, weapon, ["critical"]);

/** The first melee weapon to hand with which the move's own tags hold. */
const weaponFor = (who: Fighter, move: Move): Weapon | undefined =>
  [...heldBy(who), ...weaponsOf(who).filter(({ unarmed }) => unarmed)].find(
    (weapon) =>
      !weapon.ranged &&
      movesOf(who, [move.word], momentOf(who, move, weapon)).some(({ power }) => power === move.power),
  );

function ownRequirements(ctx: Context, { word, power }: Move, weapon: Weapon): Requirement[] {
  const { actor, targets } = ctx;
  const scene = sceneWith(actor, weapon);
  switch (word) {
    case "spring":
      return [need("state", ctx, hasCondition(actor, "prone"), "notProne")];
    case "secondHalf":
      return [quickEnough(actor, weapon, scene, "fast")];
    case "thirdHalf":
      return [
        quickEnough(actor, weapon, scene, "swift"),
        actor.fighting && need("state", ctx, !isFresh(ctx, actor, "second"), "noSecond"),
      ];
    case "opportune":
      return [
        ...reaching(ctx, SQUARE_FEET),
        ...targets.map((one) => need("targets", ctx, exposures(one).length > 0, "notOpen", { target: one.name })),
      ];
    case "guard":
      return [atMost(ctx, 1), ...reaching(ctx, SQUARE_FEET + figureOf(power, "step"))];
    default:
      return [];
  }
}

export function byHandRequirements(ctx: Context, move: Move): Requirement[] {
  const [{ actor, targets }, { power, word }] = [ctx, move];
  const [most, event, suited] = [figureOf(power, "uses"), eventOf(move), weaponFor(actor, move)];
  const [weapon, what] = [suited ?? meleeWeaponOf(actor), power.name];
  const range = weapon.range + (word === "cleave" ? figureOf(power, "step") : 0);
  return [
    ...(word === "heroic" ? [] : fitFor(actor, word)),
    need("held", ctx, suited !== undefined, "unsuited", { what }),
    ...(ARMED.includes(word) ? [atMost(ctx, 1), ...wielding(ctx, { ...weapon, range }, targets)] : []),
    ...ownRequirements(ctx, move, weapon),
    most > 0 && need("uses", ctx, counterOf(actor, countOf(move)) < most, "noUses", { what }),
    event !== undefined && need("uses", ctx, isFresh(ctx, actor, event), "noUses", { what }),
  ];
}

/** Counts a use, and gives how many came before it. */
function countUse(ctx: Context, move: Move): number {
  const { actor } = ctx;
  const [counter, most, event] = [countOf(move), figureOf(move.power, "uses"), eventOf(move)];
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
  const weapon = weaponFor(actor, move) ?? meleeWeaponOf(actor);
  const parts = { [power.name]: figureOf(power, "bonus") };
  addFatigue(ctx, actor, countUse(ctx, move) < figureOf(power, "free") ? 0 : word === "heroic" ? 0 : move.fatigue);
  if (FREE_ATTACKS.includes(word))
    return strike(ctx, {
      by: actor,
      weapon,
      target,
      hit: parts,
      half: word.endsWith("Half"),
      counter: word === "counter",
    });
  if (target && RIDERS.includes(word))
    return exposing(ctx, target, () => rollRider(ctx, actor, target, move, weapon, attackBonus(actor, weapon).total));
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
