import type { Run } from "../../../table/engine/run.ts";

/** No actor has this UUID, so only a GM knows its secrets. */
const GM = "gm";

/** Plays a test whose DV only a GM is shown. */
export function withSecretDv(run: Run, play: () => boolean): boolean {
  const first = run.lines?.length;
  try {
    return play();
  } finally {
    // A rider's question may interrupt the test after its verdict.
    for (const line of run.lines?.slice(first) ?? [])
      if (line.type === "verdict" && line.against) line.against.secret = GM;
  }
}
