// Reads an action back from its card, for the executor.
import { type Card, cardById, isTrusted, lastEditor } from "../cards/model.ts";
import { type Fields, isFields, readFields } from "../engine/input.ts";
import { answererOf, type LogEntry } from "../engine/replay.ts";
import { isRuling } from "../engine/rulings.ts";
import { Refusal } from "../engine/text.ts";
import { receiptHolders } from "../history/receipts.ts";
import { actorAt, owns } from "../subjects.ts";
import { type Action, play, type Played, readIntent, stage } from "./action.ts";
import { loadHandler } from "./handlers.ts";
import { supplyDice } from "./rolling.ts";
import { actionOf } from "./storage.ts";

const MOST_ENTRIES = 5000;

export function readEntries(list: unknown): LogEntry[] {
  const entries = Array.isArray(list) ? list.slice(0, MOST_ENTRIES) : [];
  return entries.filter((entry): entry is LogEntry => isFields(entry) && typeof entry.key === "string");
}

export function writableCard({ card: id }: Fields): Card {
  const card = cardById(id);
  if (!card) throw new Refusal("IRONTITHE.Refusal.CardGone");
  if (!card.canUserModify(game.user, "update")) throw new Refusal("IRONTITHE.Refusal.NeedsGm");
  return card;
}

/**
 * A card that a player wrote last is only a claim. It is frozen afresh as their request, with their own dice.
 * A GM who goes on with it also accepts the dice that it shows for others.
 */
async function refreezeClaim(card: Card, sender?: User.Implementation): Promise<Action> {
  const editor = lastEditor(card);
  if (!editor) throw new Refusal("IRONTITHE.Refusal.CardDamaged");
  const claimed: Fields = { ...(await actionOf(card)) };
  const intent = readIntent(readFields(claimed, "intent"));
  if ((await loadHandler(intent)).quiet) throw new Refusal("IRONTITHE.Refusal.CardDamaged");
  const action = await stage(card.id, intent, editor);
  const offered = readEntries(claimed.log);
  const own = ({ key, answer }: LogEntry) =>
    typeof answer === "string" && !isRuling(key) && owns(editor, actorAt(answererOf(key) ?? ""));
  action.log = offered.filter(own).map(({ key, answer }) => ({ key, answer }));
  action.at = card._stats.createdTime ?? action.at;
  await supplyDice(action, { sender: editor, offered, vouched: sender?.isGM });
  for (const entry of action.log) if (offered.some(({ key, shown }) => shown && key === entry.key)) entry.shown = true;
  return action;
}

export interface Loaded {
  action: Action;
  card: Card;
  former: { uuid: string; name: string }[];
}

export async function load(card: Card, sender?: User.Implementation): Promise<Loaded> {
  if (!isTrusted(card)) return { action: await refreezeClaim(card, sender), card, former: receiptHolders(card.id) };
  const action = await actionOf(card);
  await loadHandler(action.intent);
  return { action, card, former: action.people };
}

/** Plays a card again as it stands. */
export const replayCard = async (card: Card): Promise<Played> => play((await load(card)).action);

/**
 * Continuing a player-written card replaces every entry under its id, so a player may do so only on their own actors.
 */
export async function loadFor(sender: User.Implementation, card: Card): Promise<Loaded> {
  const editor = sender.isGM || isTrusted(card) ? undefined : lastEditor(card);
  if (editor && receiptHolders(card.id).some(({ uuid }) => !owns(editor, actorAt(uuid))))
    throw new Refusal("IRONTITHE.Refusal.Edited");
  return load(card, sender);
}
