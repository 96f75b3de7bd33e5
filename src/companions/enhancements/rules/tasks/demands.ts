// What each task asks of the one who does it: a fit state, free limbs, reach and time.
import type { ActionSpec } from "../action.ts";
import { atLeisure, atMost, need, reaching } from "../context.ts";
import { isDown, type Limbs, untied } from "../fighter.ts";
import { SQUARE } from "../ground.ts";
import { able, beginAction, delay, MINUTE, takeTime } from "../time.ts";

interface Demands {
  limbs?: Limbs[];
  /** It is done to one creature, within arm's reach. */
  touch?: boolean;
  /** Without one it takes no time, keeps its own, or is part of a Move. A `long` one cannot be done in an encounter. */
  time?: "standard" | "minute" | "long";
}

const ON_FOOT: Demands = { limbs: ["feet"] };
const WHOLE_BODY: Demands = { limbs: ["hands", "feet"] };
const QUICK_WORK: Demands = { limbs: ["hands"], time: "standard" };
const LONG_WORK: Demands = { limbs: ["hands"], time: "long" };

const DEMANDS: Partial<Record<string, Demands>> = {
  balance: ON_FOOT,
  longJump: ON_FOOT,
  highJump: ON_FOOT,
  run: ON_FOOT,
  climb: WHOLE_BODY,
  swim: WHOLE_BODY,
  craft: LONG_WORK,
  rumours: { time: "long" },
  influence: { time: "long" },
  firstAid: { ...QUICK_WORK, touch: true },
  haltBleeding: { ...QUICK_WORK, touch: true },
  treatPoison: { limbs: ["hands"], touch: true, time: "minute" },
  restoreHp: { ...LONG_WORK, touch: true },
  treatImpairment: { ...LONG_WORK, touch: true },
  care: LONG_WORK,
  knot: QUICK_WORK,
  hook: QUICK_WORK,
  bind: { ...QUICK_WORK, touch: true },
  sabotage: LONG_WORK,
  construct: LONG_WORK,
  repair: LONG_WORK,
};

/** A fall is not chosen, so it demands nothing. */
export function withDemands(name: string, task: ActionSpec): ActionSpec {
  if (name === "fall") return task;
  const { limbs = [], touch, time } = DEMANDS[name] ?? {};
  return {
    ...task,
    timed: time === "standard",
    requires: (ctx, values) => [
      need("state", ctx, !isDown(ctx.actor), "down"),
      ...able(ctx),
      ...untied(ctx.actor, ...limbs),
      time === "long" && atLeisure(ctx),
      ...(touch ? [atMost(ctx, 1), ...reaching(ctx, SQUARE)] : []),
      ...(task.requires?.(ctx, values) ?? []),
    ],
    play(ctx, values) {
      if (time) beginAction(ctx);
      const success = task.play(ctx, values);
      if (time === "standard") takeTime(ctx, time);
      if (time === "minute") delay(ctx, ctx.actor, MINUTE);
      return success;
    },
  };
}
