import { localize } from "../../table/i18n.ts";
import { packItems } from "../../table/packs.ts";
import { slugOfItem } from "./definitions.ts";
import { isRenamed } from "./items/copies.ts";

/** The data of an item that an action gives. A key such as `healing-draught+5` also names its maker's points. */
export async function stockData(key: string): Promise<Item.CreateData | undefined> {
  const [, slug = key, potency] = /^(.+)\+(\d+)$/.exec(key) ?? [];
  const originals = game.items.filter((one) => !isRenamed(one, slug));
  const item = [...originals, ...(await packItems("equipment"))].find((one) => slugOfItem(one) === slug);
  const data = item && game.items.fromCompendium(item);
  if (!data || potency === undefined) return data;
  const graded = (name: string) => name && localize("IRONTITHE.Note.crafted", { name, potency });
  const { abilities = [] } = data.system as { abilities?: { name: string }[] };
  const system = {
    slug: key,
    potency: Number(potency),
    abilities: abilities.map((ability) => ({ ...ability, name: graded(ability.name) })),
  };
  return foundry.utils.mergeObject(data, { name: graded(item.name), system });
}
