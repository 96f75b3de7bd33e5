// The quantities of items. An item is written before its actor, and notes in the same update how far it has run ahead
// of which revision of the history. So if the executor is lost in between, the next can tell, and spends nothing twice.
import { actorModelOf } from "../actor-model.ts";
import { isDocumentId, isFields } from "../engine/input.ts";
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
export const itemsWrittenAhead = (actor: Holder, card: string): Set<string | null> =>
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
  const kept = keepsake ?? postings.findLast(({ goods }) => goods)?.goods;
  const data = isFields(kept) ? foundry.utils.deepClone(kept) : await actorModelOf(actor)?.findStock(slug);
  if (!data) return;
  await actor.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(data, changes) as Item.CreateData], {
    keepId: true,
  });
}

/** What is used up stays on the sheet at 0. What was traded away, or came by a trade that is now undone, does not. */
function isTradedAway(item: Item.Implementation, { value, postings }: Target): boolean {
  const last = postings.at(-1);
  return value === 0 && (last ? last.exact : foundry.utils.getProperty(item, `flags.${SYSTEM}.traded`)) === true;
}

export const STOCK: ChangeKind = {
  find: (actor, key) =>
    stocked(actor).find(({ id, system }) => id === key || (system.slug === key && !system.renamed))?.id ??
    (isDocumentId(key) && /[A-Z]/.test(key) ? key : foundry.utils.randomID()),
  watched: (actor) => stocked(actor).flatMap((item) => (leadOf(actor, item) ? (item.id ?? []) : [])),
  read: quantityOf,
  plan(target) {
    const item = itemAt(target.actor, target.id);
    const due = target.value === (item?.system.quantity ?? 0) ? undefined : () => write(target);
    if (item && isTradedAway(item, target))
      return { write: due, keepsake: item.toObject(), sweep: () => item.delete() };
    return due && { write: due, keepsake: target.keepsake };
  },
};
