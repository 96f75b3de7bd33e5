// What actors' histories say of a card. Only they say what was applied, since a player can edit their own message.
import { actorsWhere } from "../synthetic.ts";
import { type HistoryEntry, type Posting, entriesOfCard, type History } from "../engine/entries.ts";
import type { Stamp } from "../engine/ledger.ts";
import { uuidOf } from "../subjects.ts";
import { oldReceipts } from "./format-1.ts";
import { storedHistory } from "./store.ts";

export interface CardStamp extends Stamp {
  /** When the card was made. */
  at: number;
  /** Nothing has been posted for it yet, so no actor can have forgotten it, whatever that actor claims. */
  fresh?: boolean;
}

/** All that an actor holds of one card. An undone card's is empty, but for the passing of time. */
export interface Receipt {
  postings: Posting[];
}

export const historyOf = (actor: Actor.Implementation): Omit<History, "checkpoint"> | undefined =>
  storedHistory(actor) ?? oldReceipts(actor);

const entriesOn = (actor: Actor.Implementation): readonly HistoryEntry[] => historyOf(actor)?.entries ?? [];

export function receiptOn(actor: Actor.Implementation, id: string): Receipt | undefined {
  const own = entriesOfCard(entriesOn(actor), id);
  return own.length > 0 ? { postings: own.flatMap(({ postings }) => postings) } : undefined;
}

/** Whether an actor may have dropped its entries for this card, so that nobody can tell what was applied. */
export const hasForgotten = (actor: Actor.Implementation, { id, at }: CardStamp): boolean =>
  at <= (historyOf(actor)?.prunedAt ?? 0) && !receiptOn(actor, id);

/** Every actor in the world that holds something of a card, whatever the card now says. */
export function receiptHolders(id: string): { uuid: string; name: string }[] {
  return actorsWhere((actor) => receiptOn(actor, id)?.postings.length, new RegExp(id)).map((actor) => ({
    uuid: uuidOf(actor),
    name: actor.name,
  }));
}
