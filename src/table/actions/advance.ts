// Takes an action as far as it can go, and writes its card and its changes. Only the executor runs this.
import type { Card, CardStatus } from "../cards/model.ts";
import { blockerOf, isUnwitnessed } from "../cards/queue.ts";
import { isHiddenAmong } from "../cards/records.ts";
import { clockCounter, type Change } from "../engine/state.ts";
import { planPostings, postNow } from "../history/posting.ts";
import { receiptHolders, receiptOn } from "../history/receipts.ts";
import { resultsWaitForGm } from "../settings.ts";
import { actorAt, owns } from "../subjects.ts";
import { type Action, play, type Played } from "./action.ts";
import { audienceOf, cardData, messageFor } from "./card-data.ts";
import { animateRolls, dice3d } from "./dice-3d.ts";
import { handlerFor } from "./handlers.ts";
import { rollClassFor, type DiceSources, supplyDice } from "./rolling.ts";
import { settleCards } from "./settling.ts";
import { createCard, storedAction, updateCard, writeThenPost } from "./storage.ts";
import { withoutBystanders } from "./trials.ts";

export interface AdvanceOptions extends DiceSources {
  /** Absent until the action's card is posted. */
  card?: Card;
  /** Actors that the card named before it was frozen afresh, and that may hold its receipts. */
  former?: readonly { uuid: string; name: string }[];
  /** The card stays undone. */
  undone?: boolean;
  /** Its 3D dice have landed. */
  landed?: boolean;
}

/** Each new roll sends all of a message's rolls again, so it holds only so many. The card's lines show them all. */
const MOST_ROLLS = 12;

function mustHold(action: Action, { changes, rolls }: Played, { card, sender }: AdvanceOptions): boolean {
  const author = card ? card.author : sender;
  const touched = [...new Set(changes.map(({ who }) => who))].flatMap((uuid) => actorAt(uuid) ?? []);
  if (touched.some((actor) => !actor.isOwner)) return true;
  const whisper = card?.whisper ?? audienceOf(action, sender).whisper;
  if (author && isUnwitnessed(author, whisper) && touched.some((actor) => !owns(author, actor))) return true;
  if (action.released || handlerFor(action.intent).immediate || !resultsWaitForGm()) return false;
  return changes.some(({ kind, who }) => kind === undefined && (rolls.length > 0 || !action.actors.includes(who)));
}

function statusOf(action: Action, played: Played, step: AdvanceOptions, hasNewDice: boolean): CardStatus {
  const { card, undone, landed } = step;
  if (undone) return "undone";
  const mayQueue = !handlerFor(action.intent).immediate && (!card || card.system.status === "queued");
  if (mayQueue && blockerOf(action.id, action.targets)) return "queued";
  if (hasNewDice && !landed && dice3d()) return "rolling";
  if (played.needs.length > 0) return "waiting";
  return mustHold(action, played, step) ? "held" : "applied";
}

/** The changes that should be applied to the actors while the card has this status. */
function dueChanges({ id, actors, people }: Action, { changes }: Played, status: CardStatus): Change[] {
  if (status === "applied") return changes;
  if (status === "undone") return [];
  const paid = changes.filter(({ kind, who }) => kind !== undefined && (status !== "queued" || actors.includes(who)));
  if (status !== "rolling") return paid;
  // What an amended card has already done stays until the new dice land.
  const standing = people.flatMap(({ uuid: who }) => {
    const actor = actorAt(who);
    return ((actor && receiptOn(actor, id)?.postings) ?? []).flatMap((posting) =>
      posting.kind ? [] : { ...posting, who },
    );
  });
  return [...paid, ...standing];
}

const stampOf = ({ id, at }: Action, stoodAt = 0) => ({ id, at, ...(stoodAt > 0 && { stoodAt }) });

/** Brings the actors into line with a card that is already written. It writes nothing if they are. */
export async function finishPosting(action: Action, { system: { status, stoodAt } }: Card): Promise<void> {
  const people = [...receiptHolders(action.id), ...action.people];
  await postNow(stampOf(action, stoodAt), people, dueChanges(action, play(action), status));
}

/** The rolls that the message lacks. A hidden token's dice would give it away. */
function unshownRolls({ log, actors, people }: Action, { rolls }: Played): Played["rolls"] {
  const shown = new Set(log.flatMap(({ key, shown: isShown }) => (isShown ? key : [])));
  const unseen = (who: string) => !actors.includes(who) && isHiddenAmong(people, who);
  return rolls.filter(({ key, who }) => !shown.has(key) && !unseen(who));
}

const startsSession = ({ changes }: Played) => changes.some(({ key }) => key === clockCounter("session"));

/** Returns the card, unless the action posts none. */
export async function advance(given: Action, step: AdvanceOptions): Promise<Card | undefined> {
  const { card: existing, sender } = step;
  const { id, intent, people } = given;
  const handler = handlerFor(intent);
  const played = await supplyDice(given, step);
  const silent =
    !existing &&
    (handler.quiet === true || (handler.terse === true && played.lines.length + played.needs.length === 0));
  const fresh = unshownRolls(given, played);
  const room = Math.max(0, MOST_ROLLS - (existing?.rolls.length ?? 0));
  const status = silent ? "applied" : statusOf(given, played, step, fresh.length > 0 && room > 0);
  const stoodAt = existing?.system.stoodAt || (status === "applied" ? Date.now() : 0);
  const stamp = { ...stampOf(given, existing?.system.stoodAt), fresh: !existing, quiet: silent };
  const due = dueChanges(given, played, status);
  const post = await planPostings(stamp, [...(step.former ?? []), ...people], due);
  if (silent) return post().then(() => undefined);

  const rolled = status === "queued" ? [] : fresh;
  for (const entry of given.log) if (rolled.some(({ key }) => key === entry.key)) entry.shown = true;
  const rolls = rolled.map(({ dice, faces }) => rollClassFor(intent, dice).store(dice, faces));
  const overflow = rolls.splice(room);
  const action = given.upkeep ? given : withoutBystanders(given, played);
  const reach = new Set(due.flatMap(({ who, derived }) => (!derived && actorAt(who) ? who : []))).size;
  const data = {
    ...cardData(action, played, status, existing?.system),
    ...(await storedAction(action)),
    stoodAt,
    reach,
  };
  const write = () =>
    existing ? updateCard(existing, data, rolls) : createCard(messageFor(action, data, rolls, sender));
  try {
    const card = await writeThenPost(id, write, post);
    if (card) animateRolls(card, overflow, sender);
    return card;
  } finally {
    // The server or a module has refused the card, so its results must not stand.
    if (!game.messages.has(id)) await postNow(stamp, people, []);
    else if (!existing) settleCards(sender.isGM && startsSession(played) ? 1 : undefined);
  }
}
