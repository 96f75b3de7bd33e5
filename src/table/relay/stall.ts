// Notices that this tab has been stalled, as by a long scene load, and finds out when it has heard all that it missed.
// A background tab's throttled timers look like a stall too. That costs it one round trip, and nothing else.

const HEARTBEAT = 1000;
/** Well short of the time after which others give up on a silent GM. */
const LONGEST_GAP = 2500;

let awakeAt = Date.now();
let stalls = 0;
let behind = false;
const waiting: (() => void)[] = [];

/** The server answers in order, so its reply comes after everything that it sent during the stall. */
async function catchUp(): Promise<void> {
  const seen = stalls;
  await game.time.sync();
  if (!isBehind() || seen !== stalls) return;
  behind = false;
  for (const work of waiting.splice(0)) work();
}

/** It reads the clock itself, since a waking tab may handle its messages before any timer. */
export function isBehind(): boolean {
  const now = Date.now();
  const stalled = now - awakeAt > LONGEST_GAP;
  awakeAt = now;
  if (stalled) {
    [stalls, behind] = [stalls + 1, true];
    void catchUp();
  }
  return behind;
}

export function whenCaughtUp(work: () => void): void {
  if (isBehind()) waiting.push(work);
  else work();
}

export function watchForStalls(): void {
  awakeAt = Date.now();
  setInterval(() => {
    // A request is lost if the line drops, so it is made again.
    if (behind) void catchUp();
    isBehind();
  }, HEARTBEAT);
}
