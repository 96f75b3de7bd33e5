// Keeps a job from writing once its tab is no longer the executor that accepted it.
import { localize } from "../i18n.ts";
import { makeQueue } from "../engine/queue.ts";
import { executorTab, isExecutor } from "./election.ts";
import { whenCaughtUp } from "./stall.ts";

/**
 * The error that ends a job whose term is over. Its sender asks the next executor, which also finishes what was left
 * half done.
 */
export class TermOver extends Error {}

/** The kinds of document that jobs write. */
const WRITTEN = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Scene",
  "Token",
  "Region",
  "RegionBehavior",
  "ChatMessage",
  "Combat",
  "Combatant",
] as const;

const queue = makeQueue();
/** The term of the job that is running. A job that a player runs for want of a GM has none. */
let running: string | undefined;

async function requireTerm(): Promise<void> {
  const term = running;
  if (term === undefined) return;
  await new Promise<void>(whenCaughtUp);
  if (term !== executorTab()) throw new TermOver(localize("IRONTITHE.Refusal.TermOver"));
}

/** Runs work after all that is queued on this client, unless the present term ends first. */
export function runInTerm(work: () => Promise<void>): Promise<void> {
  const term = isExecutor() ? executorTab() : undefined;
  return queue(async () => {
    running = term;
    try {
      await requireTerm();
      // Work may have caught the error, or been refused on what it knew before a stall.
      await work().finally(requireTerm);
    } finally {
      running = undefined;
    }
  });
}

interface Written {
  _preCreate(...args: unknown[]): Promise<unknown>;
  _preUpdate(...args: unknown[]): Promise<unknown>;
  _preDelete(...args: unknown[]): Promise<unknown>;
}

/** Foundry awaits these methods just before it sends a write. Call this once the system's own classes are in place. */
export function guardWrites(): void {
  for (const name of WRITTEN) {
    const config: { documentClass: unknown } = CONFIG[name];
    config.documentClass = class Guarded extends (config.documentClass as new () => Written) {
      override _preCreate(...args: unknown[]): Promise<unknown> {
        return super._preCreate(...args).finally(requireTerm);
      }

      override _preUpdate(...args: unknown[]): Promise<unknown> {
        return super._preUpdate(...args).finally(requireTerm);
      }

      override _preDelete(...args: unknown[]): Promise<unknown> {
        return super._preDelete(...args).finally(requireTerm);
      }
    };
  }
}
