// Turning a spell that has been cast onto another target.
import { note } from "../../../table/engine/run.ts";
import { interrupt } from "../abilities/interrupts.ts";
import type { AbilityUse, Blow } from "../abilities/use.ts";
import { holds } from "../character/stats.ts";
import type { Context } from "../context.ts";
import { feetBetweenFighters, type Fighter } from "../fighter.ts";

export function redirect(_ctx: Context, { blow }: AbilityUse): void {
  if (blow) blow.redirected = true;
}

/**
 * Offers the caster a redirect, and returns the new target if one is chosen. `inRange` holds the UUIDs of those whom it
 * could reach.
 */
export function offerRedirect(
  ctx: Context,
  { user, ability, targets }: AbilityUse,
  tags: readonly string[],
  inRange: readonly string[],
): Fighter | undefined {
  const [first, ...more] = targets;
  if (!first || more.length > 0 || !ability.damage || ability.area) return undefined;
  const others = ctx.participants.filter(
    (other) => other !== first && inRange.includes(other.uuid) && holds(ability.only, { self: user, other, tags: [] }),
  );
  const blow: Blow = { total: 0 };
  if (others.length > 0) interrupt(ctx, "castLanded", user, first, tags, blow);
  if (!blow.redirected) return undefined;
  const options = others.map((other) => {
    const feet = feetBetweenFighters(user, other);
    const hint = feet === undefined ? undefined : { key: "IRONTITHE.Offer.feet", slots: { feet } };
    return { id: other.uuid, label: other.name, hint, primary: true };
  });
  const choice = { name: "redirect", by: user, text: { key: "IRONTITHE.Offer.redirect" }, options };
  const uuid = others.length > 1 ? ctx.run.choose([choice])[1] : others[0]?.uuid;
  const chosen = others.find((other) => other.uuid === uuid);
  if (chosen) note(ctx.run, chosen, "IRONTITHE.Note.redirected");
  return chosen;
}
