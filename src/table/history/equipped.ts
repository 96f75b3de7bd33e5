// Whether an item is equipped, as a kind of change: an attack that swaps weapons is undone with the swap.
import type { ChangeKind } from "./kind.ts";

const read = (actor: Actor.Implementation, id: string) =>
  Number(foundry.utils.getProperty(actor.items.get(id) ?? {}, "system.equipped") === true);

export const EQUIPPED: ChangeKind = {
  read,
  plan({ actor, id, value }) {
    if (!actor.items.has(id) || value === read(actor, id)) return undefined;
    const changes = { _id: id, system: { equipped: value === 1 } };
    return { write: () => actor.updateEmbeddedDocuments("Item", [changes as Item.UpdateData]) };
  },
};
