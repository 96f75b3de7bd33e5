// Abilities that join an attack, cast or test: boosts that are ticked, and riders that join by themselves.
import type { Requirement } from "../../../table/engine/gate.ts";
import { reportHeading } from "../../../table/engine/run.ts";
import { payAp, removeEffect, apRequirement } from "../changes.ts";
import { gatherModifiers, holds, modifiersOf, type Situation } from "../character/stats.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import { effectOf, type Fighter } from "../fighter.ts";
import { freeOf, need } from "../requirements.ts";
import { type HeldAbility, leavesEffect, words } from "./ability.ts";
import { hasUse, isSpentOn, spendOn, spendUses, usesRequirement, usesRequirements } from "./costs.ts";
import { apCost, HELD } from "./price.ts";
import { deliver } from "./deliver.ts";
import { isTagged } from "./nature.ts";
import { type TargetOutcome, testTargets } from "./outcomes.ts";
import { Tally } from "../../../table/engine/modifiers.ts";
import { skillRequirement } from "../checks/tests.ts";

const PAID = "paid";
/** The tag of a roll that succeeded, even if it affected no target. */
export const SUCCEEDED = "succeeded";

/** Out of turn, an attack or cast is either the held action or a Snap. */
export function timing(fighter: Fighter, name: string): "held" | "snap" | undefined {
  if (!fighter.fighting || fighter.active) return undefined;
  const held = effectOf(fighter, HELD);
  return !held || (held.about && held.about !== name) ? "snap" : "held";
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

function joiners(situation: Situation, abilities: readonly HeldAbility[]): HeldAbility[] {
  // A boost that is ticked with no use left is kept, so that the gate refuses the action.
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

/** An action before any boost or rider has joined it. The gate and the rule both work from this. */
export interface Declared {
  situation: Situation;
  ap: number;
  /** AP beside the action's own, which a manoeuvre does not replace. */
  surcharge?: number;
  /** The ability whose uses it spends. */
  ability?: HeldAbility;
  /** The boosts and riders that may join it. By default they are the fighter's own. */
  candidates?: readonly HeldAbility[];
}

function withPaidTag({ situation: { self, other, tags, switches, extra }, ap, surcharge = 0 }: Declared): Situation {
  return { self, other, tags: ap + surcharge > 0 && self.fighting ? [...tags, PAID] : tags, switches, extra };
}

/**
 * The boosts and riders that join, the situation with their tags and modifiers, and the whole AP. A manoeuvre is paid in
 * place of `ap`. A rider that replaces the cost is paid in place of everything, and only the cheapest such is used.
 */
function price(ctx: Context, declared: Declared) {
  const situation = withPaidTag(declared);
  const { self } = situation;
  const { ap, surcharge = 0, candidates = self.abilities } = declared;
  const priceOf = (ability: HeldAbility) => apCost(ctx, self, ability);
  const isWaiver = (ability: HeldAbility) => ability.replacesCost === true && !isManoeuvre(ability);
  const all = joiners(situation, candidates);
  const waiver = all.some(isWaiver) ? all.filter(isWaiver).sort((a, b) => priceOf(a) - priceOf(b))[0] : undefined;
  const joined = waiver ? all.filter((ability) => ability === waiver || !isWaiver(ability)) : all;
  let whole = surcharge + (joined.some(isManoeuvre) ? 0 : ap);
  for (const ability of joined) {
    if (ability !== waiver) whole += priceOf(ability);
    situation.tags = [...situation.tags, ability.slug, ...words(ability.grants)];
    if (!leavesEffect(ability))
      situation.extra = [...(situation.extra ?? []), ...modifiersOf(ability, self, ctx.house)];
  }
  const cost = waiver ? Math.min(whole, priceOf(waiver)) : whole;
  return { joined, situation, ap: cost > 0 ? gatherModifiers(new Tally(false), "cost", situation).total + cost : 0 };
}

/** What it takes to pay for an action and all that joins it. */
export function priceRequirements(ctx: Context, declared: Declared): Requirement[] {
  const { joined, situation, ap } = price(ctx, declared);
  const { self, other } = situation;
  const { ability: own } = declared;
  if (joined.length === 0) return [own && usesRequirement(self, own), apRequirement(self, ap)];
  const [first, second] = joined.filter(isManoeuvre);
  return [
    first && second && need("cost", false, "TwoManoeuvres", { what: first.name, other: second.name }),
    ...joined.map((ability) => obstacleTo(ability, situation)),
    ...usesRequirements(self, own ? [own, ...joined] : joined),
    apRequirement(self, ap),
    ...joined.map((ability) => skillRequirement(ctx, self, ability, other ? [other] : [])),
  ];
}

/** Lists the boosts that could be ticked. */
function offerBoosts({ run }: Context, declared: Declared): void {
  const situation = withPaidTag(declared);
  const { self, switches } = situation;
  const parts = (declared.candidates ?? self.abilities)
    .filter((ability) => ability.moment === "boost" && isOpen(ability, situation))
    .map(({ id, name }) => ({ id, label: name, value: 0, off: !switches?.on?.includes(id) }));
  if (switches && parts.length > 0) run.lines?.push({ type: "choices", who: self.uuid, parts });
}

/** Adds the boosts and riders to the action's situation, pays for them and for it, and returns them. */
export function joinRoll(ctx: Context, declared: Declared): readonly HeldAbility[] {
  if (ctx.run.lines) offerBoosts(ctx, declared);
  const { joined, situation, ap } = price(ctx, declared);
  const { self, tags, extra } = situation;
  declared.situation.tags = tags;
  declared.situation.extra = extra;
  if (tags.includes(HELD)) removeEffect(ctx, self, HELD, "cost");
  for (const ability of joined) spendUses(ctx, self, ability);
  payAp(ctx, self, ap);
  if (declared.ability) spendUses(ctx, self, declared.ability);
  return joined;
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
    if (targets.length > 0 && ability.moment !== "action") reportHeading(ctx.run, user, ability.name);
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
