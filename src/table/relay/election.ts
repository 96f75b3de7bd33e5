// Elects the executor: the GM tab that has been here longest. Foundry's activeGM is not enough, as it names a user,
// who may have several tabs open. Every client works the result out from the same announcements.
import { emit, listen, listenToGms } from "./channel.ts";

interface Candidate {
  tab: string;
  user: string | null;
  rank: number;
  heard: number;
}

/** How long a tab that has just loaded listens for others: briefly, unless some other GM is known to be there. */
const QUIET_WAIT = 200;
const EXPECTANT_WAIT = 2000;
/** A GM tab that has not answered a roll call by then is taken to have crashed. */
const ANSWER_WAIT = 4000;

export const thisTab = foundry.utils.randomID();
const candidates = new Map<string, Candidate>();
const watchers: ((previous: string | undefined) => void)[] = [];
let pings = 0;
let elected: string | undefined;
let endWait: (() => void) | undefined;
let open: () => void;

/** Resolves once this tab knows who the executor is. */
export const electionHeld = new Promise<void>((resolve) => (open = resolve));

/** Undefined while no GM is connected. */
export const executorTab = (): string | undefined => elected;
export const isExecutor = (): boolean => elected === thisTab;

export function onExecutorChange(watcher: (previous: string | undefined) => void): void {
  watchers.push(watcher);
}

function recount(leaving: (candidate: Candidate) => boolean = () => false): void {
  for (const candidate of candidates.values()) if (leaving(candidate)) candidates.delete(candidate.tab);
  const previous = elected;
  elected = [...candidates.values()].sort((a, b) => a.rank - b.rank || (a.tab < b.tab ? -1 : 1))[0]?.tab;
  if (elected !== previous) for (const watcher of watchers) watcher(previous);
}

function announce(): void {
  const self = candidates.get(thisTab);
  if (self) emit("here", { tab: thisTab, rank: self.rank });
}

function awaitAnswers(): void {
  const call = ++pings;
  setTimeout(() => {
    recount(({ tab, heard }) => tab !== thisTab && heard < call);
  }, ANSWER_WAIT);
}

/** Asks every GM tab to announce itself, and has every client forget those that do not. */
export function pingGms(): void {
  emit("rollCall", {});
  announce();
  awaitAnswers();
}

export async function holdElection(): Promise<void> {
  listen("rollCall", () => {
    announce();
    awaitAnswers();
  });
  listenToGms("here", ({ tab, rank }, sender) => {
    candidates.set(String(tab), { tab: String(tab), user: sender.id, rank: Number(rank), heard: pings });
    recount();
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

  const { isGM, id: user } = game.user;
  const othersHere = game.users.some((other) => other.isGM && other.active && !other.isSelf);
  pingGms();
  await new Promise<void>((resolve) => {
    endWait = resolve;
    setTimeout(resolve, othersHere ? EXPECTANT_WAIT : isGM ? QUIET_WAIT : 0);
  });
  if (isGM) {
    const rank = Math.max(0, ...[...candidates.values()].map((other) => other.rank)) + 1;
    candidates.set(thisTab, { tab: thisTab, user, rank, heard: pings });
    window.addEventListener("pagehide", () => {
      emit("gone", { tab: thisTab });
    });
    announce();
    recount();
  }
  open();
}
