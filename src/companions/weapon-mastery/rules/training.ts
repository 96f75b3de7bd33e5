// The Deep Breath course. The purse and the courses are counters, so that Undo gives the coin back.
import { shift } from "../../../table/engine/changes.ts";
import { counterOf } from "../../../table/engine/state.ts";
import type { Run } from "../../../table/engine/run.ts";
import { breathOf } from "./breath.ts";
import { type Fighter, tell } from "./fighter.ts";
import { windOf } from "./form.ts";

export const SILVER = "silver";
export const COURSE = { price: 1000, weeks: 4, gain: 2 };

export function deepBreath(run: Run, who: Fighter): void {
  const [{ price, weeks, gain }, left] = [COURSE, counterOf(who, SILVER)];
  const paid = Math.min(price, left);
  shift(run, who, "counters", SILVER, -paid, { kind: "cost" });
  shift(run, who, "counters", "deepBreath", 1);
  if (windOf(who) === "fresh") shift(run, who, "pools", "cb", gain, { limit: breathOf(who) + gain });
  tell(run, who, "deepBreath", { weeks, paid, gain });
}
