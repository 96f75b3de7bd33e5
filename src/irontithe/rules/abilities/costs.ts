// What an ability costs its user: AP, uses and items.
import { canPay, payAp, shiftStock, spendUse, usesLeft } from "../changes.ts";
import { statOf, valueOf } from "../character/stats.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { type HeldAbility, words } from "./ability.ts";

export const REACTION = "reaction";
/** The effect of an action that is paid for and held. */
export const HELD = "held";

export function apCost(ctx: Pick<Context, "house">, user: Fighter, ability: HeldAbility): number {
  const listed = valueOf(ability.ap, user, ctx.house, ability.points);
  return listed > 0 ? Math.max(0, listed + statOf("cost", user, [ability.slug, ...words(ability.tags)])) : 0;
}

export function hasUse(user: Fighter, { id, uses, per = "encounter", reaction }: HeldAbility): boolean {
  if (uses && usesLeft(user, per, id, uses) === 0) return false;
  return reaction !== "spends" || usesLeft(user, "turn", REACTION, 1) > 0;
}

export const canAfford = (ctx: Context, user: Fighter, ability: HeldAbility): boolean =>
  hasUse(user, ability) && canPay(user, apCost(ctx, user, ability));

/** Everything but the AP. */
export function spendUses(ctx: Context, user: Fighter, ability: HeldAbility): void {
  const { id, name, uses, per = "encounter", reaction, consumes } = ability;
  if (uses) spendUse(ctx, user, per, id, uses, name);
  if (reaction === "spends") spendUse(ctx, user, "turn", REACTION, 1, "IRONTITHE.Stat.reaction");
  if (consumes) shiftStock(ctx, user, consumes, -1);
}

export function payFor(ctx: Context, user: Fighter, ability: HeldAbility): void {
  payAp(ctx, user, apCost(ctx, user, ability));
  spendUses(ctx, user, ability);
}
