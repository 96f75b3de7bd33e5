import { oneByOne } from "../encounters/one-by-one.ts";
import type { TurnOrder } from "../encounters/turn-order.ts";
import { rulesOf } from "./loader.ts";

export async function orderFor(type: string): Promise<TurnOrder> {
  const rules = await rulesOf(type);
  const turns = rules.turnOrder;
  if (!turns) throw new Error(`${type} has no order of turns.`);
  return oneByOne(type, {
    ...turns,
    rankOf(subject) {
      const who = rules.participantOf(subject);
      return { place: turns.place(who), out: turns.isOut(who), row: turns.row(who) };
    },
  });
}
