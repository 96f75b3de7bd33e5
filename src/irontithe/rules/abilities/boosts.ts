// Abilities that join an attack, cast or test: boosts that are ticked, and riders that join by themselves.
import { payAp, removeEffect } from "../changes.ts";
import { gatherModifiers, holds, modifiersOf, type Situation } from "../character/stats.ts";
import { newTally } from "../checks/dice.ts";
import type { Context } from "../context.ts";
import { effectOf, type Fighter } from "../fighter.ts";
import { type HeldAbility, joinsRolls, leavesEffect, words } from "./ability.ts";
import { apCost, hasUse, HELD, spendUses } from "./costs.ts";
import { deliver } from "./deliver.ts";
import { type TargetOutcome, testTargets } from "./outcomes.ts";

const PAID = "paid";
/** The tag of a roll that succeeded, even if it affected no target. */
export const SUCCEEDED = "succeeded";
const NONE: readonly HeldAbility[] = [];

/** Out of turn, an attack or cast is either the held action or a Snap. */
export function timing(ctx: Context, fighter: Fighter, name: string): "held" | "snap" | undefined {
  if (!fighter.fighting || fighter.active) return undefined;
  const held = effectOf(fighter, HELD);
  if (!held || (held.about && held.about !== name)) return "snap";
  removeEffect(ctx, fighter, HELD, "cost");
  return "held";
}

/** Whether a boost or rider could join. */
export const isOpen = (ability: HeldAbility, situation: Situation): boolean =>
  holds(ability.when, situation) && hasUse(situation.self, ability);

/** The boosts that could be ticked. */
const openBoosts = (situation: Situation, extras = NONE, own = situation.self.abilities): HeldAbility[] =>
  [...own, ...extras].filter((ability) => ability.moment === "boost" && isOpen(ability, situation));

function joiners(situation: Situation, abilities: readonly HeldAbility[]): HeldAbility[] {
  // A boost that is ticked with no use left is kept, so that paying for it refuses the action.
  const ticked = ({ id, when }: HeldAbility) => situation.switches?.on?.includes(id) && holds(when, situation);
  return abilities.filter((ability) =>
    ability.moment === "rider" ? isOpen(ability, situation) : ability.moment === "boost" && ticked(ability),
  );
}

/** Whether a boost or rider replaces this action's AP cost. */
export const isPaidFor = (situation: Situation): boolean =>
  joiners({ ...situation, tags: [...situation.tags, PAID] }, situation.self.abilities).some(
    ({ replacesCost }) => replacesCost,
  );

/** Adds the boosts and riders that apply to the situation, pays for them and the action's `ap`, and returns them. */
export function joinRoll(
  ctx: Context,
  situation: Situation,
  ap: number,
  extras = NONE,
  own = situation.self.abilities,
): readonly HeldAbility[] {
  const { self, switches } = situation;
  let joined = NONE;
  if (ap > 0 && self.fighting) situation.tags = [...situation.tags, PAID];
  if (own.some(joinsRolls) || extras.length > 0) {
    joined = joiners(situation, extras.length > 0 ? [...own, ...extras] : own);
    if (switches && ctx.run.lines) {
      const boosts = openBoosts(situation, extras, own).map(({ id, name }) => ({
        id,
        label: name,
        value: 0,
        off: !switches.on?.includes(id),
      }));
      if (boosts.length > 0) ctx.run.lines.push({ type: "choices", who: self.uuid, parts: boosts });
    }
  }
  let replaced = Infinity;
  let added = 0;
  for (const ability of joined) {
    if (ability.replacesCost) replaced = Math.min(replaced, apCost(ctx, self, ability));
    else added += apCost(ctx, self, ability);
    spendUses(ctx, self, ability);
    situation.tags = [...situation.tags, ability.slug, ...words(ability.grants)];
    if (!leavesEffect(ability))
      situation.extra = [...(situation.extra ?? []), ...modifiersOf(ability, self, ctx.house)];
  }
  const cost = (replaced === Infinity ? ap : replaced) + added;
  if (self.fighting && cost > 0) payAp(ctx, self, cost + gatherModifiers(newTally(ctx), "cost", situation).total);
  return joined;
}

/** As `joinRoll`, for any other action. A boost or rider joins it only if its `when` names one of the action's tags. */
export function joinAction(ctx: Context, situation: Situation, ap: number): readonly HeldAbility[] {
  const untagged = { ...situation, tags: [] };
  const naming = situation.self.abilities.filter((ability) => joinsRolls(ability) && !holds(ability.when, untagged));
  return joinRoll(ctx, situation, ap, NONE, naming);
}

export type TestedRiders = [HeldAbility, TargetOutcome[]][];

/** Whether an ability does anything but damage to the targets that are hit. */
export const hasOnHitEffect = (ability: HeldAbility): boolean =>
  Boolean(ability.results?.length) ||
  Boolean(ability.healing ?? ability.procedure ?? ability.control) ||
  leavesEffect(ability);

const doesMore = (ability: HeldAbility) => Boolean(ability.damage) || hasOnHitEffect(ability);

/**
 * The resist rolls that joined abilities force on those who were hit. They come before the damage dice. `tags` say how
 * the roll went, for `only` to name.
 */
export function testRiders(
  ctx: Context,
  user: Fighter,
  joined: readonly HeldAbility[],
  hit: readonly Fighter[],
  tags: readonly string[] = [],
): TestedRiders {
  const succeeded = hit.length > 0 || tags.includes(SUCCEEDED);
  return joined.filter(doesMore).map((ability) => {
    const reached = ability.target === "self" && ability.moment !== "action" && succeeded ? [user] : hit;
    const targets = reached.filter((other) => holds(ability.only, { self: user, other, tags }));
    if (targets.length > 0 && ability.moment !== "action")
      ctx.run.lines?.push({ type: "heading", who: user.uuid, label: ability.name });
    return [ability, testTargets(ctx, { user, ability, targets })];
  });
}

export function deliverRiders(ctx: Context, user: Fighter, riding: TestedRiders, dealt = 0): void {
  for (const [ability, landings] of riding) {
    deliver(ctx, { user, ability, targets: landings.map(({ target }) => target), dealt, riding: true }, landings);
  }
}

export function afterRoll(
  ctx: Context,
  { self }: Situation,
  joined: readonly HeldAbility[],
  hit: readonly Fighter[],
): void {
  deliverRiders(ctx, self, testRiders(ctx, self, joined, hit));
}
