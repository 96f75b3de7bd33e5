// What a draft does to the gear of an earlier build. Only the difference is bought or returned.
import { sum } from "../../../table/engine/lists.ts";
import { quantityOf } from "../../actions/loot.ts";
import { catalogueKind, keyOf } from "../../advancement/catalogue.ts";
import type { Catalogue } from "../../advancement/offers.ts";
import type { CharacterModel } from "../../models/character.ts";
import { isEquipped } from "../../models/items/equipped.ts";

type Thing = Item.Implementation;

export const priceOf = ({ system }: Thing): number => (system as { price?: number }).price ?? 0;
const heldOf = (item: Thing) => quantityOf(item) ?? 1;
export const worthOf = (item: Thing): number => heldOf(item) * priceOf(item);

/** How many come in one lot, and what the lot costs. */
export function lotOf(ware: Thing): { quantity: number; price: number } {
  const quantity = Math.max(1, heldOf(ware));
  return { quantity, price: quantity * priceOf(ware) };
}

/** By the catalogue's key, the gear that the builder bought and could take back. */
export const kitOf = ({ kit, parent }: CharacterModel, catalogue: Catalogue): Map<string, Thing[]> =>
  Map.groupBy(
    parent.items.filter(
      (item) => catalogueKind(item) === "gear" && kit.items.includes(item.id ?? "") && catalogue.has(keyOf(item)),
    ),
    keyOf,
  );

/** A lot that has been started counts as one. */
export const lotsIn = (held: readonly Thing[], ware: Thing): number =>
  Math.ceil(sum(held.map(heldOf)) / lotOf(ware).quantity);

export interface Trade {
  /** New items. */
  bought: { ware: Thing; quantity: number }[];
  /** The new quantity of each item that changes. One that goes to 0 is removed. */
  quantities: Map<Thing, number>;
  /** What is paid, less what is paid back. */
  cost: number;
}

function buy(trade: Trade, ware: Thing, lots: number, held: readonly Thing[]): void {
  const { quantity, price } = lotOf(ware);
  // Two daggers are two items, so that one can go in each hand.
  const single = isEquipped(ware) !== undefined && ware.type !== "gear" && quantity === 1;
  const stack = held.find(({ name }) => name === ware.name);
  trade.cost += lots * price;
  if (single) trade.bought.push(...Array.from({ length: lots }, () => ({ ware, quantity })));
  else if (stack) trade.quantities.set(stack, heldOf(stack) + lots * quantity);
  else trade.bought.push({ ware, quantity: lots * quantity });
}

/** Plain copies go before one that has been given a name. */
function giveBack(trade: Trade, ware: Thing, lotsKept: number, held: readonly Thing[]): void {
  let room = lotsKept * lotOf(ware).quantity;
  for (const item of held.toSorted((a, b) => Number(a.name === ware.name) - Number(b.name === ware.name))) {
    const kept = Math.min(room, heldOf(item));
    room -= kept;
    if (kept === heldOf(item)) continue;
    trade.quantities.set(item, kept);
    trade.cost -= (heldOf(item) - kept) * priceOf(item);
  }
}

/** No purse could pay for more, and each may become an item. */
const MOST_LOTS = 1000;

export function tradeFor(
  taken: Partial<Record<string, number>>,
  kit: ReadonlyMap<string, Thing[]>,
  catalogue: Catalogue,
): Trade {
  const trade: Trade = { bought: [], quantities: new Map(), cost: 0 };
  for (const key of new Set([...Object.keys(taken), ...kit.keys()])) {
    const [ware, held, wanted] = [catalogue.get(key), kit.get(key) ?? [], taken[key] ?? 0];
    if (!ware || catalogueKind(ware) !== "gear") continue;
    const more = wanted - lotsIn(held, ware);
    if (more > 0) buy(trade, ware, Math.min(more, MOST_LOTS), held);
    else if (more < 0) giveBack(trade, ware, wanted, held);
  }
  return trade;
}
