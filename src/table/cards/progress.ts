// What a card's actors say has been applied, and who may take it back.
import { covers } from "../engine/entries.ts";
import { answererOf } from "../engine/replay.ts";
import { hasForgotten, receiptOn } from "../history/receipts.ts";
import { actorAt, owns } from "../subjects.ts";
import { type Card, isLive, isTrusted } from "./model.ts";
import { isHiddenAmong } from "./records.ts";
import { standInFor, storedHistoryNames } from "./stand-in.ts";

export type CardProgress = "gone" | "forgotten" | "applied" | "unapplied";

/** How far each participant's share of a card has been written. Costs are left out. */
export function progressOf(card: Card): Map<string, CardProgress> {
  const { id, system } = card;
  const results = Map.groupBy(
    system.changes.filter(({ kind }) => kind === undefined),
    ({ who }) => who,
  );
  return new Map(
    [...results].map(([uuid, wanted]): [string, CardProgress] => {
      if (!isLive(card)) return [uuid, standInFor(uuid) ? "applied" : "gone"];
      const actor = actorAt(uuid);
      if (!actor) return [uuid, "gone"];
      if (hasForgotten(actor, { id, at: system.at })) return [uuid, "forgotten"];
      return [uuid, covers(receiptOn(actor, id)?.postings ?? [], wanted) ? "applied" : "unapplied"];
    }),
  );
}

/** Everyone whom it would change has been deleted. */
export function isDeserted(card: Card): boolean {
  const progress = [...progressOf(card).values()];
  return progress.length > 0 && progress.every((one) => one === "gone");
}

/** Whether some of its results have not been written to their actor. */
export const isPartlyApplied = (card: Card): boolean => [...progressOf(card).values()].includes("unapplied");

/** Whether an actor that the card changes can no longer tell what it did. */
export function isTooOld(card: Card): boolean {
  const { id, system } = card;
  return [...new Set(system.changes.map(({ who }) => who))].some((uuid) => {
    const named = isLive(card) ? undefined : storedHistoryNames(uuid, id);
    const actor = named === undefined ? actorAt(uuid) : undefined;
    return named === false || (actor !== undefined && hasForgotten(actor, { id, at: system.at }));
  });
}

/** Whether any actor on the card holds something that Undo would take back. */
export function canBeUndone({ id, system: { people, changes } }: Card): boolean {
  return people.some(({ uuid }) => {
    const named = storedHistoryNames(uuid, id);
    if (named !== undefined) return named && changes.some(({ who }) => who === uuid);
    const actor = actorAt(uuid);
    return actor && receiptOn(actor, id)?.postings.some(({ kind }) => kind !== "upkeep");
  });
}

/** A rolled action is the GM's alone to undo. Anyone may take back a live one without dice that touched only their own. */
export function mayUndo(user: User.Implementation, card: Card): boolean {
  if (user.isGM) return true;
  const { status, actors, changes, lines, people, log } = card.system;
  // The GM has answered a question on it, and Undo cannot take back what the player has learnt.
  if (log.some(({ key }) => answererOf(key) === "")) return false;
  const isSeen = (who: string) => actors.includes(who) || !isHiddenAmong(people, who);
  const hasDice =
    card.isRoll || status === "queued" || lines.some(({ type, who, gm }) => type === "roll" && !gm && isSeen(who));
  if (hasDice || actors.length === 0 || !isLive(card) || !isTrusted(card)) return false;
  return [...actors, ...changes.map(({ who }) => who).filter(isSeen)].every((uuid) => owns(user, actorAt(uuid)));
}
