// What a fighter attacks with.
import { type HeldAbility, words } from "../abilities/ability.ts";
import { apCost } from "../abilities/price.ts";
import { valueOf } from "../character/stats.ts";
import type { Context } from "../context.ts";
import { barOn, type Fighter, has } from "../fighter.ts";
import { isHeld, MELEE_REACH, UNARMED, type Weapon } from "./weapons.ts";

export const isEmptyHanded = (fighter: Fighter): boolean => Boolean(barOn(fighter, "wield")) || has(fighter, "dropped");

export function weaponInHand(fighter: Fighter): Weapon {
  const { wielded = UNARMED } = fighter;
  return isEmptyHanded(fighter) && isHeld(wielded) ? UNARMED : wielded;
}

export const needsDrawing = ({ hands }: Pick<Fighter, "hands">, weapon: Weapon): boolean =>
  weapon.hands !== undefined && hands?.every(({ id }) => id !== weapon.id) === true;

/** An ability that rolls To-Hit, as a weapon. */
export function weaponOf(ctx: Pick<Context, "house">, user: Fighter, ability: HeldAbility): Weapon {
  const { id, name, damage = "", range = MELEE_REACH, area, magical, bypass, extras } = ability;
  const toHit = valueOf(ability.bonus, user, ctx.house, ability.points);
  const ranged = range > 2 * MELEE_REACH && !words(ability.tags).includes("melee");
  return {
    id,
    name,
    category: "natural",
    ap: apCost(ctx, user, ability),
    damage,
    toHit,
    range,
    area,
    ranged,
    magical,
    bypass,
    ability,
    extras,
  };
}
