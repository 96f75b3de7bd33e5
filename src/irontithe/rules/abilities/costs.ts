// What an ability costs its user: AP, uses and items.
import type { Requirement } from "../../../table/engine/gate.ts";
import { apRequirement, noUses, payAp, shiftStock, spendUse, usesLeft } from "../changes.ts";
import { statOf, valueOf } from "../character/stats.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { type HeldAbility, words } from "./ability.ts";

export const REACTION = "reaction";
const REACTION_LABEL = "IRONTITHE.Stat.reaction";
/** The effect of an action that is paid for and held. */
export const HELD = "held";

export function apCost(ctx: Pick<Context, "house">, user: Fighter, ability: HeldAbility): number {
  const listed = valueOf(ability.ap, user, ctx.house, ability.points);
  return listed > 0 ? Math.max(0, listed + statOf("cost", user, [ability.slug, ...words(ability.tags)])) : 0;
}

/** The ability has a use left, and so has the reaction that it spends. */
export function usesRequirement(
  user: Fighter,
  { id, name, uses, per = "encounter", reaction }: HeldAbility,
): Requirement {
  if (uses && usesLeft(user, per, id, uses) === 0) return noUses(user, per, name);
  return reaction === "spends" && usesLeft(user, "turn", REACTION, 1) === 0 && noUses(user, "turn", REACTION_LABEL);
}

export const hasUse = (user: Fighter, ability: HeldAbility): boolean => !usesRequirement(user, ability);

/** For an ability that nothing joins, and whose price is therefore known. */
export const costRequirements = (ctx: Context, user: Fighter, ability: HeldAbility): Requirement[] => [
  usesRequirement(user, ability),
  apRequirement(user, apCost(ctx, user, ability)),
];

/** Everything but the AP. */
export function spendUses(ctx: Context, user: Fighter, ability: HeldAbility): void {
  const { id, name, uses, per = "encounter", reaction, consumes } = ability;
  if (uses) spendUse(ctx, user, per, id, uses, name);
  if (reaction === "spends") spendUse(ctx, user, "turn", REACTION, 1, REACTION_LABEL);
  if (consumes) shiftStock(ctx, user, consumes, -1);
}

export function payFor(ctx: Context, user: Fighter, ability: HeldAbility): void {
  payAp(ctx, user, apCost(ctx, user, ability));
  spendUses(ctx, user, ability);
}
