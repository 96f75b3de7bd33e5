// The jobs that change a card. Each checks what its sender may do, and works the result out again for itself.
import { isLive, isTrusted } from "../cards/model.ts";
import { answerEntry, canTake, isOnOffer } from "../cards/offers.ts";
import { canBeUndone, isDeserted, isPartlyApplied, isTooOld, mayUndo } from "../cards/progress.ts";
import { ROLL } from "../cards/records.ts";
import { readFields, readText, readTexts } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import type { Job } from "../relay/jobs.ts";
import { resultsWaitForGm } from "../settings.ts";
import { actorAt, owns, requireGm } from "../subjects.ts";
import { type Action, play, readIntent, retargeted } from "./action.ts";
import { begin, proceed, takeBack } from "./executor.ts";
import { loadFor, readEntries, writableCard } from "./loading.ts";
import { handlerFor } from "./handlers.ts";
import { offersOf, pricedLines } from "./trials.ts";
import { readWords } from "./words.ts";

const nameIn = ({ people }: Action, who: string | undefined) => people.find(({ uuid }) => uuid === who)?.name ?? "";

function requireOwners(sender: User.Implementation, action: Action, uuids: readonly string[]): void {
  const foreign = uuids.find((uuid) => !owns(sender, actorAt(uuid)));
  if (foreign === undefined && (sender.isGM || uuids.length > 0)) return;
  throw new Refusal("IRONTITHE.Refusal.NotYours", { name: nameIn(action, foreign) });
}

const start: Job = async (payload, sender) => {
  const intent = readIntent(readFields(payload, "intent"));
  await begin(readText(payload, "id") ?? "", intent, { sender, offered: readEntries(payload.faces) });
};

const answer: Job = async (payload, sender) => {
  const card = writableCard(payload);
  if (card.system.status !== "waiting") throw new Refusal("IRONTITHE.Refusal.Answered");
  const { action, ...loaded } = await loadFor(sender, card);
  const needs = play(action).needs.filter(({ key }) => key === payload.key);
  const [offer] = offersOf(action, needs);
  if (!offer) throw new Refusal("IRONTITHE.Refusal.Answered");
  requireOwners(sender, action, [offer.who]);
  if (offer.gm) requireGm(sender);
  const option = offer.options.find(({ id }) => id === payload.answer);
  if (!option) throw new Refusal("IRONTITHE.Refusal.NotOffered");
  if (!canTake(offer, option)) throw new Refusal("IRONTITHE.Refusal.Lapsed", { name: nameIn(action, offer.who) });
  if (option.words) action.log.push({ key: option.words, answer: readWords(payload) });
  if (option.id !== ROLL) action.log.push(answerEntry(offer, option));
  await proceed(action, { ...loaded, sender, offered: readEntries(payload.faces) });
};

const pass: Job = async (payload, sender) => {
  const card = writableCard(payload);
  if (!isLive(card)) return;
  const { action, ...loaded } = await loadFor(sender, card);
  if (card.system.status === "waiting") await proceed(action, { ...loaded, sender, passing: true });
};

const amend: Job = async (payload, sender) => {
  const { action, ...loaded } = await loadFor(sender, writableCard(payload));
  const { card } = loaded;
  const { status } = card.system;
  const [key, value] = [readText(payload, "key") ?? "", readText(payload, "answer")];
  // The count distinguishes a double click or a resent request from a deliberate second amendment.
  const earlier = action.log.filter((entry) => entry.key === key).length;
  if (payload.earlier !== earlier) return;
  const [line] = pricedLines(
    action,
    play(action).lines.filter(({ slot }) => slot === key),
  );
  const amendment = line?.amendments?.find((one) => one.value === value);
  if (!line || !amendment || status === "queued" || status === "rolling")
    throw new Refusal("IRONTITHE.Refusal.NotOffered");
  if (amendment.who === undefined || status === "undone" || card.blind) requireGm(sender);
  else requireOwners(sender, action, [amendment.who]);
  if (!isOnOffer(card, line, amendment)) throw new Refusal("IRONTITHE.Refusal.OfferEnded");
  action.log.push({ key, answer: value });
  action.released &&= sender.isGM;
  await proceed(action, { ...loaded, sender, offered: readEntries(payload.faces), undone: status === "undone" });
};

const retarget: Job = async (payload, sender) => {
  const { action, ...loaded } = await loadFor(sender, writableCard(payload));
  const undone = loaded.card.system.status === "undone";
  if (!handlerFor(action.intent).retargets) throw new Refusal("IRONTITHE.Refusal.NotOffered");
  if (action.wantsTarget && !undone) requireOwners(sender, action, action.actors);
  else requireGm(sender);
  const { intent } = action;
  const options = sender.isGM ? { ...intent.options, override: true } : intent.options;
  const aimed = readIntent({ ...intent, options, targets: readTexts(payload, "targets") });
  await proceed(await retargeted(action, aimed, sender), { ...loaded, sender, undone, spare: action.log });
};

const apply: Job = async (payload, sender) => {
  const card = writableCard(payload);
  const { status } = card.system;
  if (status === "applied" && (!isLive(card) || (isTrusted(card) && !isPartlyApplied(card)))) return;
  const { action, former } = await loadFor(sender, card);
  if (status === "undone" || resultsWaitForGm()) requireGm(sender);
  else requireOwners(sender, action, action.actors);
  if (status === "queued" || status === "rolling") throw new Refusal("IRONTITHE.Refusal.StillOpen");
  if (isDeserted(card)) throw new Refusal("IRONTITHE.Refusal.ActorGone");
  action.released = sender.isGM;
  await proceed(action, { card, former, sender });
  if (card.system.status === "held")
    throw new Refusal(`IRONTITHE.Refusal.${game.user.isGM ? "Unwitnessed" : "NeedsGm"}`);
};

const undo: Job = async (payload, sender) => {
  const card = writableCard(payload);
  const { status } = card.system;
  if (!mayUndo(sender, card)) requireGm(sender);
  if (status === "applied" && isTrusted(card) && isTooOld(card)) throw new Refusal("IRONTITHE.Refusal.TooOld");
  if (status !== "undone" || !isTrusted(card) || canBeUndone(card)) await takeBack(card);
};

export const CARD_JOBS = { begin: start, answer, pass, amend, retarget, apply, undo };
