// Changes made by hand: a token bar, a sheet's field, the token HUD or a macro.
import type { Adjustment } from "../../../table/engine/changes.ts";
import { changePool, setStacks } from "../changes.ts";
import { impose } from "../conditions/afflict.ts";
import { isCondition } from "../conditions/conditions.ts";
import { cure } from "../conditions/cure.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { changeWounds } from "../wounds/collapse.ts";

export function adjust(ctx: Context, fighter: Fighter, { key, delta, to }: Omit<Adjustment, "group">): void {
  if (key === "wounds") changeWounds(ctx, fighter, { delta, to });
  else if (key === "ap" || key === "essence") changePool(ctx, fighter, key, { delta, to });
  if (!isCondition(key)) return;
  if (delta > 0) impose(ctx, fighter, key, delta);
  else if (to === undefined) cure(ctx, fighter, key, -delta);
  if (to !== undefined) setStacks(ctx, fighter, key, to);
}

export function dismiss(ctx: Context, fighter: Fighter, id: string): void {
  endEffects(ctx, fighter, (effect) => effect.id === id);
}
