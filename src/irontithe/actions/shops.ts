// A shop's terms for one customer, and stocking it.
import { Refusal } from "../../table/engine/text.ts";
import { systemOf } from "../../table/narrow.ts";
import { isItem, uuidOf } from "../../table/subjects.ts";
import { copyOf, observes, quantityOf } from "./loot.ts";
import { house } from "../house.ts";
import { ContainerModel } from "../models/container.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { haggleWins, type ShopTerms } from "../rules/trade.ts";

type Holder = Actor.Implementation;

export function requireShop(user: User.Implementation, actor: Holder): ContainerModel {
  const shop = systemOf(actor, ContainerModel);
  if (shop?.kind !== "shop" || !observes(user, actor)) throw new Refusal("IRONTITHE.Loot.Refusal.NoShop");
  return shop;
}

export function termsAt({ markup, parent }: ContainerModel, customer: Holder | undefined): ShopTerms {
  const fighter = fighterModelOf(customer)?.fighter;
  return { markup, wins: fighter ? haggleWins(fighter, uuidOf(parent)) : 0, house: house() };
}

/** Adds each of these that the container lacks, and gives how many that was. */
export async function stockWith(container: Holder, uuids: readonly string[]): Promise<number> {
  const found: unknown[] = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  const stocked = new Set(container.items.map(({ _source }) => _source.name));
  const fresh = found.filter(isItem).filter((item) => quantityOf(item) !== undefined && !stocked.has(item.name));
  const copies = fresh.map((item) => copyOf(item, {}));
  if (copies.length > 0) await container.createEmbeddedDocuments("Item", copies);
  return copies.length;
}
