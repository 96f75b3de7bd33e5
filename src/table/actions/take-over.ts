// What a tab does on becoming the executor: it finishes whatever the last one left half done.
import { allCards, type Card, lastEditor } from "../cards/model.ts";
import { warnIfRefused } from "../i18n.ts";
import { isExecutor } from "../relay/election.ts";
import { enqueue } from "../relay/jobs.ts";
import { awaitDice, finish, isOurs, resumeQueued } from "./executor.ts";
import { settleCards } from "./settling.ts";

/** Jobs run one at a time, so only the card written last can be cut short. A module may have written to others since. */
const LATEST_WRITES = 3;

const writtenAt = ({ _stats }: Card) => _stats.modifiedTime ?? 0;

export function takeOver(): void {
  for (const card of allCards()) if (card.system.status === "rolling" && isOurs(card)) awaitDice(card);
  if (isExecutor()) {
    const latest = allCards()
      .filter((card) => lastEditor(card)?.isGM && (card.system.action !== "" || card.system.status === "undone"))
      .sort((a, b) => writtenAt(a) - writtenAt(b))
      .slice(-LATEST_WRITES);
    for (const card of latest) void warnIfRefused(() => enqueue(() => finish(card)));
  }
  resumeQueued();
  settleCards();
}
