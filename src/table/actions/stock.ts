// Writes a card's changes to the quantities of items. An item is written before its actor, and notes in the same update
// what the card has done to it. So if the executor is lost in between, the next can tell, and spends nothing twice.
import { actorModelOf, receiptOn } from "../actor-model.ts";
import type { Posting } from "../engine/ledger.ts";
import { SYSTEM } from "../system.ts";

type Holder = Actor.Implementation;
type Stocked = Item.Implementation & { system: { slug?: string; quantity?: number } };

interface Note {
  card: string;
  /** A copy of the item in other hands has no part in the card. */
  holder: string | null;
  key: string;
  net: number;
}

const KEPT_NOTES = 5;

function notesOn(item: Item.Implementation): Note[] {
  const notes = foundry.utils.getProperty(item, `flags.${SYSTEM}.spent`);
  return Array.isArray(notes) ? (notes as (Note | null)[]).filter((note) => note !== null) : [];
}

const netOf = (postings: readonly Posting[], key: string) =>
  postings.reduce((sum, posting) => sum + (posting.group === "stock" && posting.key === key ? posting.real : 0), 0);

export function stockOf(actor: Holder, key: string): Stocked | undefined {
  const items = actor.items.contents as Stocked[];
  return items.find(({ id, system }) => system.quantity !== undefined && (id === key || system.slug === key));
}

/** By how much each of an actor's items has changed for this card beyond what the actor's receipt says. */
export function unreceipted(actor: Holder, card: string): Map<string, number> {
  const postings = receiptOn(actor, card)?.postings ?? [];
  const notes = actor.items.contents.flatMap((item) =>
    notesOn(item).filter(
      (note) => note.card === card && note.holder === actor.uuid && stockOf(actor, note.key) === item,
    ),
  );
  return new Map(notes.map(({ key, net }) => [key, net - netOf(postings, key)] as const).filter(([, by]) => by));
}

export async function writeStock(
  actor: Holder,
  card: string,
  stock: Record<string, number>,
  postings: readonly Posting[],
): Promise<void> {
  for (const [key, quantity] of Object.entries(stock)) {
    const item = stockOf(actor, key);
    if (quantity === (item?.system.quantity ?? 0)) continue;
    const earlier = item ? notesOn(item).filter((note) => note.card !== card) : [];
    const spent = [...earlier, { card, holder: actor.uuid, key, net: netOf(postings, key) }].slice(-KEPT_NOTES);
    const changes = { system: { quantity }, flags: { [SYSTEM]: { spent } } };
    const data = item ? undefined : await actorModelOf(actor)?.findStock(key);
    if (data)
      await actor.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(data, changes) as Item.CreateData]);
    else await item?.update(changes as Item.UpdateData);
  }
}
