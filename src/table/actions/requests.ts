// What any client can ask for. Sheets, cards, the hotbar and macros all come through here.
import { type Card, cardById, isLive, isTrusted } from "../cards/model.ts";
import { answerEntry, canTake, isOnOffer } from "../cards/offers.ts";
import { ROLL } from "../cards/records.ts";
import type { Line } from "../engine/lines.ts";
import type { LogEntry } from "../engine/replay.ts";
import { Preview } from "../engine/simulation.ts";
import { type Change, fork } from "../engine/state.ts";
import { Refusal } from "../engine/text.ts";
import { notify } from "../i18n.ts";
import { executorTab } from "../relay/election.ts";
import { request } from "../relay/jobs.ts";
import { referenceTo, type Subject } from "../subjects.ts";
import { type Action, asSeen, stage } from "./action.ts";
import { loadHandler, handlerFor } from "./handlers.ts";
import type { Intent } from "../intent.ts";
import { rollOwnDice } from "./rolling.ts";
import { actionOf } from "./storage.ts";
import { announceSite } from "./sites.ts";

/** Carries out an intent, and returns its card if it posts one. */
export async function perform(intent: Intent): Promise<Card | undefined> {
  const id = foundry.utils.randomID();
  const { quiet, immediate } = await loadHandler(intent);
  // `irontithe.preAction` fires on the asking client alone. A listener may change the intent, or return false to stop it.
  if (!quiet && !Hooks.call("irontithe.preAction", intent)) throw new Refusal("IRONTITHE.Refusal.Cancelled");
  const faces = immediate ? [] : await rollOwnDice(await stage(id, intent, game.user));
  await request("begin", { id, intent, faces });
  const card = cardById(id);
  if (card && intent.options.site) announceSite(id, intent.options.site);
  if (card?.system.status === "held" && executorTab() === undefined)
    notify("warn", { key: "IRONTITHE.Refusal.NeedsGm" });
  return card;
}

export interface Previewed {
  action: Action;
  lines: Line[];
  changes: Change[];
}

/** What an intent would cost and which modifiers it would meet. It rolls nothing, and refuses as the action would. */
export async function preview(intent: Intent): Promise<Previewed> {
  const action = asSeen(await stage("", intent, game.user));
  const run = new Preview();
  handlerFor(intent).play(run, action.participants.map(fork), action.input);
  return { action, lines: run.lines, changes: run.changes };
}

/** The dice that this user would roll next, were the entry added. The executor checks them. */
async function rollAhead(card: Card, entry: LogEntry): Promise<LogEntry[]> {
  if (!isTrusted(card) || !isLive(card)) return [];
  const action = await actionOf(card);
  await loadHandler(action.intent);
  if (entry.answer !== ROLL) action.log.push(entry);
  return rollOwnDice(action, entry.key);
}

/** Takes one option of one of a card's offers. No die is spent on one that has lapsed. */
export async function answerOffer(card: Card, key: string, id: string, words?: string): Promise<void> {
  const offer = card.system.offers.find((one) => one.key === key);
  const option = offer?.options.find((one) => one.id === id);
  const faces = offer && option && canTake(offer, option) ? await rollAhead(card, answerEntry(offer, option)) : [];
  await request("answer", { card: card.id, key, answer: id, faces, words });
}

/** Takes one of the amendments of a card's line. */
export async function amend(card: Card, key: string, value: string): Promise<void> {
  const { log, lines } = card.system;
  const earlier = log.filter((entry) => entry.key === key).length;
  const line = lines.find(({ slot }) => slot === key);
  const isOpen = line?.amendments?.some((one) => one.value === value && isOnOffer(card, line, one));
  const faces = isOpen ? await rollAhead(card, { key, answer: value }) : [];
  await request("amend", { card: card.id, key, answer: value, earlier, faces });
}

/** Passes on every offer of a card that this user could answer. For a GM that is all of them. */
export const pass = (card: Card): Promise<void> => request("pass", { card: card.id });

export const apply = (card: Card): Promise<void> => request("apply", { card: card.id });

export const undo = (card: Card): Promise<void> => request("undo", { card: card.id });

export async function retarget(card: Card, targets: Subject[]): Promise<void> {
  if (targets.length === 0) throw new Refusal("IRONTITHE.Refusal.TargetFirst");
  await request("retarget", { card: card.id, targets: targets.map(referenceTo) });
}
