// What an ability does once it is tested: its damage, healing, results and timed effect.
import { note } from "../../../table/engine/run.ts";
import { giveEffect, shiftCounter, writeCounter } from "../changes.ts";
import { modifiersOf } from "../character/stats.ts";
import { newTally } from "../checks/dice.ts";
import { CONTROLLED } from "../checks/tests.ts";
import { HIDDEN } from "../combat/hiding.ts";
import { expiryAfter } from "../conditions/effects.ts";
import { isImmuneToDamage } from "../conditions/immunity.ts";
import type { Context } from "../context.ts";
import type { Fighter, TimedEffect } from "../fighter.ts";
import { dealDamage, dealHealing, type Payload } from "../wounds/damage.ts";
import { leavesEffect, words } from "./ability.ts";
import { isTagged } from "./nature.ts";
import { landedOn, type TargetOutcome, testTargets } from "./outcomes.ts";
import { applyResults } from "./results.ts";
import { type AbilityUse, tagsOf } from "./use.ts";
import { flameOf } from "./light.ts";
import { leavesZone, placeZone } from "./placing.ts";

/** A zone's modifiers hold while their bearer is inside, unless they have turns of their own. */
function termIn({ zone, ability }: AbilityUse): Partial<TimedEffect> | undefined {
  if (ability.zone && ability.turns && ability.until) return { until: undefined };
  return zone ? { until: undefined, ends: undefined, link: zone, inside: zone } : undefined;
}

/** A light that its holder has lit with an ability of their own goes out if they lose that ability. */
function glowOf(use: AbilityUse, target: Fighter): Partial<TimedEffect> | undefined {
  const { light, darkvision, id, consumes, moment, turns, until } = use.ability;
  if (!light) return darkvision ? { darkvision } : undefined;
  const [flame, isOwn] = [flameOf(use), target === use.user && moment === "action" && !use.cast && !consumes];
  const lasts = (flame ?? isOwn) && !(turns ?? until ?? use.link);
  return { light, darkvision, flame, about: isOwn ? id : undefined, ...(lasts && { until: "dismissed" }) };
}

function giveTimedEffect(ctx: Context, use: AbilityUse, target: Fighter): void {
  const { user, ability, extended = 0, link, blow } = use;
  const glow = glowOf(use, target);
  const modifiers = modifiersOf(ability, user, ctx.house);
  const traits = [...words(ability.grants)];
  if (modifiers.length + traits.length === 0 && !glow) return;
  const { slug: id, name: label, img, turns, magical } = ability;
  const clock = turns ? expiryAfter(target, turns + extended) : undefined;
  // A turn that has only just started counts as the extra one.
  if (clock && isTagged(ability, "extra-turn") && !blow?.tick) clock.late = true;
  const from = traits.length > 0 && target !== user ? user.uuid : undefined;
  const until = ability.until ?? (clock || link ? undefined : "encounter");
  const hides = id === HIDDEN || traits.includes(HIDDEN);
  const amount = hides ? user.stealthTotal : undefined;
  giveEffect(ctx, target, {
    id,
    label,
    img,
    modifiers,
    traits,
    until,
    link,
    magical,
    from,
    amount,
    ...clock,
    ...glow,
    ...termIn(use),
  });
  if (hides) shiftCounter(ctx, target, "hidings", 1);
  note(ctx.run, target, "IRONTITHE.Note.gains", { what: label });
}

/** A spell passes `enhanced`, which gives its damage or healing with the cast's enhancements. */
export function deliver(
  ctx: Context,
  given: AbilityUse,
  landings: readonly TargetOutcome[],
  enhanced?: (formula: string) => Payload,
): void {
  const isFailed = given.ability.test === "dv" && landings.some(({ success }) => !success);
  const use = leavesZone(given) && !isFailed ? { ...given, zone: placeZone(ctx, given) } : given;
  const { user, ability, options, extra, riding } = use;
  const { name: label, points: rank, magical, bypass, damage, healing } = ability;
  const situation = { self: user, tags: ["ability", ...tagsOf(ability)], switches: options, extra };
  const payload =
    enhanced ??
    ((formula: string): Payload => ({ formula, label, rank, situation, sum: newTally(ctx), magical, bypass }));
  const landed = landings.filter(({ success }) => success);
  const struck = ability.resist === "half" || ability.resist === "effects" ? landings : landed;
  const harmed = struck.filter(({ target }) => !isImmuneToDamage(ability, target));
  // An attack's own damage has been dealt by the attack.
  const dealt =
    damage && ability.test !== "attack" && harmed.length > 0
      ? dealDamage(ctx, payload(damage), harmed)
      : (use.dealt ?? 0);
  if (healing && landed.length > 0) dealHealing(ctx, payload(healing), landed);
  if (ability.results) applyResults(ctx, dealt === (use.dealt ?? 0) ? use : { ...use, dealt }, landings);
  const strikes = ability.results?.some((result) => result.do === "strike");
  for (const { target } of landed) {
    if ((!riding || leavesEffect(ability)) && !strikes) giveTimedEffect(ctx, use, target);
    if (ability.control) writeCounter(ctx, target, CONTROLLED, 1);
    if (riding && ability.procedure) ctx.nested.playProcedure(ctx, { ...use, targets: [target] }, ability.procedure);
  }
}

/** Returns the targets on whom the ability succeeded. */
export function testAndDeliver(ctx: Context, use: AbilityUse): Fighter[] {
  const landings = testTargets(ctx, use);
  deliver(ctx, use, landings);
  return landedOn(landings);
}

/** Carries out an ability that is already paid for. Returns whether it succeeded on anyone. */
export const resolveAbility = (ctx: Context, use: AbilityUse): boolean => testAndDeliver(ctx, use).length > 0;
