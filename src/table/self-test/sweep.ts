// Deletes what self-tests have made: at the end of a run, or later if its tab was closed half way.
import { emit, listenToGms } from "../relay/channel.ts";
import { isExecutor } from "../relay/election.ts";
import { pause } from "./check.ts";
import { leftovers, runOf, scratchCollections } from "./marks.ts";

/** How long a tab has to say that its run is still going. */
const ANSWER_WAIT = 4000;

/** The runs of this tab. */
export const running = new Set<unknown>();
const claimed = new Set<unknown>();
let watching = false;

listenToGms("selfTest.who", () => {
  for (const run of running) emit("selfTest.mine", { run });
});
listenToGms("selfTest.mine", ({ run }) => void claimed.add(run));

/** Deletes the marked documents, and goes on if one cannot be deleted. */
export async function sweep(run: unknown): Promise<void> {
  for (const { contents } of scratchCollections()) {
    const documents: { delete(): Promise<unknown> }[] = contents;
    await Promise.allSettled(documents.filter((one) => runOf(one) === run).map((one) => one.delete()));
  }
}

/** On the executor: for as long as marked documents exist, asks whose they are, and deletes those that nobody claims. */
export async function sweepAbandoned(): Promise<void> {
  if (watching) return;
  watching = true;
  const swept = new Set<object>();
  const remaining = () => leftovers().filter((one) => !swept.has(one));
  while (isExecutor() && remaining().length > 0) {
    const runs = new Set(remaining().map(runOf));
    claimed.clear();
    emit("selfTest.who", {});
    await pause(ANSWER_WAIT);
    for (const run of runs) {
      if (!isExecutor() || claimed.has(run) || running.has(run)) continue;
      for (const one of leftovers()) if (runOf(one) === run) swept.add(one);
      await sweep(run);
    }
  }
  watching = false;
}
