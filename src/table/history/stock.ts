// The quantities of items. An item is written before its actor, and notes in the same update how far it has run ahead
// of which revision of the history. So if the executor is lost in between, the next can tell, and spends nothing twice.
import { actorModelOf } from "../actor-model.ts";
import { isFields } from "../engine/input.ts";
import { SYSTEM } from "../system.ts";
import type { ChangeKind, Target } from "./kind.ts";
import { revisionOf } from "./store.ts";

type Holder = Actor.Implementation;
type Stocked = Item.Implementation & { system: { slug?: string; renamed?: boolean; quantity?: number } };

const stocked = (actor: Holder) =>
  (actor.items.contents as Stocked[]).filter(({ system }) => system.quantity !== undefined);

const itemAt = (actor: Holder, id: string) => stocked(actor).find((item) => item.id === id);

/** A copy of the item, here or in other hands, has no part in it. */
function leadOf(actor: Holder, item: Item.Implementation | undefined): { card: unknown; by: number } | undefined {
  const note: unknown = item && foundry.utils.getProperty(item, `flags.${SYSTEM}.ahead`);
  const holds = isFields(note) && note.item === item?.uuid && note.of === revisionOf(actor);
  return holds && typeof note.by === "number" ? { card: note.card, by: note.by } : undefined;
}

/** The ids of the items that were written for this card, though their actor was not. */
export const unreceipted = (actor: Holder, card: string): Set<string | null> =>
  new Set(stocked(actor).flatMap((item) => (leadOf(actor, item)?.card === card ? [item.id] : [])));

function quantityOf(actor: Holder, id: string): number {
  const item = itemAt(actor, id);
  return Math.max(0, (item?.system.quantity ?? 0) - (leadOf(actor, item)?.by ?? 0));
}

/** The keepsake is the data of an item that was given away whole. */
async function write({ actor, id, value, card, keepsake, postings }: Target): Promise<void> {
  const quantity = Number(value);
  const ahead = { item: `${actor.uuid}.Item.${id}`, of: revisionOf(actor), card, by: quantity - quantityOf(actor, id) };
  const changes = { _id: id, system: { quantity }, flags: { [SYSTEM]: { ahead } } };
  if (actor.items.has(id)) {
    await actor.updateEmbeddedDocuments("Item", [changes as Item.UpdateData]);
    return;
  }
  const slug = postings.find(({ key }) => key !== id)?.key ?? id;
  const data = isFields(keepsake) ? foundry.utils.deepClone(keepsake) : await actorModelOf(actor)?.findStock(slug);
  if (!data) return;
  await actor.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(data, changes) as Item.CreateData], {
    keepId: true,
  });
}

export const STOCK: ChangeKind = {
  find: (actor, key) =>
    stocked(actor).find(({ id, system }) => id === key || (system.slug === key && !system.renamed))?.id ??
    (/^[a-zA-Z0-9]{16}$/.test(key) && /[A-Z]/.test(key) ? key : foundry.utils.randomID()),
  watched: (actor) => stocked(actor).flatMap((item) => (leadOf(actor, item) ? (item.id ?? []) : [])),
  read: quantityOf,
  plan(target) {
    const isThere = target.value === (itemAt(target.actor, target.id)?.system.quantity ?? 0);
    return isThere ? undefined : { write: () => write(target), keepsake: target.keepsake };
  },
};
