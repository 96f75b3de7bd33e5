// Sends a job to the executor, which runs jobs one at a time. With no GM connected, each client runs its own.
// A job is sent again if the executor changes or stays silent, so every job must be safe to run twice.
import { type Fields, isFields } from "../engine/input.ts";
import { asJson } from "../engine/json.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { localizeError } from "../i18n.ts";
import { emit, listen, listenToGms } from "./channel.ts";
import { pingGms, electionHeld, executorTab, isExecutor, onExecutorChange } from "./election.ts";
import { runInTerm, TermOver } from "./term.ts";

/** The payload is whatever the sender chose to send. */
export type Job = (payload: Fields, sender: User.Implementation) => Promise<void>;

interface Pending {
  name: string;
  payload: Fields;
  finish: (outcome: Promise<void>) => void;
}

const RETRY_AFTER = 3000;
const MOST_TRIES = 10;
const REMEMBERED = 200;

const jobs = new Map<string, Job>();
const pending = new Map<string, Pending>();
const accepted = new Map<string, Promise<void>>();

export function defineJob(name: string, job: Job): void {
  jobs.set(name, job);
}

function ignoreTermOver(error: unknown): void {
  if (!(error instanceof TermOver)) throw error;
}

/** Runs work among the jobs, and drops it if the executor changes. Never await it from inside a job. */
export const enqueue = (work: () => Promise<void>): Promise<void> => runInTerm(work).catch(ignoreTermOver);

function accept(id: string, name: string, payload: Fields, sender: User.Implementation): Promise<void> {
  const key = `${executorTab()} ${sender.id} ${id}`;
  const job =
    jobs.get(name) ?? (() => Promise.reject(new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug: name })));
  const done = accepted.get(key) ?? runInTerm(() => job(payload, sender));
  accepted.set(key, done);
  if (accepted.size > REMEMBERED) accepted.delete(accepted.keys().next().value ?? "");
  return done;
}

/** A job that its term's end has cut short has no outcome yet, as its sender asks the next executor. */
function report(outcome: Promise<void>, tell: Pending["finish"]): void {
  outcome.then(
    () => tell(outcome),
    (error: unknown) => error instanceof TermOver || tell(outcome),
  );
}

function dispatch(id: string, { name, payload, finish }: Pending): void {
  const to = executorTab();
  if (to === undefined) finish(accept(id, name, payload, game.user));
  else if (isExecutor()) report(accept(id, name, payload, game.user), finish);
  else emit("request", { id, to, name, payload });
}

/** Resolves when the job's writes have reached this client. Rejects with a Refusal that names the cause. */
export async function request(name: string, given: object): Promise<void> {
  await electionHeld;
  const id = foundry.utils.randomID();
  // A job sees the same plain data whether it runs here or elsewhere.
  const payload = asJson(given) as Fields;
  try {
    await new Promise<void>((resolve) => {
      let tries = 0;
      const finish = (outcome: Promise<void>) => {
        pending.delete(id);
        clearInterval(timer);
        resolve(outcome);
      };
      const job = { name, payload, finish };
      const timer = setInterval(() => {
        if (isExecutor()) return;
        if (++tries >= MOST_TRIES) finish(Promise.reject(new Refusal("IRONTITHE.Refusal.NoReply")));
        else {
          pingGms();
          dispatch(id, job);
        }
      }, RETRY_AFTER);
      pending.set(id, job);
      dispatch(id, job);
    });
  } catch (error) {
    throw localizeError(error);
  }
}

function reply(id: string, error: unknown): void {
  if (error !== undefined && !(error instanceof Refusal)) console.error(error);
  const failed = { key: "IRONTITHE.Refusal.Failed", slots: { reason: error instanceof Error ? error.message : "" } };
  emit("reply", { id, refusal: error instanceof Refusal ? error.text : error === undefined ? undefined : failed });
}

export function openRelay(): void {
  listen("request", ({ id, to, name, payload }, sender) => {
    if (to !== executorTab() || !isExecutor() || typeof id !== "string" || !isFields(payload)) return;
    const answer = (error?: unknown) => reply(id, error);
    report(accept(id, String(name), payload, sender), (outcome) => void outcome.then(() => answer(), answer));
  });
  listenToGms("reply", ({ id, refusal }) => {
    const text = refusal as Text | undefined;
    pending.get(String(id))?.finish(text ? Promise.reject(new Refusal(text.key, text.slots)) : Promise.resolve());
  });
  onExecutorChange(() => {
    for (const [id, job] of pending) dispatch(id, job);
  });
}
