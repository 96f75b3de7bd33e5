// The executor's handling of cards: it begins them, resumes queued ones, and undoes them.
import { allCards, type Card, cardById, isLive, isTrusted } from "../cards/model.ts";
import { blockerOf } from "../cards/queue.ts";
import { isDocumentId, reject } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { planPostings, postNow } from "../history/posting.ts";
import { receiptHolders, receiptOn } from "../history/receipts.ts";
import { warnIfRefused } from "../i18n.ts";
import { emit } from "../relay/channel.ts";
import { executorTab, isExecutor } from "../relay/election.ts";
import { enqueue } from "../relay/jobs.ts";
import { actorAt } from "../subjects.ts";
import { type Action, dequeued, stage } from "./action.ts";
import type { AdvanceOptions } from "./advance.ts";
import { keepClock } from "./clock.ts";
import { load } from "./loading.ts";
import { handlerFor } from "./handlers.ts";
import type { Intent } from "../intent.ts";
import { isCopy, updateCard } from "./storage.ts";

/** The longest that a result waits for 3D dice. */
const DICE_WAIT = 4000;

const loadAdvance = () => import("./advance.ts");

const landing = new Map<string, () => void>();

/** Fires `irontithe.action` on every client once a card's result stands, and `irontithe.undo` once it is undone. */
function fireEverywhere(hook: "action" | "undo", card: Card): void {
  Hooks.callAll(`irontithe.${hook}`, card);
  emit("announce", { hook, card: card.id });
}

/** Whether this client is responsible for advancing a card. */
export const isOurs = (card: Card): boolean =>
  isTrusted(card) && (isExecutor() || (executorTab() === undefined && card.isAuthor));

function resume(id: string, due: (card: Card) => boolean): void {
  const work = async () => {
    const card = cardById(id);
    if (!card || !isOurs(card) || !due(card)) return;
    const sender = card.author ?? game.user;
    const wasQueued = card.system.status === "queued";
    try {
      const { action, former } = await load(card);
      const begun = wasQueued ? await dequeued(action, sender) : action;
      await proceed(begun, { sender, card, former, landed: !wasQueued });
    } catch (error) {
      // The queued action is now refused, as when its actor has fallen meanwhile. It must not block later cards.
      if (error instanceof Refusal) await takeBack(card);
      throw error;
    }
  };
  void warnIfRefused(() => enqueue(work));
}

export function resumeQueued(): void {
  const isFree = ({ id, system }: Card) => system.status === "queued" && !blockerOf(id, system.targets);
  for (const card of allCards()) if (isFree(card)) resume(card.id, isFree);
}

export function awaitDice({ id }: Card): void {
  const land = () => {
    if (landing.get(id) !== land) return;
    landing.delete(id);
    resume(id, ({ system }) => system.status === "rolling");
  };
  landing.set(id, land);
  setTimeout(land, DICE_WAIT);
}

export const landDice = (id: string): void => landing.get(id)?.();

export async function proceed(action: Action, step: AdvanceOptions): Promise<Card | undefined> {
  const card = await (await loadAdvance()).advance(action, step);
  if (card) await keepClock(card);
  if (card?.system.status === "rolling") awaitDice(card);
  if (card?.system.status === "applied") fireEverywhere("action", card);
  if (!step.card) return card;
  resumeQueued();
  return card;
}

/** Writes to its actors whatever a card says and they lack, as when the executor was lost between the two. */
export async function finishCard(card: Card): Promise<void> {
  if (!isOurs(card) || (isLive(card) && (await isCopy(card)))) return;
  if (isLive(card)) await (await loadAdvance()).finishPosting((await load(card)).action, card);
  else if (card.system.status === "undone")
    await postNow({ id: card.id, at: card.system.at }, receiptHolders(card.id), []);
}

/** Starts an action from inside a job. With the same id it happens only once. */
export async function begin(id: string, intent: Intent, step: AdvanceOptions): Promise<Card | undefined> {
  if (!isDocumentId(id)) reject("id", id, "text");
  if (game.messages.has(id)) {
    const card = cardById(id);
    if (card && (step.sender.isGM || card.author === step.sender)) await finishCard(card);
    return card;
  }
  const action = await stage(id, intent, step.sender);
  // Receipts under this id are those of a deleted card, or of a quiet action sent again. Going on would replace them.
  // An encounter's event does go on: its id can be foreseen, so a player could have planted the receipt.
  const isDone = action.people.flatMap(({ uuid }) => actorAt(uuid) ?? []).some((actor) => receiptOn(actor, id));
  return isDone && !handlerFor(intent).gmOnly ? undefined : proceed(action, step);
}

export async function takeBack(card: Card): Promise<void> {
  const trusted = isTrusted(card);
  const people = receiptHolders(card.id);
  const post = await planPostings({ id: card.id, at: card.system.at }, people, []);
  // A GM's write makes the card trusted, so a card that a player wrote last is first checked, or else emptied.
  const vetted = trusted ? undefined : await load(card, game.user).catch(() => undefined);
  if (vetted) await (await loadAdvance()).advance(vetted.action, { ...vetted, sender: game.user, undone: true });
  else {
    const { outcome, lines } = card.system;
    await updateCard(card, {
      ...{ status: "undone", outcome: outcome === "pending" ? "failure" : outcome },
      ...{ offers: [], awaits: [], followUps: [] },
      ...(!trusted && isLive(card) && { action: "", lines, changes: [], log: [] }),
    });
    await post();
  }
  await keepClock(card);
  fireEverywhere("undo", card);
  resumeQueued();
}
