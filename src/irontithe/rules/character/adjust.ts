// Changes made by hand: a token bar, a sheet's field, the token HUD or a macro.
import { shiftPool } from "../changes.ts";
import { impose } from "../conditions/afflict.ts";
import { type Condition, isCondition } from "../conditions/conditions.ts";
import { cure } from "../conditions/cure.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { type Fighter, stacksOf } from "../fighter.ts";
import type { POOLS } from "../terms.ts";
import { collapse, revive } from "../wounds/collapse.ts";
import { isDown, isUnsettled } from "../wounds/fallen.ts";
import { shiftWounds } from "../wounds/wounds.ts";

export interface Adjustment {
  key: (typeof POOLS)[number] | Condition;
  value: number;
  /** The value is added, not set. */
  relative?: boolean;
}

export function adjust(ctx: Context, fighter: Fighter, { key, value, relative }: Adjustment): void {
  const delta = relative ? value : value - (isCondition(key) ? stacksOf(fighter, key) : (fighter.pools[key] ?? 0));
  if (key === "wounds") shiftWounds(ctx, fighter, delta);
  else if (!isCondition(key)) shiftPool(ctx, fighter, key, delta);
  else if (delta > 0) impose(ctx, fighter, key, delta);
  else cure(ctx, fighter, key, -delta);
}

export function dismiss(ctx: Context, fighter: Fighter, id: string): void {
  endEffects(ctx, fighter, (effect) => effect.id === id);
}

export function settle(ctx: Context, fighter: Fighter): void {
  if (!isUnsettled(fighter)) return;
  if (isDown(fighter)) collapse(ctx, fighter);
  else revive(ctx, fighter);
}
