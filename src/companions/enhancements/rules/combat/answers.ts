// Manoeuvres, and what the one attacked may do once a blow is over.
import { addEffect, dropEffect } from "../../../../table/engine/changes.ts";
import { effectOf } from "../../../../table/engine/state.ts";
import { type Context, addNote } from "../context.ts";
import { isHit } from "../dice.ts";
import { isDown, type Weapon } from "../fighter.ts";
import { isWithin } from "../ground.ts";
import { openTo, offer } from "../offers.ts";
import { figureOf, movesOf, tagsOf } from "../powers.ts";
import { type Defence, term } from "../terms.ts";
import { PARRY, rollSpeedFactor } from "../time.ts";
import { rollAttack, type Strike } from "./attack-roll.ts";
import { type Aimed, sceneOf, type Swing } from "./blow.ts";
import { hurdleOf } from "./defences.ts";
import { disarmedId, heldBy, meleeWeaponOf, speedOf } from "./weapons.ts";

/** An attack that does no damage. `won` says what it does instead, before its time is rolled. */
export function manoeuvre(ctx: Context, blow: Aimed, defence: Defence, slower: number, won: () => void): boolean {
  const { by: who, target, weapon } = blow;
  const scene = sceneOf(ctx, blow);
  const rolled = rollAttack(ctx, blow, scene);
  const success = isHit(ctx, rolled, hurdleOf(target, defence, who, scene.tags));
  if (success) won();
  rollSpeedFactor(ctx, who, { speed: [speedOf(who, weapon, scene, slower)], scene });
  return success;
}

export function disarm(
  ctx: Context,
  blow: Aimed,
  slower: number,
  lost: Weapon | undefined = heldBy(blow.target)[0],
): boolean {
  return manoeuvre(ctx, blow, "primary", slower, () => {
    if (!lost) return;
    addEffect(ctx.run, blow.target, {
      id: disarmedId(lost),
      label: term("disarmed"),
      note: lost.name,
      until: "encounter",
    });
    addNote(ctx, blow.target, "disarmed", { weapon: lost.name });
  });
}

export function respond(ctx: Context, { blow, scene }: Swing, hit: boolean, strike: Strike): void {
  const { by: attacker, target: who } = blow;
  const weapon = meleeWeaponOf(who);
  const tags = [...scene.tags, ...tagsOf({ hit, missed: !hit, parrying: effectOf(who, PARRY) })];
  const mayStrike = !blow.counter && !isDown(attacker) && isWithin(who, attacker, weapon.range);
  const moves = movesOf(who, ["counter", "disarm", "sidestep"], { tags }).filter(
    ({ word }) => word === "sidestep" || (mayStrike && !(word === "disarm" && blow.weapon.unarmed)),
  );
  const taken = offer(ctx, hit ? "struck" : "missed", openTo(who, moves), { attacker: attacker.name });
  const answer = { by: who, weapon, target: attacker, counter: true };
  if (taken?.word === "sidestep") addNote(ctx, who, "steps");
  if (taken?.word === "counter") strike(ctx, answer);
  if (taken?.word !== "disarm") return;
  dropEffect(ctx.run, who, PARRY);
  disarm(ctx, { ...answer, hit: { [taken.power.name]: figureOf(taken.power, "bonus") } }, 0, blow.weapon);
}
