// Swapping to a stowed weapon.
import { note } from "../../../table/engine/run.ts";
import { SWAP } from "../abilities/basic-actions.ts";
import { setEquipped } from "../changes.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { type Handful, heldWith } from "./hands.ts";
import type { Weapon } from "./weapons.ts";

const SMALL_SWAP = { ...SWAP, tags: "small-weapon" };

/** Swap Weapons, with the tag that makes a small weapon cheaper for some to draw. */
export const swapFor = (size: Weapon["size"]) => (size === "small" ? SMALL_SWAP : SWAP);

/** Takes up a weapon or a shield, at the cost of Swap Weapons, and puts away what no longer fits. */
export function takeUp(
  ctx: Context,
  by: Fighter,
  taken: Handful,
  { name: what, size }: Pick<Weapon, "name" | "size">,
): void {
  const { hands: before = [] } = by;
  ctx.nested.performAbility(ctx, { user: by, ability: swapFor(size), targets: [by] });
  const hands = (by.hands = heldWith(taken, before));
  const stowed = before.filter((one) => !hands.includes(one));
  for (const { id } of [...stowed, ...(by.spare ?? [])]) if (id !== taken.id) setEquipped(ctx, by, id, false);
  setEquipped(ctx, by, taken.id, true);
  if (stowed.some(({ shield }) => shield)) by.traits = by.traits.filter((trait) => trait !== "shield");
  if (stowed.some(({ id }) => id === by.wielded?.id)) by.wielded = undefined;
  note(ctx.run, by, "IRONTITHE.Note.draws", { what });
}

export function draw(ctx: Context, by: Fighter, weapon: Weapon): void {
  takeUp(ctx, by, { id: weapon.id, hands: weapon.hands ?? 1 }, weapon);
  if (!weapon.ranged) by.wielded = weapon;
}
