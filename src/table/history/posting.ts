// Posts a card's changes to its actors' histories. Each actor gets its entries and its new state in one update.
import { fold, suppliedIn } from "../engine/fold.ts";
import { entriesOfCard, type Wanted } from "../engine/entries.ts";
import type { Change, Participant } from "../engine/state.ts";
import { Refusal } from "../engine/text.ts";
import { actorAt } from "../subjects.ts";
import { type CardStamp, hasForgotten, receiptOn } from "./receipts.ts";
import { itemsWrittenAhead } from "./stock.ts";
import { Accounts } from "./accounts.ts";
import { postExactly } from "./exact.ts";

/** The ids of turns can be foreseen, so a receipt that has no card counts only if a GM wrote the actor last. */
function mayBePlanted(actor: Actor.Implementation, id: string): boolean {
  const writer = game.users.get(actor._stats.lastModifiedBy ?? "");
  return game.user.isGM && actor.hasPlayerOwner && writer?.isGM === false && !game.messages.has(id);
}

/**
 * Works out how to bring these actors into line with `changes`, and returns the function that writes it. A cost that
 * cannot be paid is refused here, before anything is written. Actors that are gone, or not ours to write, are left.
 */
export async function planPostings(
  card: CardStamp,
  people: readonly { uuid: string; name: string }[],
  changes: readonly Change[],
): Promise<() => Promise<void>> {
  const byActor = new Map<string, Wanted[]>();
  for (const { who, ...wanted } of changes)
    if (!wanted.derived) byActor.set(who, [...(byActor.get(who) ?? []), wanted]);
  const touched = [...new Map(people.map(({ uuid, name }) => [uuid, name]))].flatMap(([uuid, name]) => {
    const [actor, wanted = []] = [actorAt(uuid), byActor.get(uuid)];
    if (!actor?.isOwner) return [];
    if (wanted.length > 0 && !card.fresh && hasForgotten(actor, card)) throw new Refusal("IRONTITHE.Refusal.TooOld");
    const isTouched = wanted.length + itemsWrittenAhead(actor, card.id).size > 0 || receiptOn(actor, card.id);
    return isTouched ? { actor, name, wanted } : [];
  });
  const accounts = await Accounts.load(touched.map(({ actor }) => actor));
  for (const { actor, name, wanted } of touched) {
    if (card.fresh && mayBePlanted(actor, card.id)) accounts.of(actor)?.forget(card.id);
    const account = accounts.of(actor);
    if (account) postExactly(account, card, wanted, name);
  }
  return accounts.plan(card.id) ?? (() => Promise.resolve());
}

export async function postNow(...args: Parameters<typeof planPostings>): Promise<void> {
  const post = await planPostings(...args);
  await post();
}

/** Puts a participant back as a card found it, if its actor holds anything of that card. A blank id is a preview's. */
export async function rewindTo(who: Participant, id: string): Promise<void> {
  const actor = actorAt(who.uuid);
  // What was typed in has a blank id too, and a preview must not go back to before that.
  if (!id || !actor || !receiptOn(actor, id) || mayBePlanted(actor, id)) return;
  const account = (await Accounts.load([actor])).of(actor);
  const [first] = entriesOfCard(account?.entries ?? [], id);
  if (!account || !first) return;
  const { checkpoint, entries, rules } = account;
  const { state } = fold(checkpoint, entries.slice(0, entries.indexOf(first)), rules);
  const { pools, stacks, counters, effects } = state;
  for (const [key, count] of suppliedIn(state))
    stacks[key] = Math.min((stacks[key] ?? 0) + count, rules.ceiling("stacks", key));
  Object.assign(who, { pools, stacks, counters, effects });
}
