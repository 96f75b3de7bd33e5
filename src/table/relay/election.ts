// Elects the executor: the GM tab that has been here longest. Foundry's activeGM is not enough, as it names a user,
// who may have several tabs open. Every client works the result out from the same announcements.
// A tab stands under an id that names its term. If it may have been given up on, it stands again, last, under a new one.
import { emit, listen, listenToGms } from "./channel.ts";
import { isBehind, watchForStalls, whenCaughtUp } from "./stall.ts";

interface Candidate {
  tab: string;
  user: string | null;
  rank: number;
  heard: number;
}

/** How long a tab that has just loaded listens for others: briefly, unless some other GM is known to be there. */
const QUIET_WAIT = 200;
const EXPECTANT_WAIT = 2000;
/** A GM tab that has not answered a ping by then is taken to have crashed. */
const ANSWER_WAIT = 4000;

let thisTab = foundry.utils.randomID();
/** It was pinged during a stall, so its answer may have come too late. */
let doubted = false;
const candidates = new Map<string, Candidate>();
const watchers: (() => void)[] = [];
let pings = 0;
let elected: string | undefined;
let endWait: (() => void) | undefined;
let open: () => void;

/** Resolves once this tab knows who the executor is. */
export const electionHeld = new Promise<void>((resolve) => (open = resolve));

/** The id of the executor's term. Undefined while no GM is connected. */
export const executorTab = (): string | undefined => elected;
export const isExecutor = (): boolean => elected === thisTab;

/** This includes the same tab starting a new term. */
export function onExecutorChange(watcher: () => void): void {
  watchers.push(watcher);
}

function recount(leaving: (candidate: Candidate) => boolean): void {
  for (const candidate of candidates.values()) if (leaving(candidate)) candidates.delete(candidate.tab);
  const previous = elected;
  elected = [...candidates.values()].sort((a, b) => a.rank - b.rank || (a.tab < b.tab ? -1 : 1))[0]?.tab;
  if (elected !== previous) for (const watcher of watchers) watcher();
}

function stand(): void {
  const replaces = thisTab;
  const rank = Math.max(0, ...[...candidates.values()].map((other) => other.rank)) + 1;
  [thisTab, doubted] = [foundry.utils.randomID(), false];
  candidates.set(thisTab, { tab: thisTab, user: game.user.id, rank, heard: pings });
  emit("here", { tab: thisTab, rank, replaces });
  recount(({ tab }) => tab === replaces);
}

function announce(): void {
  const self = candidates.get(thisTab);
  if (self && doubted) stand();
  else if (self) emit("here", { tab: thisTab, rank: self.rank });
}

/** Answers a ping, and forgets the tabs that do not. Their answers may be among what this tab has yet to hear. */
function answerPing(): void {
  const ping = ++pings;
  whenCaughtUp(announce);
  setTimeout(() => {
    whenCaughtUp(() => recount(({ tab, heard }) => tab !== thisTab && heard < ping));
  }, ANSWER_WAIT);
}

/** Asks every GM tab to announce itself, and has every client forget those that do not. */
export function pingGms(): void {
  emit("rollCall", {});
  answerPing();
}

export async function holdElection(): Promise<void> {
  watchForStalls();
  listen("rollCall", () => {
    doubted ||= isBehind();
    answerPing();
  });
  listenToGms("here", ({ tab, rank, replaces }, sender) => {
    candidates.set(String(tab), { tab: String(tab), user: sender.id, rank: Number(rank), heard: pings });
    recount((other) => other.tab === replaces);
    endWait?.();
  });
  listenToGms("gone", (message) => {
    recount(({ tab }) => tab === message.tab);
  });
  Hooks.on("userConnected", ({ id, isGM }, connected) => {
    if (!connected) recount(({ tab, user }) => user === id && tab !== thisTab);
    // A GM whose line dropped for a moment, or who closed one tab of two, does not load again and so must be asked.
    if (isGM) pingGms();
  });

  const { isGM } = game.user;
  const othersHere = game.users.some((other) => other.isGM && other.active && !other.isSelf);
  pingGms();
  await new Promise<void>((resolve) => {
    endWait = resolve;
    setTimeout(resolve, othersHere ? EXPECTANT_WAIT : isGM ? QUIET_WAIT : 0);
  });
  if (isGM) {
    window.addEventListener("pagehide", () => {
      emit("gone", { tab: thisTab });
    });
    stand();
  }
  open();
}
