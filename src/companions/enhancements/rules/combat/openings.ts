// Steps other than an attack that leave someone open to Quick Stand and Opportunist.
import { hasCondition } from "../../../../table/engine/state.ts";
import { type Context, addNote, setCondition } from "../context.ts";
import { actionSpec } from "../action.ts";
import { type Fighter, isDown } from "../fighter.ts";
import { term } from "../terms.ts";
import { exposures, EXPOSURES, opportunists, seizeOpenings, springs } from "./opportunists.ts";
import { strike } from "./strike.ts";

/** Plays a step, and then any opening that it has left. */
export function exposing<T>(ctx: Context, who: Fighter, step: () => T): T {
  const before = exposures(who);
  const result = step();
  seizeOpenings(ctx, who, before, strike);
  return result;
}

export function knockDown(ctx: Context, who: Fighter, note = "prone"): void {
  exposing(ctx, who, () => {
    setCondition(ctx, who, "prone", true);
    addNote(ctx, who, note);
  });
}

/** Follows a condition that was set by hand. If nobody could react it says nothing, and so posts no card. */
export const opening = actionSpec({
  inputs: { condition: EXPOSURES },
  subject: "condition",
  plain: true,
  play(ctx, { condition }) {
    const { actor } = ctx;
    const open = [...springs(actor, [condition]), ...opportunists(ctx, actor)];
    if (open.length === 0 || isDown(actor) || !hasCondition(actor, condition)) return;
    addNote(ctx, actor, "exposed", { what: term(condition) });
    const others = EXPOSURES.filter((other) => other !== condition);
    seizeOpenings(ctx, actor, others, strike);
  },
});
