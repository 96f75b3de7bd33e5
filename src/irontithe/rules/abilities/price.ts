// What an ability costs in AP. Paying is in costs.ts.
import { statOf, valueOf } from "../character/stats.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import type { HeldAbility } from "./ability.ts";
import { tagsOf } from "./use.ts";

export const REACTION = "reaction";

/** The effect of an action that is paid for and held. */
export const HELD = "held";

export function apCost(ctx: Pick<Context, "house">, user: Fighter, ability: HeldAbility): number {
  const listed = valueOf(ability.ap, user, ctx.house, ability.points);
  return listed > 0 ? Math.max(0, listed + statOf("cost", user, tagsOf(ability))) : 0;
}
