// What a fighter attacks with.
import { note } from "../../../table/engine/run.ts";
import { type HeldAbility, words } from "../abilities/ability.ts";
import { SWAP } from "../abilities/basic-actions.ts";
import { apCost } from "../abilities/costs.ts";
import { setEquipped } from "../changes.ts";
import { valueOf } from "../character/stats.ts";
import type { Context } from "../context.ts";
import { barOn, type Fighter, has } from "../fighter.ts";
import { heldWith } from "./hands.ts";
import { isHeld, MELEE_REACH, UNARMED, type Weapon } from "./weapons.ts";

export const isEmptyHanded = (fighter: Fighter): boolean => Boolean(barOn(fighter, "wield")) || has(fighter, "dropped");

export function weaponInHand(fighter: Fighter): Weapon {
  const { wielded = UNARMED } = fighter;
  return isEmptyHanded(fighter) && isHeld(wielded) ? UNARMED : wielded;
}

export const needsDrawing = ({ hands }: Pick<Fighter, "hands">, weapon: Weapon): boolean =>
  weapon.hands !== undefined && hands?.every(({ id }) => id !== weapon.id) === true;

/** Takes up a stowed weapon, at the cost of Swap Weapons, and puts away what no longer fits. */
export function draw(ctx: Context, by: Fighter, weapon: Weapon): void {
  const { hands: before = [] } = by;
  ctx.nested.performAbility(ctx, { user: by, ability: SWAP, targets: [by] });
  const hands = (by.hands = heldWith({ id: weapon.id, hands: weapon.hands ?? 1 }, before));
  const stowed = before.filter((one) => !hands.includes(one));
  for (const { id } of [...stowed, ...(by.spare ?? [])]) if (id !== weapon.id) setEquipped(ctx, by, id, false);
  setEquipped(ctx, by, weapon.id, true);
  if (stowed.some(({ shield }) => shield)) by.traits = by.traits.filter((trait) => trait !== "shield");
  if (!weapon.ranged) by.wielded = weapon;
  else if (stowed.some(({ id }) => id === by.wielded?.id)) by.wielded = undefined;
  note(ctx.run, by, "IRONTITHE.Note.draws", { what: weapon.name });
}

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
