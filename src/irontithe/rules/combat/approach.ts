// All that is settled before an attack's dice: whether it may be made, what it costs, and the tags that describe it.
import { note } from "../../../table/engine/run.ts";
import type { AttackOrder } from "./attack.ts";
import { timing } from "../abilities/boosts.ts";
import { setCounter, shiftStock, spendUse } from "../changes.ts";
import { forbid, requireFreeOf, requireRange, spendUses } from "../abilities/costs.ts";
import { bearing, type Context, type Fighter, has, counterOf, pointsIn, sizeOf } from "../fighter.ts";
import type { Condition } from "../terms.ts";
import { contest } from "../checks/tests.ts";
import { canPair, isEmptyHanded, isHeld, MELEE_REACH, reloads, unloadedCounter, type Weapon } from "./weapons.ts";

const BARRED: readonly Condition[] = ["unconscious", "frozen", "fear"];
const ATTACKED = "turn:attacked";
const JOINED = "encounter:joined";
const AIMED_RANGE = 1.5;
/** A foe pressed by this many cannot track another blade. Battle-Ready copes with as many. */
const SURROUNDED = 3;

export function requireAble(
  ctx: Context,
  by: Fighter,
  targets: readonly Fighter[],
  { weapon, counter }: AttackOrder,
): void {
  requireFreeOf(ctx, by, BARRED);
  if (isEmptyHanded(by) && isHeld(weapon)) forbid(ctx, "EmptyHanded", { name: by.name });
  if (weapon.twoHanded && has(by, "no-two-handed")) forbid(ctx, "TooHeavy", { name: by.name, what: weapon.name });
  if (counter) return;
  const range = weapon.ranged && has(by, "aim") ? Math.floor(weapon.range * AIMED_RANGE) : weapon.range;
  for (const target of targets) requireRange(ctx, by, target, range + (weapon.area ?? 0));
}

function spendExtraAttack(ctx: Context, by: Fighter, { weapon, mainHand }: AttackOrder): void {
  if (weapon.category !== "unarmed" && !(mainHand && canPair(mainHand, weapon)))
    forbid(ctx, "NoPair", { name: by.name });
  if (by.fighting && counterOf(by, ATTACKED) === 0) forbid(ctx, "ExtraAttackFirst", { name: by.name });
  spendUse(ctx, by, "turn", "extraAttack", 1, "IRONTITHE.Modifier.offHand");
}

/** Spends what the attack uses up, and gives the AP that it asks. */
export function spendAttackCosts(ctx: Context, by: Fighter, order: AttackOrder): number {
  const { weapon, offHand, free } = order;
  if (weapon.consumes) shiftStock(ctx, by, weapon.consumes, -1);
  if (free) return 0;
  if (weapon.ability) spendUses(ctx, by, weapon.ability);
  if (offHand) spendExtraAttack(ctx, by, order);
  if (offHand || !by.fighting) return 0;
  setCounter(ctx, by, ATTACKED, 1, "cost");
  if (!reloads(weapon) || counterOf(by, unloadedCounter(weapon)) > 0) return weapon.ap;
  setCounter(ctx, by, unloadedCounter(weapon), 1, "cost");
  return 1;
}

function addPosition(tags: string[], by: Fighter, target: Fighter, { ranged }: Weapon): void {
  const stance = bearing(by, target);
  if (!ranged && (stance?.feet ?? 0) <= MELEE_REACH) tags.push("adjacent");
  if (!stance) return;
  const { pressing = 0, opposing = 1, tangled } = stance;
  if (ranged) {
    if (tangled) tags.push("into-melee");
    return;
  }
  const ready = has(target, "battle-ready");
  if (pressing >= 2 * opposing && !(ready && pressing <= SURROUNDED)) tags.push("outnumbered");
  if (pressing >= SURROUNDED && !ready && !has(target, "unflankable")) tags.push("backstab");
}

export function describe(ctx: Context, by: Fighter, target: Fighter | undefined, order: AttackOrder): string[] {
  const { weapon } = order;
  const tags = ["attack", weapon.ranged ? "ranged" : "melee", weapon.category];
  if (order.tags) tags.push(...order.tags);
  if (weapon.twoHanded) tags.push("two-handed");
  if (weapon.area) tags.push("area");
  if (order.offHand) tags.push("off-hand");
  if (order.disarm) tags.push("called-shot");
  const needsTraining = !by.creature && weapon.category !== "natural" && weapon.category !== "unarmed";
  if (needsTraining && !by.proficiencies.includes(weapon.category)) tags.push("unproficient");
  const moment = order.counter ? undefined : timing(ctx, by, weapon.name);
  if (moment) tags.push(moment);
  if (has(by, "mounted")) {
    if (!by.creature && pointsIn(by, "combat-mounted") === 0) tags.push("untrained-rider");
    if (!weapon.ranged && target && !has(target, "mounted") && sizeOf(target) <= sizeOf(by))
      tags.push("from-the-saddle");
  }
  if (target) addPosition(tags, by, target, weapon);
  return tags;
}

/** The Stealth contest of an Ambush or a Backstab. Gives the tag that the attack earns by it, if any. */
export function rollStealth(
  ctx: Context,
  by: Fighter,
  target: Fighter | undefined,
  order: AttackOrder,
  tags: readonly string[],
): string | undefined {
  const { ambush, backstab, weapon } = order;
  const opening = !by.fighting || (ctx.round <= 1 && counterOf(by, JOINED) === 0);
  if (by.fighting) setCounter(ctx, by, JOINED, 1, "cost");
  if (!target || (!ambush && !backstab)) return undefined;
  const ambushing = ambush === true && (opening || ctx.forced === true);
  if (!ambushing && weapon.ranged) forbid(ctx, ambush ? "AmbushTooLate" : "RangedBackstab", { name: by.name });
  if (!ambushing && tags.includes("backstab")) return undefined;
  const trial = { what: "stealth", tags: ambushing ? ["ambush"] : [] };
  const unseen = (!ambushing && has(by, "hidden")) || contest(ctx, by, target, trial, ["acute-senses"]).success;
  const sensed = weapon.ranged ? "sensed-ambush" : "backstab";
  const earned = ambushing ? (unseen ? "ambush" : sensed) : unseen ? "backstab" : undefined;
  note(ctx.run, by, `IRONTITHE.Note.Stealth.${earned ?? "seen"}`);
  return earned;
}
