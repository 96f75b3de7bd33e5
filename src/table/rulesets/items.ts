// Finding an actor's items, by id, slug or name in any letter case.
import { normaliseName } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { localize } from "../i18n.ts";
import { addItem } from "../sheets/controls.ts";

/** The items in the sidebar, and those of the world's actors. */
export const worldItems = (): Item.Implementation[] => [
  ...game.items,
  ...game.actors.contents.flatMap(({ items }) => items.contents),
];

/** By id, or else by name, or else by slug, which a renamed copy shares with its original. */
export function findNamed(
  among: Iterable<Item.Implementation>,
  name: string,
  type?: string,
): Item.Implementation | undefined {
  const items = [...among].filter((item) => !type || item.type === type);
  const wanted = normaliseName(name);
  const isWanted = (word: string | undefined) => word && normaliseName(word) === wanted;
  return (
    items.find((item) => item.id === name) ??
    items.find((item) => isWanted(item.name)) ??
    items.find(({ system }) => isWanted((system as { slug?: string }).slug))
  );
}

export function requireItem(actor: Actor.Implementation, type: string, wanted = ""): Item.Implementation {
  const item = findNamed(actor.items, wanted, type);
  if (item) return item;
  throw new Refusal(`IRONTITHE.Ruleset.${wanted ? "Missing" : "Unnamed"}`, {
    name: actor.name,
    type: localize(`TYPES.Item.${type}`),
    what: wanted,
  });
}

/** Gives an actor its own copy of an item, with these changes to its `system`. */
export function copyItem(actor: Actor.Implementation, item: Item.Implementation, changes: object = {}) {
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  return addItem(actor, { ...data, system: { ...(data.system as object), ...changes } });
}
