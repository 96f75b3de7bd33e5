// Keeps trades whole. The fold stops at 0, so taking back what has since been spent would make coin or goods from nothing.
import { type Posting, thingKey, type Wanted } from "../engine/entries.ts";
import type { Stamp } from "../engine/ledger.ts";
import { sum } from "../engine/lists.ts";
import { Refusal } from "../engine/text.ts";
import type { Account } from "./account.ts";

const exactIn = ({ entries }: Account, card?: string): Posting[] =>
  entries.flatMap(({ id, postings }) =>
    card === undefined || id === card ? postings.filter(({ exact }) => exact) : [],
  );

/** Posts a card, and refuses if that leaves any trade short, or moves less or more than this card's own trades say. */
export function postExactly(account: Account, stamp: Stamp, wanted: readonly Wanted[], name: string): void {
  const isTraded = wanted.some(({ exact }) => exact) || exactIn(account).length > 0;
  const [before, held] = [account.folded, exactIn(account, stamp.id)];
  account.post(stamp, wanted, name);
  if (!isTraded) return;
  const [after, holds] = [account.folded, exactIn(account, stamp.id)];
  const total = (postings: Posting[], thing: string) =>
    sum(postings.flatMap((one) => (thingKey(one) === thing ? one.delta : [])));
  const isMiscounted = (thing: string) => {
    const was = before.state.things[thing] ?? account.checkpoint.things[thing];
    return Number(after.state.things[thing]) - Number(was) !== total(holds, thing) - total(held, thing);
  };
  const isShort = (thing: string) => (after.unpaid.get(thing) ?? 0) > (before.unpaid.get(thing) ?? 0);
  const own = [...held, ...holds].map(thingKey);
  if (own.some(isMiscounted) || [...own, ...exactIn(account).map(thingKey)].some(isShort))
    throw new Refusal("IRONTITHE.Loot.Refusal.Spent", { name });
}
