import { cardById } from "../cards/model.ts";
import { listenToGms } from "../relay/channel.ts";
import { onExecutorChange } from "../relay/election.ts";
import { defineJob } from "../relay/jobs.ts";
import { CARD_JOBS } from "./card-jobs.ts";
import { landDice, resumeQueued } from "./executor.ts";
import { settleCards } from "./settling.ts";
import { takeOver } from "./take-over.ts";

export function startExecutor(): void {
  for (const [name, job] of Object.entries(CARD_JOBS)) defineJob(name, job);
  listenToGms("announce", ({ hook, card: id }) => {
    const card = cardById(id);
    if (card) Hooks.callAll(hook === "undo" ? "irontithe.undo" : "irontithe.action", card);
  });
  onExecutorChange(takeOver);
  Hooks.on("deleteChatMessage", resumeQueued);
  Hooks.on("deleteCombat", () => settleCards());
  Hooks.on("diceSoNiceRollComplete", landDice);
}
