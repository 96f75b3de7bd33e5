import { isFields } from "../engine/input.ts";
import { SYSTEM } from "../system.ts";
import { announce, openLiveRegion } from "./announce.ts";
import { TableChatLog } from "./chat-log.ts";
import { cardTemplate, expectPostings, forgetCard, redraw } from "./draw.ts";
import { staleCards } from "./facts.ts";
import { isSettling, TableMessage } from "./message.ts";
import { asCard, type Card } from "./model.ts";
import { type CardServices, provideCardServices } from "./services.ts";

function float(source: Card | Actor.Implementation, id?: string): void {
  if (canvas.ready) void import("./floats.ts").then(({ floatNews }) => floatNews(source, id));
}

function onWritten(message: unknown, isNews: boolean): void {
  const card = asCard(message);
  if (!card) return;
  // Another card can end an offer, or move up a queue.
  redrawSoon();
  if (isSettling(card)) return;
  expectPostings(card);
  announce(card);
  if (isNews) float(card);
}

/** A card may write to dozens of actors at once, and is redrawn once for them all. */
const REDRAW_DELAY = 20;

const writers = new Set<string>();

const redrawSoon = foundry.utils.debounce(() => {
  for (const id of new Set([...writers, ...staleCards()])) void redraw(id);
  writers.clear();
}, REDRAW_DELAY);

/** Redraws the card that wrote to an actor, and those that the change has put out of date. */
function onActorChanged(actor: Actor.Implementation, _changed: object, options: object): void {
  const stamp: unknown = Reflect.get(options, SYSTEM);
  if (isFields(stamp) && typeof stamp.card === "string") {
    writers.add(stamp.card);
    float(actor, stamp.card);
  }
  redrawSoon();
}

export function registerCards(services: CardServices): void {
  provideCardServices(services);
  Hooks.once("init", () => {
    CONFIG.ChatMessage.documentClass = TableMessage;
    Object.assign(CONFIG.ui, { chat: TableChatLog });
    // A card is updated as soon as it is posted, and Foundry may show it twice if the first drawing is slow (#13067).
    void cardTemplate();
  });
  Hooks.once("ready", openLiveRegion);
  Hooks.on("createChatMessage", (message) => onWritten(message, true));
  Hooks.on("updateChatMessage", (message, changed) => onWritten(message, "system" in changed));
  Hooks.on("deleteChatMessage", ({ id }) => forgetCard(id ?? ""));
  Hooks.on("updateActor", onActorChanged);
  const deletions = ["deleteActor", "deleteToken", "deleteScene", "deleteCombat", "deleteChatMessage"] as const;
  const statuses = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;
  for (const hook of [...deletions, ...statuses, "updateCombat", "userConnected"] as const)
    Hooks.on(hook, () => redrawSoon());
}
