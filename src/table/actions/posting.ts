// Writes a card's changes to its actors. Each actor gets its changes and its receipt in one update.
import { actorModelOf, receiptOn, receiptsOf, type StoredReceipt } from "../actor-model.ts";
import { actorsWhere } from "../documents/synthetic.ts";
import { storedStacks } from "../effects/carriers.ts";
import { openStacks, planStacks } from "../effects/stacks.ts";
import { type Account, reconcile, type Wanted } from "../engine/ledger.ts";
import { type Change, fork, type State } from "../engine/state.ts";
import { Refusal } from "../engine/text.ts";
import { actorAt, uuidOf } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { stockOf, unreceipted, writeStock } from "./stock.ts";

/** How many cards back an actor can be undone. */
const KEPT_RECEIPTS = 40;

interface CardStamp {
  id: string;
  at: number;
  /** Nothing has been posted for it yet, so no actor can have forgotten it, whatever that actor claims. */
  fresh?: boolean;
}

/** Whether an actor may have dropped its receipt for this card, so that nobody can tell what was applied. */
export const hasForgotten = (actor: Actor.Implementation, { id, at }: CardStamp): boolean =>
  !receiptOn(actor, id) && at <= (actorModelOf(actor)?.prunedAt ?? 0);

function systemUpdate(before: State, after: State): Record<string, unknown> {
  const changed = (group: "pools" | "stacks" | "counters") =>
    Object.entries(after[group]).filter(([key, value]) => value !== (before[group][key] ?? 0));
  const update: Record<string, unknown> = Object.fromEntries(changed("pools").map(([key, value]) => [key, { value }]));
  if (changed("stacks").length > 0) update.stacks = Object.fromEntries(changed("stacks"));
  if (changed("counters").length > 0)
    update.counters = Object.entries(after.counters).flatMap(([key, value]) => (value ? { key, value } : []));
  if (JSON.stringify(after.effects) !== JSON.stringify(before.effects)) update.effects = after.effects;
  return update;
}

function receiptsUpdate(actor: Actor.Implementation, receipt: StoredReceipt): Record<string, unknown> {
  const receipts = receiptsOf(actor).filter(({ id }) => id !== receipt.id);
  if (receipt.postings.length > 0) receipts.push(receipt);
  const pruned = receipts.splice(0, Math.max(0, receipts.length - KEPT_RECEIPTS));
  if (pruned.length === 0) return { receipts };
  return { receipts, prunedAt: Math.max(actorModelOf(actor)?.prunedAt ?? 0, ...pruned.map(({ at }) => at)) };
}

function planFor(
  actor: Actor.Implementation,
  { id, at }: CardStamp,
  name: string,
  wanted: Wanted[],
): (() => Promise<void>) | undefined {
  const ledger = actorModelOf(actor);
  const { postings: old = [], lifted: earlier = [] } = receiptOn(actor, id) ?? {};
  const ahead = unreceipted(actor, id);
  if (!ledger || old.length + wanted.length + ahead.size === 0) return undefined;
  const before = { ...ledger.state(), stacks: storedStacks(actor) };
  const stocked = [...old, ...wanted].filter(({ group }) => group === "stock").map(({ key }) => key);
  const held = (key: string) => Math.max(0, (stockOf(actor, key)?.system.quantity ?? 0) - (ahead.get(key) ?? 0));
  const stock = Object.fromEntries([...stocked, ...ahead.keys()].map((key) => [key, held(key)]));
  const ceiling: Account["ceiling"] = (group, key) =>
    group === "stock" || group === "counters" ? Infinity : ledger.ceiling(group, key);
  const account = { ...fork(before), ...openStacks(actor, earlier), name, stock, ceiling };
  const postings = reconcile(account, old, wanted);
  const isSame = postings.length === old.length && postings.every((posting) => old.includes(posting));
  if (isSame && ahead.size === 0) return undefined;
  const shares = planStacks(actor, account.stacks, earlier, (key) => ceiling("stacks", key));
  const receipt = { id, at, postings, ...(shares.lifted.length > 0 && { lifted: shares.lifted }) };
  const after = { ...account, stacks: shares.stored };
  const update = { system: { ...systemUpdate(before, after), ...receiptsUpdate(actor, receipt) } };
  return async () => {
    const options = { [SYSTEM]: { card: id } } as Actor.Database.UpdateOperation;
    await writeStock(actor, id, stock, postings);
    await actor.update(JSON.parse(JSON.stringify(update)) as Actor.UpdateData, options);
    await shares.write();
  };
}

/**
 * Works out how to bring these actors into line with `changes`, and gives the function that writes it. A cost that
 * cannot be paid is refused here, before anything is written. Actors that are gone, or not ours to write, are left.
 */
export function planPostings(
  card: CardStamp,
  people: readonly { uuid: string; name: string }[],
  changes: readonly Change[],
): () => Promise<void> {
  const byActor = new Map<string, Wanted[]>();
  for (const { who, ...wanted } of changes) byActor.set(who, [...(byActor.get(who) ?? []), wanted]);
  const names = new Map(people.map(({ uuid, name }) => [uuid, name]));
  const writes = [...names].flatMap(([uuid, name]) => {
    const actor = actorAt(uuid);
    if (!actor?.isOwner) return [];
    const wanted = byActor.get(uuid) ?? [];
    if (wanted.length > 0 && !card.fresh && hasForgotten(actor, card)) throw new Refusal("IRONTITHE.Refusal.TooOld");
    return planFor(actor, card, name, wanted) ?? [];
  });
  return async () => {
    await Promise.all(writes.map((write) => write()));
  };
}

/** Every actor in the world that holds a receipt for a card, whatever the card now says. */
export function receiptHolders(id: string): { uuid: string; name: string }[] {
  return actorsWhere((actor) => receiptOn(actor, id), new RegExp(`"${id}"`)).map((actor) => ({
    uuid: uuidOf(actor),
    name: actor.name,
  }));
}
