// Reactions that keep an attack from landing, or from landing so hard.
import { SQUARE_FEET } from "../../../../table/engine/geometry/grid.ts";
import type { Part } from "../../../../table/engine/lines.ts";
import { type Context, addNote } from "../context.ts";
import { check, d20, type Hurdle, meets } from "../dice.ts";
import { areAllies, type Fighter } from "../fighter.ts";
import { isWithin } from "../ground.ts";
import { openTo, offer, type Offered } from "../offers.ts";
import { figureOf, type Move, movesOf, tagged } from "../powers.ts";
import { term } from "../terms.ts";
import { nowOf, stamp, stampOf } from "../time.ts";
import type { Swing } from "./blow.ts";
import { hurdleOf } from "./defences.ts";
import { attackBonus, meleeWeaponOf } from "./weapons.ts";

/** Gives whoever ends up as the target. */
export function guardAlly(ctx: Context, attacker: Fighter, target: Fighter, range: number): Fighter {
  const allies = ctx.participants.filter((one) => one !== attacker && areAllies(one, target));
  const guards = allies.flatMap((one) => {
    const reaches = ({ power }: Move) => {
      const step = figureOf(power, "step");
      return isWithin(one, target, SQUARE_FEET + step) && isWithin(one, attacker, range + step);
    };
    return openTo(one, movesOf(one, ["guard"]).filter(reaches));
  });
  const guard = offer(ctx, "aimed", guards, { attacker: attacker.name, target: target.name })?.who;
  if (guard) addNote(ctx, guard, "guards", { target: target.name });
  return guard ?? target;
}

/** A rider's check, if they make one in place of their mount's defence. */
export function shieldMount(ctx: Context, attacker: Fighter, target: Fighter): Hurdle | undefined {
  const riders = ctx.participants.flatMap((one) =>
    one.mount === target.uuid ? openTo(one, movesOf(one, ["shieldMount"])) : [],
  );
  const taken = offer(ctx, "aimed", riders, { attacker: attacker.name, target: target.name });
  if (!taken) return undefined;
  const { total } = check(ctx, taken.who, { discipline: "nature", attribute: "dexterity" });
  return { label: taken.power.name, value: total, owner: target };
}

/** The one-a-TC limits hold only while time is kept. */
export const isFresh = ({ participants }: Context, who: Fighter, event: string): boolean =>
  !who.fighting || stampOf(who, event) !== nowOf(participants);

/** What a reaction leaves of the damage, as a part for its line. */
export type Softening = (damage: number) => Part;

function deflect(ctx: Context, { who, power }: Offered, { total }: Swing): boolean {
  stamp(ctx, who, "deflect", nowOf(ctx.participants));
  const weapon = meleeWeaponOf(who);
  const tally = attackBonus(who, weapon);
  tally.add(power.name, figureOf(power, "bonus"));
  const rolled = d20(ctx, who, "attack", term("attack"), tally);
  const success = meets(ctx, rolled, { label: term("toBeat"), value: total + 1 });
  const grab = figureOf(power, "grab");
  if (success) addNote(ctx, who, weapon.unarmed && grab > 0 && rolled.total - total >= grab ? "caught" : "deflected");
  return success;
}

/** Asks one who has been hit. Gives false if the attack has come to nothing. */
export function protect(ctx: Context, swing: Swing): Softening | boolean {
  const { by: attacker, target: who } = swing.blow;
  const moves = movesOf(who, ["deflect", "evade", "brace"], tagged({ tags: swing.scene.tags }, "hit"));
  const open = moves.filter(({ word }) => word !== "deflect" || isFresh(ctx, who, word));
  const taken = offer(ctx, "hit", openTo(who, open), { attacker: attacker.name });
  if (!taken) return true;
  const { power, word } = taken;
  if (word === "deflect") return !deflect(ctx, taken, swing);
  if (word === "brace") return brace(ctx, taken, swing.total);
  const rolled = check(ctx, who, { discipline: "acrobatics", attribute: "dexterity" });
  if (!meets(ctx, rolled, hurdleOf(attacker, "celerity", who))) return true;
  addNote(ctx, who, "steps");
  return (damage) => ({ label: power.name, value: Math.floor((damage * figureOf(power, "share")) / 100) - damage });
}

export function brace(ctx: Context, { who, power }: Offered, attack: number): Softening {
  const parts = { [power.name]: figureOf(power, "bonus") };
  const { total } = check(ctx, who, { discipline: "athletics", attribute: "constitution", parts });
  return (damage) => ({ label: power.name, value: -Math.min(damage, Math.max(0, total - attack)) });
}
