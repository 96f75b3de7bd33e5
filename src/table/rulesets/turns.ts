import type { Order } from "../encounters/order.ts";
import type { Subject } from "../subjects.ts";
import { gameOf } from "./loader.ts";
import { participantOf } from "./participants.ts";

export async function orderFor(type: string): Promise<Order> {
  const rules = await gameOf(type);
  const { turns } = rules;
  return {
    ticks: turns.ticks ?? false,
    roundAt: (place) => turns.roundAt?.(place) ?? 1,
    standingOf(subject: Subject) {
      const who = participantOf(rules, subject);
      return { place: turns.place(who), out: turns.isOut(who), row: turns.row(who) };
    },
  };
}
