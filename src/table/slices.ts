import type { Computation } from "./engine/odds.ts";

const SLICE_MS = 12;

/** Lets the page draw and answer before the work goes on. */
export const nextTask = (): Promise<unknown> => new Promise((resume) => setTimeout(resume));

/** Runs a Computation in slices short enough to keep the page responsive. Returns undefined once it is not `wanted`. */
export async function runInSlices<T>(computation: Computation<T>, wanted = () => true): Promise<T | undefined> {
  while (wanted()) {
    // Set first, so that the browser's least delay for a timer passes during the work.
    const pause = nextTask();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = computation.next();
      if (step.done) return step.value;
    }
    await pause;
  }
  return undefined;
}
