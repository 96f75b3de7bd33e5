// Turns a reviewed draft into documents' data, and into an unsaved actor that shows what Finish would make.
import { catalogueCopy, catalogueKind } from "../../advancement/catalogue.ts";
import { storedRankOf } from "../../advancement/learner.ts";
import type { CharacterModel } from "../../models/character.ts";
import { isEquipped } from "../../models/items/equipped.ts";
import { rivalsOf } from "../../sheets/actor/equipping.ts";
import { priceOf } from "./gear.ts";
import type { Review } from "./review.ts";

export interface Outfit {
  /** As it would be after Finish, unhurt. */
  actor: Actor.Implementation;
  /** The ids of the gear that is bought. */
  kit: string[];
}

interface ItemData {
  _id: string;
  system: object;
}

const newItem = (item: Item.Implementation, system: object) =>
  ({ ...catalogueCopy(item, system), _id: foundry.utils.randomID() }) as ItemData;

/** The items that stay, with no change but to a rank, a choice or a quantity. */
function keptItems({ parent }: CharacterModel, { picks, trade, dropped }: Review): ItemData[] {
  return parent.items.contents.flatMap((item) => {
    const quantity = trade.quantities.get(item);
    if (quantity === 0 || dropped.includes(item)) return [];
    const { holding } = picks.find((pick) => pick.item === item) ?? {};
    const data = item.toObject() as ItemData;
    return {
      ...data,
      system: { ...data.system, ...(holding && storedRankOf(holding)), ...(quantity && { quantity }) },
    };
  });
}

/** Where something new cannot be used together with something else, the dearer is equipped. */
function toStow(actor: Actor.Implementation, kit: readonly string[]): Set<string | null> {
  const isNew = ({ id }: Item.Implementation) => kit.includes(id ?? "");
  const stowed = new Set<string | null>();
  for (const item of actor.items.contents.toSorted((a, b) => priceOf(b) - priceOf(a))) {
    if (!isEquipped(item) || stowed.has(item.id)) continue;
    for (const rival of rivalsOf(actor, item))
      if (rival !== item && (isNew(item) || isNew(rival))) stowed.add(rival.id);
  }
  return stowed;
}

export function outfit(character: CharacterModel, reviewed: Review): Outfit {
  const { name, type } = character.parent;
  const learnt = reviewed.picks
    .filter(({ item }) => !item.parent && catalogueKind(item) !== "gear")
    .map(({ item, holding }) => newItem(item, holding ? storedRankOf(holding) : {}));
  const bought = reviewed.trade.bought
    .toSorted((a, b) => priceOf(b.ware) - priceOf(a.ware))
    .map(({ ware, quantity }) =>
      newItem(ware, { quantity, ...(isEquipped(ware) !== undefined && { equipped: true }) }),
    );
  const items = [...keptItems(character, reviewed), ...learnt, ...bought];
  const system = { characteristics: reviewed.learner.base, size: character.size, traits: character.traits };
  const make = () => new Actor.implementation(structuredClone({ name, type, system, items }));

  const [actor, kit] = [make(), bought.map(({ _id }) => _id)];
  const stowed = toStow(actor, kit);
  for (const item of items) if (stowed.has(item._id)) item.system = { ...item.system, equipped: false };
  return { actor: stowed.size > 0 ? make() : actor, kit };
}
