import { cardById } from "../cards/model.ts";
import { listenToGms } from "../relay/channel.ts";
import { onExecutorChange } from "../relay/election.ts";
import { defineJob } from "../relay/jobs.ts";
import { settleCards } from "./settling.ts";
import { ifAnyCard, takeOver } from "./take-over.ts";

export function startExecutor(): void {
  for (const name of ["begin", "answer", "pass", "amend", "retarget", "apply", "undo"] as const)
    defineJob(name, async (payload, sender) => (await import("./card-jobs.ts")).CARD_JOBS[name](payload, sender));
  listenToGms("announce", ({ hook, card: id }) => {
    const card = cardById(id);
    if (card) Hooks.callAll(hook === "undo" ? "irontithe.undo" : "irontithe.action", card);
  });
  onExecutorChange(takeOver);
  Hooks.on("deleteChatMessage", () => ifAnyCard("queued", ({ resumeQueued }) => resumeQueued()));
  Hooks.on("deleteCombat", () => settleCards());
  Hooks.on("diceSoNiceRollComplete", (id) => ifAnyCard("rolling", ({ landDice }) => landDice(id)));
}
