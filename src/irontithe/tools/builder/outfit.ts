// Turns a reviewed draft into documents' data, and into an unsaved actor that shows what Finish would make.
import { catalogueCopy, catalogueKind } from "../../advancement/catalogue.ts";
import { standingOf } from "../../advancement/learner.ts";
import type { CharacterModel } from "../../models/character.ts";
import { isEquipped } from "../../models/items/equipped.ts";
import { rivalsOf } from "../../sheets/actor/equipping.ts";
import { isBuilt, lotOf } from "./draft.ts";
import type { Pick, Review } from "./review.ts";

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

function dataOf({ item, count, holding }: Pick): ItemData[] {
  const make = (system: object) => ({ ...catalogueCopy(item, system), _id: foundry.utils.randomID() }) as ItemData;
  const standing = holding ? standingOf(holding) : {};
  if (item.parent) return [foundry.utils.mergeObject(item.toObject() as ItemData, { system: standing })];
  if (catalogueKind(item) !== "gear") return [make(standing)];
  const { quantity } = lotOf(item);
  if (isEquipped(item) === undefined) return [make({ quantity: quantity * count })];
  // Two daggers are two items, so that one can go in each hand.
  const single = item.type !== "gear" && quantity === 1;
  return single
    ? Array.from({ length: count }, () => make({ equipped: true }))
    : [make({ equipped: true, quantity: quantity * count })];
}

export function outfit(character: CharacterModel, { picks, learner }: Review): Outfit {
  const { name, type, items: owned } = character.parent;
  const [learnt = [], bought = []] = [false, true].map((gear) =>
    picks
      .filter(({ item }) => (catalogueKind(item) === "gear") === gear)
      .toSorted((a, b) => lotOf(b.item).price - lotOf(a.item).price)
      .flatMap(dataOf),
  );
  const kept = owned.filter((item) => !isBuilt(character, item)).map((item) => item.toObject() as ItemData);
  const items = [...learnt, ...bought, ...kept];
  const system = { characteristics: learner.base, size: character.size, traits: character.traits };
  const make = () => new Actor.implementation(structuredClone({ name, type, system, items }));

  // Of two things that cannot be used together, the newer or the dearer is equipped.
  const actor = make();
  const stowed = new Set<string | null>();
  for (const item of actor.items) {
    if (isEquipped(item) && !stowed.has(item.id))
      for (const rival of rivalsOf(actor, item)) if (rival !== item) stowed.add(rival.id);
  }
  for (const item of items) if (stowed.has(item._id)) item.system = { ...item.system, equipped: false };
  return { actor: stowed.size > 0 ? make() : actor, kit: bought.map(({ _id }) => _id) };
}
