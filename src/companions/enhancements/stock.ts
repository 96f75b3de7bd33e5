// Makes the item for a potion or a scroll that an actor has gained.
import { isFields, readText } from "../../table/engine/input.ts";
import { systemsOf } from "../../table/narrow.ts";
import { iconFor } from "./icons.ts";
import { SpellModel } from "./items.ts";

/** The key has the spell's numbers. Its words come from a copy that this actor or a player holds. */
export function stockData(actor: Actor.Implementation, key: string): Item.CreateData {
  const parsed: unknown = JSON.parse(key);
  const { name, ...system } = isFields(parsed) ? parsed : {};
  const holders = [actor, ...game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner)];
  const spells = systemsOf(
    holders.flatMap(({ items }) => items.contents),
    SpellModel,
  );
  const description = spells.find(({ parent }) => parent.name === name)?.description ?? "";
  const img = iconFor(readText(system, "form") ?? "");
  return { name, img, type: "enhancementsSpell", system: { ...system, description, slug: key } } as Item.CreateData;
}
