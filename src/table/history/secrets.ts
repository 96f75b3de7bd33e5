// A flag in an item's `system.secret`, keyed `<item's id>.<field>`: identifying an item is undone with its card.
import type { ChangeKind } from "./kind.ts";

function read(actor: Actor.Implementation, key: string): boolean {
  const [id = "", field = ""] = key.split(".");
  return foundry.utils.getProperty(actor.items.get(id) ?? {}, `system.secret.${field}`) === true;
}

export const SECRETS: ChangeKind = {
  read,
  plan({ actor, id: key, value }) {
    const [_id = "", field = ""] = key.split(".");
    if (!actor.items.has(_id) || value === read(actor, key)) return undefined;
    const changes = { _id, system: { secret: { [field]: value } } };
    return { write: () => actor.updateEmbeddedDocuments("Item", [changes as Item.UpdateData]) };
  },
};
