import { oneByOne } from "../encounters/one-by-one.ts";
import type { TurnOrder } from "../encounters/turn-order.ts";
import { gameOf } from "./loader.ts";
import { participantOf } from "./participants.ts";

export async function orderFor(type: string): Promise<TurnOrder> {
  const rules = await gameOf(type);
  const { turns } = rules;
  return oneByOne(type, {
    ...turns,
    rankOf(subject) {
      const who = participantOf(rules, subject);
      return { place: turns.place(who), out: turns.isOut(who), row: turns.row(who) };
    },
  });
}
