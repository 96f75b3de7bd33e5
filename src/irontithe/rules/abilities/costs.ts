// What an ability costs its user: AP, uses and items.
import type { Requirement } from "../../../table/engine/gate.ts";
import { apRequirement, noUses, payAp, shiftCounter, shiftStock, spendUse } from "../changes.ts";
import { useCounter, usesLeft } from "../limits.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter } from "../fighter.ts";
import type { HeldAbility } from "./ability.ts";
import { isTagged } from "./nature.ts";
import { REACTION, apCost } from "./price.ts";
const REACTION_LABEL = "IRONTITHE.Stat.reaction";

const ownUses = (ability: HeldAbility) => (ability.uses && !isTagged(ability, "each-target") ? ability.uses : 0);

const targetCounter = ({ per = "encounter", slug }: HeldAbility) => useCounter(per, `on:${slug}`);

/** Whether an ability whose uses are counted on each target has none left for this one. */
export const isSpentOn = (ability: HeldAbility, target: Fighter): boolean =>
  isTagged(ability, "each-target") && counterOf(target, targetCounter(ability)) >= (ability.uses ?? Infinity);

export function spendOn(ctx: Context, ability: HeldAbility, targets: readonly Fighter[]): void {
  if (!isTagged(ability, "each-target")) return;
  // Outside an encounter no turn would come to give the use back.
  for (const one of targets)
    if (one.fighting || ability.per !== "turn") shiftCounter(ctx, one, targetCounter(ability), 1);
}

/** The ability has a use left, and so has the reaction that it spends. */
export function usesRequirement(user: Fighter, ability: HeldAbility): Requirement {
  const { id, name, per = "encounter", reaction } = ability;
  const uses = ownUses(ability);
  if (uses && usesLeft(user, per, id, uses) === 0) return noUses(user, per, name);
  return reaction === "spends" && usesLeft(user, "turn", REACTION, 1) === 0 && noUses(user, "turn", REACTION_LABEL);
}

/** For abilities that are used together. One reaction does not serve two. */
export const usesRequirements = (user: Fighter, abilities: readonly HeldAbility[]): Requirement[] => [
  ...abilities.map((ability) => usesRequirement(user, ability)),
  abilities.filter(({ reaction }) => reaction === "spends").length > 1 && noUses(user, "turn", REACTION_LABEL),
];

export const hasUse = (user: Fighter, ability: HeldAbility): boolean => !usesRequirement(user, ability);

/** For an ability that nothing joins, and whose price is therefore known. */
export const costRequirements = (ctx: Context, user: Fighter, ability: HeldAbility): Requirement[] => [
  usesRequirement(user, ability),
  apRequirement(user, apCost(ctx, user, ability)),
];

/** Everything but the AP. */
export function spendUses(ctx: Context, user: Fighter, ability: HeldAbility): void {
  const { id, per = "encounter", reaction, consumes } = ability;
  const uses = ownUses(ability);
  if (uses) spendUse(ctx, user, per, id, uses);
  if (reaction === "spends") spendUse(ctx, user, "turn", REACTION, 1);
  if (consumes) shiftStock(ctx, user, consumes, -1);
}

export function payFor(ctx: Context, user: Fighter, ability: HeldAbility): void {
  payAp(ctx, user, apCost(ctx, user, ability));
  spendUses(ctx, user, ability);
}
