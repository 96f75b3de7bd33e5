// What an ability leaves on the map. A zone or a summons is part of a timed effect on its user, so it goes with its
// duration, its upkeep or Undo as any effect does, and the map only follows.
import { type Requirement, requirementsUnder } from "../../../table/engine/gate.ts";
import { note } from "../../../table/engine/run.ts";
import { giveEffect, shiftCounter } from "../changes.ts";
import { expiryAfter, linkTo } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, type LeftOnMap, type TimedEffect } from "../fighter.ts";
import type { HeldAbility } from "./ability.ts";
import type { AbilityUse, AimedSite } from "./use.ts";

const need = requirementsUnder("IRONTITHE.Map.Refusal");

/** The most creatures that one result places. */
export const MOST_SUMMONED = 12;

/** Adds to the effect that sustains the ability, or else gives the user one of its own. Returns that effect's tie. */
function place(ctx: Context, { user, ability, link, extended = 0 }: AbilityUse, part: Partial<LeftOnMap>): string {
  const { slug, name: label, img, turns, until, magical } = ability;
  shiftCounter(ctx, user, "placed", 1);
  const serial = counterOf(user, "placed");
  const term = turns && !until ? expiryAfter(user, turns + extended) : { until: until ?? "encounter" };
  const sustaining = user.effects.find(({ id }) => linkTo(user, id) === link);
  const effect: TimedEffect = sustaining ?? { id: `placed-${slug}-${serial}`, label, img, magical, ...term };
  const summons = [...(effect.placed?.summons ?? []), ...(part.summons ?? [])];
  giveEffect(ctx, user, { ...effect, placed: { by: user.uuid, serial, ...effect.placed, ...part, summons } });
  return linkTo(user, effect.id);
}

export const leavesZone = ({ ability, options }: Pick<AbilityUse, "ability" | "options">): boolean =>
  ability.zone === true && options?.site?.lasting === true;

/** Returns the zone's tie. */
export function placeZone(ctx: Context, use: AbilityUse): string {
  const { user, ability, options, cast } = use;
  note(ctx.run, user, "IRONTITHE.Map.Note.zone", { what: ability.name });
  return place(ctx, use, { site: options?.site, zone: { ability, cast } });
}

export function summon(ctx: Context, use: AbilityUse, creature: string, wanted: number): void {
  const count = Math.min(wanted, MOST_SUMMONED);
  if (count <= 0) return;
  note(ctx.run, use.user, "IRONTITHE.Map.Note.summons", {
    count,
    what: use.options?.creatures?.[creature] ?? creature,
  });
  place(ctx, use, { site: use.options?.site, summons: Array.from({ length: count }, () => creature) });
}

/** As with a target, range counts only in an encounter. */
export function siteRequirements(user: Fighter, { name: what, range }: HeldAbility, site?: AimedSite): Requirement[] {
  if (!site) return [];
  const { feet, walled } = site;
  return [
    user.fighting && range !== undefined && need("reach", feet <= range, "PointOutOfRange", { feet, range, what }),
    need("reach", !walled, "PointWalled", { what }),
  ];
}
