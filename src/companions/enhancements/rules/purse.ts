// Money. It is kept in a counter, as silver, so that Undo gives it back.
import { setCounter, shift } from "../../../table/engine/changes.ts";
import { counterOf } from "../../../table/engine/state.ts";
import { type Context, addNote } from "./context.ts";
import { actionSpec } from "./action.ts";
import type { Fighter } from "./fighter.ts";

const PURSE = "purse";
export const SILVER_PER_GOLD = 10;

export const goldOf = (who: Fighter): number => counterOf(who, PURSE) / SILVER_PER_GOLD;

/** A purse that falls short stops nothing, as the table may keep its money elsewhere. */
export function spendGold(ctx: Context, gold: number): void {
  const { run, actor } = ctx;
  const price = Math.round(gold * SILVER_PER_GOLD);
  const paid = Math.min(price, counterOf(actor, PURSE));
  shift(run, actor, "counters", PURSE, -paid);
  if (paid > 0) addNote(ctx, actor, "pays", { gold: paid / SILVER_PER_GOLD });
  if (paid < price) addNote(ctx, actor, "owes", { gold: (price - paid) / SILVER_PER_GOLD });
}

/** Sets what the purse holds. */
export const purse = actionSpec({
  inputs: { gold: 0, silver: 0 },
  plain: true,
  quiet: true,
  play: ({ run, actor }, { gold, silver }) => setCounter(run, actor, PURSE, gold * SILVER_PER_GOLD + silver),
});
