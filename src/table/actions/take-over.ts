// What a tab does on becoming the executor: it finishes whatever the last one left half done.
import { allCards, type Card, lastEditor } from "../cards/model.ts";
import { covers } from "../engine/entries.ts";
import { receiptHolders, receiptOn } from "../history/receipts.ts";
import { warnIfRefused } from "../i18n.ts";
import { isExecutor } from "../relay/election.ts";
import { enqueue } from "../relay/jobs.ts";
import { actorAt } from "../subjects.ts";
import type * as Executor from "./executor.ts";
import { settleCards } from "./settling.ts";

/** Jobs run one at a time, so only the card written last can be cut short. A module may have written to others since. */
const LATEST_WRITES = 3;

const writtenAt = ({ _stats }: Card) => _stats.modifiedTime ?? 0;

/** Whether a card may have been interrupted. It loads no rules, so that an ordinary world start stays quick. */
function mayBeCutShort({ id, system: { status, changes, reach } }: Card): boolean {
  const holders = receiptHolders(id).map(({ uuid }) => uuid);
  if (status === "queued" || status === "rolling" || (status !== "undone" && holders.length < reach)) return true;
  const due = changes.filter(({ kind }) => status === "applied" || (status !== "undone" && kind === "cost"));
  return [...new Set([...holders, ...due.map(({ who }) => who)])].some((uuid) => {
    const actor = actorAt(uuid);
    if (!actor) return false;
    const [held, wanted] = [receiptOn(actor, id)?.postings ?? [], due.filter(({ who }) => who === uuid)];
    const results = held.filter(({ kind, group }) => kind !== "upkeep" && group !== "events");
    return !covers(held, wanted) || !covers(wanted, results);
  });
}

/** Loads the executor only if some card has this status, since most worlds start with none. */
export function ifAnyCard(status: Card["system"]["status"], work: (executor: typeof Executor) => void): void {
  if (allCards().some(({ system }) => system.status === status)) void import("./executor.ts").then(work);
}

export function takeOver(): void {
  ifAnyCard("rolling", ({ awaitDice, isOurs }) => {
    for (const card of allCards()) if (card.system.status === "rolling" && isOurs(card)) awaitDice(card);
  });
  if (isExecutor()) {
    const latest = allCards()
      .filter((card) => lastEditor(card)?.isGM && (card.system.action !== "" || card.system.status === "undone"))
      .sort((a, b) => writtenAt(a) - writtenAt(b))
      .slice(-LATEST_WRITES);
    const mend = async (card: Card) => {
      if (mayBeCutShort(card)) await (await import("./executor.ts")).finishCard(card);
    };
    for (const card of latest) void warnIfRefused(() => enqueue(() => mend(card)));
  }
  ifAnyCard("queued", ({ resumeQueued }) => resumeQueued());
  settleCards();
}
