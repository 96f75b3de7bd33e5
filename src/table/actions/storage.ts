// How an action is kept on its card. What was frozen is packed, and written once; the log grows beside it.
import { nextAddition, noAdditions } from "../cards/additions.ts";
import { asCard, type Card, type CardData, isLive, isTrusted } from "../cards/model.ts";
import { isFields } from "../engine/input.ts";
import { asJson, isSameJson } from "../engine/json.ts";
import { Refusal } from "../engine/text.ts";
import { SYSTEM } from "../system.ts";
import type { Action } from "./action.ts";

const loadPacking = () => import("./packing.ts");

export async function storedAction({ log, released, ...frozen }: Action) {
  // A card that passes time is never frozen afresh, so it does not need the roster that it was asked for with.
  const intent = { ...frozen.intent, options: { ...frozen.intent.options, roster: undefined } };
  return { action: (await loadPacking()).pack({ ...frozen, intent }), log, released };
}

export async function actionOf(card: Card): Promise<Action> {
  if (!isLive(card)) throw new Refusal("IRONTITHE.Refusal.Settled");
  const { unpack } = await loadPacking();
  const { action, log, released } = card.system;
  try {
    return { ...(unpack(action) as Action), id: card.id, log: log.map((entry) => ({ ...entry })), released };
  } catch {
    throw new Refusal("IRONTITHE.Refusal.CardDamaged");
  }
}

/** Whether it is a copy, such as a module's or an import's, of the card that did the work. */
export async function isCopy({ id, system }: Card): Promise<boolean> {
  const frozen = (await loadPacking()).unpack(system.action);
  return isFields(frozen) && frozen.id !== id;
}

function changedFields(card: Card, data: Partial<CardData>): object {
  const { status, additions } = card.system;
  const { lines, changes, log, ...rest } = data;
  const held = new Map(Object.entries(card.system));
  const changed = Object.entries(rest).filter(([key, value]) => !isSameJson(value, held.get(key)));
  // A GM's write vouches for the whole of a player's card, so none of it is taken to be right already.
  const fields = isTrusted(card) ? Object.fromEntries(changed) : rest;
  if (!lines || !changes || !log) return fields;
  return isTrusted(card) && (status === "waiting" || status === "rolling")
    ? { ...fields, additions: nextAddition(additions, card.system, { lines, changes, log }) }
    : { ...fields, lines, changes, log, additions: noAdditions(additions) };
}

/** The executor's write, made only once the card's action has been checked. Give all three lists, or none. */
export async function updateCard(card: Card, data: Partial<CardData>, rolls: string[] = []): Promise<Card> {
  const system = asJson({ ...changedFields(card, data), claimant: "" });
  const update = { system, ...(rolls.length > 0 && { rolls: [...card._source.rolls, ...rolls] }) };
  await card.update(
    update as ChatMessage.UpdateData,
    { [SYSTEM]: { vetted: true } } as ChatMessage.Database.UpdateOperation,
  );
  return card;
}

/** Returns nothing if a module has stopped it. */
export async function createCard(message: object): Promise<Card | undefined> {
  const data = asJson(message) as ChatMessage.CreateData;
  return asCard(await ChatMessage.create(data, { keepId: true }));
}

/**
 * The card goes first, so that if this client is lost it shows what is still to be applied. The actors' writes follow
 * as soon as it is on its way: waiting for the server's reply would cost a whole round trip.
 */
export async function writeThenPost(
  id: string,
  write: () => Promise<Card | undefined>,
  post: () => Promise<void>,
): Promise<Card | undefined> {
  let onSent: (value?: undefined) => void;
  const sent = new Promise<undefined>((resolve) => (onSent = resolve));
  const listener = (message: ChatMessage.Implementation) => {
    if (message.id === id) onSent();
  };
  const hooks = (["preCreateChatMessage", "preUpdateChatMessage"] as const).map(
    (hook) => [hook, Hooks.on(hook, listener)] as const,
  );
  const written = write();
  const posted = Promise.race([sent, written]).then(post);
  await Promise.allSettled([written, posted]);
  for (const [hook, number] of hooks) Hooks.off(hook, number);
  return (await Promise.all([written, posted]))[0];
}
