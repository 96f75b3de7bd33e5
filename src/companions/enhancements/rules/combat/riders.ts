// The follow-up attacks that ride on a hit: stunning, bleeding and unbalancing.
import { addEffect } from "../../../../table/engine/changes.ts";
import { reportHeading } from "../../../../table/engine/run.ts";
import { type Context, addNote, setCondition } from "../context.ts";
import { d20, isHit, roll } from "../dice.ts";
import { type Fighter, isDown, type Weapon } from "../fighter.ts";
import { openTo, offer } from "../offers.ts";
import { diceOf, type Move, movesOf, tagged, tallyOf } from "../powers.ts";
import { term } from "../terms.ts";
import { delay, nowOf, stamp, stampOf, tickOf } from "../time.ts";
import type { Swing } from "./blow.ts";
import { hurdleOf } from "./defences.ts";

export const WOUND = "wound";

/** Gives whether it took hold. */
export function rollRider(
  ctx: Context,
  who: Fighter,
  target: Fighter,
  { word, power }: Move,
  weapon: Weapon,
  bonus: number,
): boolean {
  const rolled = d20(ctx, who, "attack", term("followUp"), tallyOf({ sameBonus: bonus }), target);
  if (!isHit(ctx, rolled, hurdleOf(target, word === "daze" ? "celerity" : "vigor", who))) return false;
  const dice = diceOf(power);
  if (word === "bleed") {
    const halved = weapon.damageType === "bludgeoning";
    addEffect(ctx.run, target, { id: WOUND, label: term("wound"), note: dice, dice, halved, dc: rolled.total });
    setCondition(ctx, target, "bleeding", true);
    addNote(ctx, target, "bleeds", { dice });
    return true;
  }
  const { total: ticks } = roll(ctx, who, "amount", term("ticks"), dice);
  const end = nowOf(ctx.participants) + ticks;
  for (const condition of word === "daze" ? ["dazed", "unsteady"] : ["stunned"])
    setCondition(ctx, target, condition, true);
  addNote(ctx, target, word === "daze" ? "dazed" : "stunned", { ticks });
  if (word === "stun") stamp(ctx, target, "wakes", Math.max(end, stampOf(target, "wakes")));
  delay(ctx, target, word === "daze" ? ticks : end - tickOf(target));
  return true;
}

/** Gives whether the target was knocked off balance. */
export function offerRiders(ctx: Context, { blow, scene, bonus, critical }: Swing): boolean {
  const { by: who, target, weapon } = blow;
  if (isDown(target)) return false;
  for (const move of movesOf(who, ["stun"], critical ? tagged(scene, "critical") : scene)) {
    reportHeading(ctx.run, who, move.power.name);
    rollRider(ctx, who, target, move, weapon, bonus);
  }
  const isFree = ({ word }: Move) => word === "bleed" && critical && weapon.bloodyCrit;
  let open = movesOf(who, ["bleed", "daze"], scene).map((move) => (isFree(move) ? { ...move, fatigue: 0 } : move));
  let unbalanced = false;
  for (;;) {
    const taken = offer(ctx, "landed", openTo(who, open), { target: target.name });
    if (!taken) return unbalanced;
    open = open.filter(({ word }) => word !== taken.word);
    if (rollRider(ctx, who, target, taken, weapon, bonus) && taken.word === "daze") unbalanced = true;
  }
}
