import { note } from "../../../table/engine/run.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { giveEffect } from "../changes.ts";
import { statOf } from "../character/stats.ts";
import type { Context } from "../context.ts";

/** A rider takes the size and speed of the steed that they target. With none they are only mounted. */
export function mount(ctx: Context, use: AbilityUse): boolean {
  const { user, ability, targets } = use;
  const steed = targets.find((one) => one !== user);
  if (!steed) return resolveAbility(ctx, use);
  const { slug: id, name: label, img } = ability;
  const value = statOf("movement", steed) - statOf("movement", user);
  const modifiers = [{ id, label: steed.name, stat: "movement" as const, value }];
  giveEffect(ctx, user, {
    id,
    label,
    img,
    note: steed.name,
    size: steed.size,
    modifiers,
    traits: ["mounted"],
    until: "dismissed",
  });
  note(ctx.run, user, "IRONTITHE.Camp.Mounts", { name: steed.name });
  return true;
}
