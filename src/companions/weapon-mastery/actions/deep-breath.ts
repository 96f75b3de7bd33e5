// The Deep Breath course. The purse and the courses are counters, so that Undo gives the coin back.
import { shift } from "../../../table/engine/changes.ts";
import { counterOf } from "../../../table/engine/state.ts";
import { breathOf } from "../rules/breath.ts";
import { need, addNote } from "../rules/fighter.ts";
import { windOf } from "../rules/form.ts";
import { toTrain } from "../rules/requirements.ts";
import type { NamedAction } from "./named.ts";

export const SILVER = "silver";
export const COURSE = { price: 1000, weeks: 4, gain: 2 };

export const DEEP_BREATH: NamedAction = {
  requires({ actor }) {
    const [{ price }, left] = [COURSE, counterOf(actor, SILVER)];
    return [...toTrain(actor), need("cost", actor, left >= price, "silver", { price, left })];
  },
  play(run, { actor: who }) {
    const [{ price, weeks, gain }, left] = [COURSE, counterOf(who, SILVER)];
    const paid = Math.min(price, left);
    shift(run, who, "counters", SILVER, -paid, { kind: "cost" });
    shift(run, who, "counters", "deepBreath", 1);
    if (windOf(who) === "fresh") shift(run, who, "pools", "cb", gain, { limit: breathOf(who) + gain });
    addNote(run, who, "deepBreath", { weeks, paid, gain });
  },
};
