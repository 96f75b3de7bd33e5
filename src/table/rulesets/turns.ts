// Joins a ruleset's `turnOrder` to the table's encounters.
import { oneByOne } from "../encounters/one-by-one.ts";
import type { TurnOrder } from "../encounters/turn-order.ts";
import { addEffectToRow } from "./launch.ts";
import type { Rules } from "./rules.ts";

export function turnOrderFor(ruleset: string, rules: Rules): TurnOrder {
  const { turnOrder } = rules;
  if (!turnOrder) throw new Error(`The ruleset "${ruleset}" has neither sides nor a turn order.`);
  const order = oneByOne(ruleset, {
    ...turnOrder,
    revisits: "revisit" in turnOrder,
    rankOf(subject) {
      const who = rules.participantOf(subject);
      return { place: turnOrder.place(who), out: turnOrder.isOut(who), row: turnOrder.row(who) };
    },
  });
  return { ...order, tracker: { ...order.tracker, clicks: { addEffect: addEffectToRow } } };
}
