// Specialties and weapons name their ability, so they must follow it to a new name.
import { normaliseName } from "../../table/engine/input.ts";

export async function followRename({ actor, name: former }: Item.Implementation, name: string): Promise<void> {
  if (!actor || name === former) return;
  const updates = actor.items.contents.flatMap(({ id, system }) =>
    ["under", "ability"].flatMap((key) => {
      const named = foundry.utils.getProperty(system, key);
      const follows = typeof named === "string" && normaliseName(named) === normaliseName(former);
      return follows ? { _id: id, system: { [key]: name } } : [];
    }),
  );
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as Item.UpdateData[]);
}
