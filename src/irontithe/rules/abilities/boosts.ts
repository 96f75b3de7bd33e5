// Abilities that join an attack, cast or test: boosts that are ticked, and riders that join by themselves.
import { admit, type Requirement } from "../../../table/engine/gate.ts";
import { payAp, removeEffect } from "../changes.ts";
import { gatherModifiers, holds, modifiersOf, type Situation } from "../character/stats.ts";
import { newTally } from "../checks/dice.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import { effectOf, type Fighter } from "../fighter.ts";
import { freeOf, need } from "../requirements.ts";
import { type HeldAbility, joinsRolls, leavesEffect, words } from "./ability.ts";
import { hasUse, isSpentOn, spendOn, spendUses } from "./costs.ts";
import { apCost, HELD } from "./price.ts";
import { deliver } from "./deliver.ts";
import { isTagged } from "./nature.ts";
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

const isManoeuvre = ({ moment, replacesCost }: HeldAbility) => moment === "boost" && replacesCost === true;

/** No manoeuvre joins the free extra attack. */
const suits = (ability: HeldAbility, situation: Situation) =>
  holds(ability.when, situation) && !(isManoeuvre(ability) && situation.tags.includes("off-hand"));

const obstacleTo = (ability: HeldAbility, { self }: Situation) =>
  isTagged(ability, "move") && freeOf(self, conditionsBarring("move"));

/** Whether a boost or rider could join. */
export const isOpen = (ability: HeldAbility, situation: Situation): boolean =>
  suits(ability, situation) && hasUse(situation.self, ability) && !obstacleTo(ability, situation);

/** The boosts that could be ticked. */
const openBoosts = (situation: Situation, extras: readonly HeldAbility[], own: readonly HeldAbility[]): HeldAbility[] =>
  [...own, ...extras].filter((ability) => ability.moment === "boost" && isOpen(ability, situation));

function joiners(situation: Situation, abilities: readonly HeldAbility[]): HeldAbility[] {
  // A boost that is ticked with no use left is kept, so that paying for it refuses the action.
  const ticked = (ability: HeldAbility) => situation.switches?.on?.includes(ability.id) && suits(ability, situation);
  return abilities.filter((ability) =>
    ability.moment === "rider" ? isOpen(ability, situation) : ability.moment === "boost" && ticked(ability),
  );
}

/** Whether a boost or rider replaces this action's AP cost. */
export const isPaidFor = (situation: Situation): boolean =>
  joiners({ ...situation, tags: [...situation.tags, PAID] }, situation.self.abilities).some(
    ({ replacesCost }) => replacesCost,
  );

function joinRequirements(joined: readonly HeldAbility[], situation: Situation): Requirement[] {
  const [first, second] = joined.filter(isManoeuvre);
  return [
    first && second && need("cost", false, "TwoManoeuvres", { what: first.name, other: second.name }),
    ...joined.map((ability) => obstacleTo(ability, situation)),
  ];
}

export interface JoinTerms {
  /** The boosts and riders of the weapon. */
  extras?: readonly HeldAbility[];
  /** In place of all the fighter's own. */
  own?: readonly HeldAbility[];
  /** AP beside the action's own, which a manoeuvre does not replace. */
  surcharge?: number;
}

/**
 * Adds the boosts and riders that apply to the situation, pays for them and the action's `ap`, and returns them. A
 * manoeuvre is paid in place of `ap`. A rider that replaces the cost is paid in place of everything, and only the
 * cheapest such is used.
 */
export function joinRoll(
  ctx: Context,
  situation: Situation,
  ap: number,
  { extras = NONE, own = situation.self.abilities, surcharge = 0 }: JoinTerms = {},
): readonly HeldAbility[] {
  const { self, switches } = situation;
  let joined = NONE;
  if (ap + surcharge > 0 && self.fighting) situation.tags = [...situation.tags, PAID];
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
  const priceOf = (ability: HeldAbility) => apCost(ctx, self, ability);
  const isWaiver = (ability: HeldAbility) => ability.replacesCost === true && !isManoeuvre(ability);
  const [waiver] = joined.filter(isWaiver).sort((a, b) => priceOf(a) - priceOf(b));
  if (waiver) joined = joined.filter((ability) => ability === waiver || !isWaiver(ability));
  admit(ctx, joinRequirements(joined, situation));
  let whole = surcharge + (joined.some(isManoeuvre) ? 0 : ap);
  for (const ability of joined) {
    if (ability !== waiver) whole += priceOf(ability);
    spendUses(ctx, self, ability);
    situation.tags = [...situation.tags, ability.slug, ...words(ability.grants)];
    if (!leavesEffect(ability))
      situation.extra = [...(situation.extra ?? []), ...modifiersOf(ability, self, ctx.house)];
  }
  const cost = waiver ? Math.min(whole, priceOf(waiver)) : whole;
  if (self.fighting && cost > 0) payAp(ctx, self, cost + gatherModifiers(newTally(ctx), "cost", situation).total);
  return joined;
}

/** As `joinRoll`, for any other action. A boost or rider joins it only if its `when` names one of the action's tags. */
export function joinAction(ctx: Context, situation: Situation, ap: number): readonly HeldAbility[] {
  const untagged = { ...situation, tags: [] };
  const naming = situation.self.abilities.filter((ability) => joinsRolls(ability) && !holds(ability.when, untagged));
  return joinRoll(ctx, situation, ap, { own: naming });
}

export type TestedRiders = [HeldAbility, TargetOutcome[]][];

/** Whether an ability does anything but damage to the targets that are hit. */
export const hasOnHitEffect = (ability: HeldAbility): boolean =>
  Boolean(ability.results?.length) ||
  Boolean(ability.healing ?? ability.procedure ?? ability.control) ||
  leavesEffect(ability);

const doesMore = (ability: HeldAbility) => Boolean(ability.damage) || hasOnHitEffect(ability);

/**
 * The resist rolls that joined abilities force on those who were hit. They come before the damage dice. `tags` say what
 * the roll was and how it went, for `only` to name.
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
    const targets = reached.filter(
      (other) => holds(ability.only, { self: user, other, tags }) && !isSpentOn(ability, other),
    );
    spendOn(ctx, ability, targets);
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
