// A light that burns down by the world's clock. What it has burnt is a counter, so it can be put out and lit again.
import { note } from "../../../table/engine/run.ts";
import { writeCounter } from "../changes.ts";
import { endEffect } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, type TimedEffect } from "../fighter.ts";
import type { HeldAbility } from "./ability.ts";
import type { AbilityUse } from "./use.ts";

const MINUTE = 60;

/** When the light that this use makes will go out. */
export function flameOf({ user, ability: { id, burns }, options }: AbilityUse): TimedEffect["flame"] {
  const now = options?.now;
  if (!burns || now === undefined) return undefined;
  const seconds = burns * MINUTE;
  return { seconds, out: now + seconds - counterOf(user, `burnt:${id}`) };
}

/** The light that its holder has lit with this ability, which using it again puts out. */
export const litBy = (user: Fighter, { id }: HeldAbility): TimedEffect | undefined =>
  user.effects.find(({ light, about }) => light && about === id);

export const isBurntOut = ({ flame }: TimedEffect, now: number): boolean => flame !== undefined && now >= flame.out;

export function putOut(ctx: Context, holder: Fighter, effect: TimedEffect, now = 0): void {
  const { flame, about, label } = effect;
  const isSpent = isBurntOut(effect, now);
  if (flame && about)
    writeCounter(ctx, holder, `burnt:${about}`, isSpent ? 0 : Math.max(0, Math.round(flame.seconds - flame.out + now)));
  if (isSpent) note(ctx.run, holder, "IRONTITHE.Map.Note.burnsOut", { what: label });
  endEffect(ctx, holder, effect);
}
