// The jobs that change a card. Each checks what its sender may do, and works the result out again for itself.
import { actorModelOf, receiptOn } from "../actor-model.ts";
import {
  allCards,
  canBeUndone,
  type Card,
  cardById,
  isTrusted,
  progressOf,
  ROLL,
  writeVetted,
} from "../cards/model.ts";
import { type Fields, readFields, readText, readTexts, reject } from "../engine/input.ts";
import { covers } from "../engine/ledger.ts";
import { Refusal } from "../engine/text.ts";
import { warnIfRefused } from "../i18n.ts";
import { emit, listenToGms } from "../relay/channel.ts";
import { executorTab, isExecutor, onExecutorChange } from "../relay/election.ts";
import { defineJob, enqueue, type Job } from "../relay/jobs.ts";
import { resultsWaitForGm } from "../settings.ts";
import { actorAt, owns, requireGm } from "../subjects.ts";
import { fireHook } from "../system.ts";
import { type Action, play, readIntent, restage, stage } from "./action.ts";
import { advance, isBlocked, type Step } from "./advance.ts";
import { load, loadFor, readEntries, writableCard } from "./loading.ts";
import { hasForgotten, planPostings, receiptHolders } from "./posting.ts";
import { type Intent, procedureFor } from "./procedure.ts";
import { unreceipted } from "./stock.ts";

/** The longest that a result waits for 3D dice. */
const DICE_WAIT = 4000;
/** How far back a new executor looks for a card that the last one left half applied. */
const HANDOVER_CARDS = 5;

const landing = new Map<string, () => void>();

/** Fires `irontithe.action` on every client once a card's result stands, and `irontithe.undo` once it is undone. */
function announce(hook: "action" | "undo", card: Card): void {
  fireHook(hook, [card]);
  emit("announce", { hook, card: card.id });
}

/** Whether this client is the one to keep a card moving. */
const isOurs = (card: Card) => isTrusted(card) && (isExecutor() || (executorTab() === undefined && card.isAuthor));

function resume(id: string, due: (card: Card) => boolean): void {
  const work = async () => {
    const card = cardById(id);
    if (!card || !isOurs(card) || !due(card)) return;
    if (card.system.status === "undone") return takeBack(card);
    const { action: loaded, former } = await load(card);
    const sender = card.author ?? game.user;
    // A queued card meets its targets as the earlier cards have left them, unless its source is gone by now.
    const action =
      card.system.status === "queued" ? await restage(loaded, loaded.intent, sender).catch(() => loaded) : loaded;
    try {
      await proceed(action, { sender, card, former, landed: card.system.status !== "queued" });
    } catch (error) {
      // It can no longer be done, as when its actor has fallen meanwhile. It must not block the cards behind it.
      if (error instanceof Refusal) await takeBack(card);
      throw error;
    }
  };
  void warnIfRefused(() => enqueue(work));
}

function resumeQueued(): void {
  const isFree = ({ id, system }: Card) => system.status === "queued" && !isBlocked(id, system.targets);
  for (const card of allCards()) if (isFree(card)) resume(card.id, isFree);
}

function awaitDice({ id }: Card): void {
  const land = () => {
    if (landing.get(id) !== land) return;
    landing.delete(id);
    resume(id, ({ system }) => system.status === "rolling");
  };
  landing.set(id, land);
  setTimeout(land, DICE_WAIT);
}

/** Changing an old card can carry someone across 0, which the cards since then knew nothing of. */
function settleAll(people: readonly { uuid: string }[]): void {
  for (const actor of people.flatMap(({ uuid }) => actorAt(uuid) ?? [])) {
    if (actor.isOwner) void warnIfRefused(() => actorModelOf(actor)?.settle());
  }
}

async function proceed(action: Action, step: Step): Promise<Card | undefined> {
  const card = await advance(action, step);
  if (card?.system.status === "rolling") awaitDice(card);
  if (card?.system.status === "applied") announce("action", card);
  if (!step.card) return card;
  settleAll([...(step.former ?? []), ...action.people]);
  resumeQueued();
  return card;
}

/** Starts an action from inside a job. With the same id it happens only once. */
export async function begin(id: string, intent: Intent, step: Step): Promise<Card | undefined> {
  if (!/^[a-zA-Z0-9]{16}$/.test(id)) reject("id", id, "text");
  if (game.messages.has(id)) return cardById(id);
  const action = await stage(id, intent, step.sender);
  // Receipts under this id are those of a deleted card, or of a quiet action sent again. Going on would replace them.
  // The passing of time does go on: its ids can be foreseen, so a player could have planted the receipt.
  const isDone = action.people.flatMap(({ uuid }) => actorAt(uuid) ?? []).some((actor) => receiptOn(actor, id));
  return isDone && !procedureFor(intent).gmOnly ? undefined : proceed(action, step);
}

function requireOwner(sender: User.Implementation, { people }: Action, uuids: readonly string[]): void {
  const foreign = uuids.find((uuid) => !owns(sender, actorAt(uuid)));
  if (foreign === undefined && (sender.isGM || uuids.length > 0)) return;
  throw new Refusal("IRONTITHE.Refusal.NotYours", { name: people.find(({ uuid }) => uuid === foreign)?.name ?? "" });
}

const answer: Job = async (payload, sender) => {
  const { action, ...loaded } = await loadFor(sender, writableCard(payload));
  const [key, given] = [readText(payload, "key"), readText(payload, "answer")];
  const { status, offers } = loaded.card.system;
  const need = status === "waiting" ? play(action).needs.find((one) => one.key === key) : undefined;
  if (!need) {
    // An offer lapses when its AP go on something else. Passing on it must still move the card on.
    const lapsed = status === "waiting" ? offers.find((one) => one.key === key) : undefined;
    if (!lapsed) throw new Refusal("IRONTITHE.Refusal.Answered");
    requireOwner(sender, action, [lapsed.who]);
    if (given !== lapsed.options.at(-1)?.id) throw new Refusal("IRONTITHE.Refusal.Lapsed");
    await proceed(action, { ...loaded, sender, offered: readEntries(payload.faces) });
    return;
  }
  requireOwner(sender, action, [need.who]);
  if ("gm" in need && need.gm) requireGm(sender);
  if ("dice" in need ? given !== ROLL : !need.options.some(({ id }) => id === given))
    throw new Refusal("IRONTITHE.Refusal.NotOffered");
  if (!("dice" in need)) action.log.push({ key: need.key, answer: given });
  await proceed(action, { ...loaded, sender, offered: readEntries(payload.faces) });
};

const pass: Job = async (payload, sender) => {
  const { action, ...loaded } = await loadFor(sender, writableCard(payload));
  if (loaded.card.system.status === "waiting") await proceed(action, { ...loaded, sender, passing: true });
};

const amend: Job = async (payload, sender) => {
  const { action, ...loaded } = await loadFor(sender, writableCard(payload));
  const { status } = loaded.card.system;
  const [key, value] = [readText(payload, "key") ?? "", readText(payload, "answer")];
  // The count tells a second click, or a request sent again, from a second wish.
  const earlier = action.log.filter((entry) => entry.key === key).length;
  if (payload.earlier !== earlier) return;
  const amendment = play(action)
    .lines.find(({ slot }) => slot === key)
    ?.amendments?.find((one) => one.value === value);
  if (!amendment || status === "queued" || status === "rolling") throw new Refusal("IRONTITHE.Refusal.NotOffered");
  if (amendment.who === undefined || status === "undone" || loaded.card.blind) requireGm(sender);
  else requireOwner(sender, action, [amendment.who]);
  action.log.push({ key, answer: value });
  action.released &&= sender.isGM;
  await proceed(action, { ...loaded, sender, offered: readEntries(payload.faces), undone: status === "undone" });
};

const retarget: Job = async (payload, sender) => {
  const { action, ...loaded } = await loadFor(sender, writableCard(payload));
  const undone = loaded.card.system.status === "undone";
  if (!procedureFor(action.intent).retargets) throw new Refusal("IRONTITHE.Refusal.NotOffered");
  if (action.wantsTarget && !undone) requireOwner(sender, action, action.actors);
  else requireGm(sender);
  const { intent } = action;
  const options = sender.isGM ? { ...intent.options, override: true } : intent.options;
  const moved = await restage(
    action,
    readIntent({ ...intent, options, targets: readTexts(payload, "targets") }),
    sender,
  );
  await proceed(moved, { ...loaded, sender, undone });
};

const isComplete = (card: Card) => ![...progressOf(card).values()].includes("unapplied");

const apply: Job = async (payload, sender) => {
  const card = writableCard(payload);
  const { status } = card.system;
  if (status === "applied" && isTrusted(card) && isComplete(card)) return;
  const { action, former } = await loadFor(sender, card);
  if (status === "undone" || resultsWaitForGm()) requireGm(sender);
  else requireOwner(sender, action, action.actors);
  if (status === "queued" || status === "rolling") throw new Refusal("IRONTITHE.Refusal.StillOpen");
  const progress = [...progressOf(card).values()];
  if (progress.length > 0 && progress.every((one) => one === "gone")) throw new Refusal("IRONTITHE.Refusal.ActorGone");
  action.released = sender.isGM;
  await proceed(action, { card, former, sender });
  if (card.system.status === "held")
    throw new Refusal(`IRONTITHE.Refusal.${game.user.isGM ? "Unwitnessed" : "NeedsGm"}`);
};

async function takeBack(card: Card): Promise<void> {
  const trusted = isTrusted(card);
  const people = trusted ? card.system.people : receiptHolders(card.id);
  const post = planPostings({ id: card.id, at: card.system.at }, people, []);
  // Our write makes the card trusted, so a player's claim must be vetted first, or else emptied.
  const vetted = trusted ? undefined : await load(card).catch(() => undefined);
  if (vetted) await advance(vetted.action, { ...vetted, sender: game.user, undone: true });
  else {
    const { outcome } = card.system;
    const system = {
      status: "undone",
      outcome: outcome === "pending" ? "failure" : outcome,
      offers: [],
      awaits: [],
      followUps: [],
    };
    await writeVetted(card, trusted ? system : { ...system, action: "", changes: [] });
    await post();
  }
  settleAll(people);
  announce("undo", card);
  resumeQueued();
}

/** A rolled action is the GM's alone to undo. Anyone may take back one without dice that touched only their own. */
export function mayUndo(user: User.Implementation, { system: { actors, changes, lines } }: Card): boolean {
  const unrolled = !lines.some(({ type }) => type === "roll") && actors.length > 0;
  return (
    user.isGM || (unrolled && [...actors, ...changes.map(({ who }) => who)].every((uuid) => owns(user, actorAt(uuid))))
  );
}

const undo: Job = async (payload, sender) => {
  const card = writableCard(payload);
  const { id, system } = card;
  const hasDice = card.rolls.length > 0 || system.status === "queued";
  if (!sender.isGM && (hasDice || !isTrusted(card) || !mayUndo(sender, card))) requireGm(sender);
  const actors = system.changes.flatMap(({ who }) => actorAt(who) ?? []);
  if (
    system.status === "applied" &&
    isTrusted(card) &&
    actors.some((actor) => hasForgotten(actor, { id, at: system.at }))
  ) {
    throw new Refusal("IRONTITHE.Refusal.TooOld");
  }
  if (system.status !== "undone" || !isTrusted(card) || canBeUndone(card)) await takeBack(card);
};

/** Whether `holds` is true of any actor that the card changes and that would still have its receipt. */
const anyActorOf = ({ id, system }: Card, holds: (actor: Actor.Implementation, uuid: string) => boolean) =>
  [...new Set(system.changes.map(({ who }) => who))].some((uuid) => {
    const actor = actorAt(uuid);
    return actor && !hasForgotten(actor, { id, at: system.at }) && holds(actor, uuid);
  });

/** Costs count too: a miss has no result, but spends its AP and its arrow. */
const isUnposted = (card: Card) =>
  card.system.status === "applied" &&
  anyActorOf(card, (actor, uuid) => {
    const wanted = card.system.changes.filter(({ who }) => who === uuid);
    return !covers(receiptOn(actor, card.id)?.postings ?? [], wanted);
  });

function takeOver(previous: string | undefined): void {
  for (const card of allCards()) if (card.system.status === "rolling" && isOurs(card)) awaitDice(card);
  resumeQueued();
  if (!isExecutor()) return;
  // After a time with no GM a receipt may be missing for other reasons, so only an item's own note is proof.
  const isCut = (card: Card) =>
    (previous !== undefined && isUnposted(card)) || anyActorOf(card, (actor) => unreceipted(actor, card.id).size > 0);
  for (const { id } of allCards().slice(-HANDOVER_CARDS)) resume(id, isCut);
}

export function startExecutor(): void {
  defineJob("begin", async (payload: Fields, sender) => {
    const intent = readIntent(readFields(payload, "intent"));
    await begin(readText(payload, "id") ?? "", intent, { sender, offered: readEntries(payload.faces) });
  });
  for (const [name, job] of Object.entries({ answer, pass, amend, retarget, apply, undo })) defineJob(name, job);
  listenToGms("announce", ({ hook, card: id }) => {
    const card = cardById(id);
    if (card) fireHook(hook === "undo" ? "undo" : "action", [card]);
  });
  onExecutorChange(takeOver);
  Hooks.on("deleteChatMessage", resumeQueued);
  (Hooks as unknown as { on(hook: string, listener: (id: string) => void): number }).on(
    "diceSoNiceRollComplete",
    (id) => landing.get(id)?.(),
  );
}
