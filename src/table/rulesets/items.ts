// Finding a companion's items, by id, slug or name in any letter case.
import { normaliseName } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { localize } from "../i18n.ts";

const isCalled = ({ id, name, system }: Item.Implementation, wanted: string) =>
  id === wanted ||
  [name, (system as { slug?: string }).slug].some((one) => one && normaliseName(one) === normaliseName(wanted));

function findItem(actor: Actor.Implementation, type: string, wanted = ""): Item.Implementation | undefined {
  return actor.items.find((item) => item.type === type && isCalled(item, wanted));
}

export function requireItem(actor: Actor.Implementation, type: string, wanted = ""): Item.Implementation {
  const item = findItem(actor, type, wanted);
  if (item) return item;
  throw new Refusal(`IRONTITHE.Ruleset.${wanted ? "Missing" : "Unnamed"}`, {
    name: actor.name,
    type: localize(`TYPES.Item.${type}`),
    what: wanted,
  });
}

/** Gives an actor its own copy of an item, with these changes to its `system`. */
export async function copyItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  changes: object = {},
): Promise<Item.Implementation | undefined> {
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  const copy = { ...data, system: { ...(data.system as object), ...changes } } as Item.CreateData;
  return (await actor.createEmbeddedDocuments("Item", [copy]))[0];
}
