// What each task asks of the one who does it: a fit state, free limbs, reach and time.
import { SQUARE_FEET } from "../../../../table/engine/geometry/grid.ts";
import { type ActionSpec, actionSpec, type Inputs } from "../action.ts";
import { atLeisure, atMost, need, reaching } from "../context.ts";
import { isDown, type Limbs, untied } from "../fighter.ts";
import { able, beginAction, delay, MINUTE, takeTime } from "../time.ts";

export interface Demands {
  limbs?: Limbs[];
  /** It is done to one creature, within arm's reach. */
  touch?: boolean;
  /** Without one it takes no time, keeps its own, or is part of a Move. A `long` one cannot be done in an encounter. */
  time?: "standard" | "minute" | "long";
}

export const ANY_TIME: Demands = {};
export const AT_LEISURE: Demands = { time: "long" };
export const QUICK_WORK: Demands = { limbs: ["hands"], time: "standard" };
export const QUICK_TOUCH: Demands = { ...QUICK_WORK, touch: true };
export const LONG_WORK: Demands = { limbs: ["hands"], time: "long" };

export function task<const I extends Inputs>({ limbs = [], touch, time }: Demands, spec: ActionSpec<I>): ActionSpec {
  return actionSpec<I>({
    ...spec,
    timed: time === "standard",
    requires: (ctx, values) => [
      need("state", ctx, !isDown(ctx.actor), "down"),
      ...able(ctx),
      ...untied(ctx.actor, ...limbs),
      time === "long" && atLeisure(ctx),
      ...(touch ? [atMost(ctx, 1), ...reaching(ctx, SQUARE_FEET)] : []),
      ...(spec.requires?.(ctx, values) ?? []),
    ],
    play(ctx, values) {
      if (time) beginAction(ctx);
      const success = spec.play(ctx, values);
      if (time === "standard") takeTime(ctx, time);
      if (time === "minute") delay(ctx, ctx.actor, MINUTE);
      return success;
    },
  });
}
