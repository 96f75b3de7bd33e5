// Keeps the errors and deprecation warnings that name the system, for the self-test's report.
import { actorModelOf } from "../actor-model.ts";
import { SYSTEM } from "../system.ts";

/** The types leave out the hook `error`. */
interface Listenable {
  on(hook: string, listener: (...args: never[]) => void): number;
}

const MOST = 20;

export const faults = new Set<string>();

function note(...parts: unknown[]): void {
  const text = parts.map((part) => (part instanceof Error ? `${part.message}\n${part.stack}` : part));
  const words = text.filter((part) => typeof part === "string").join(" ");
  if (faults.size < MOST && words.toLowerCase().includes(SYSTEM)) faults.add(words);
}

export function collectFaults(): void {
  (Hooks as Listenable).on("error", (_location: string, error: unknown) => note(error));
  window.addEventListener("error", ({ error }) => note(error));
  window.addEventListener("unhandledrejection", ({ reason }) => note(reason));
}

/**
 * Foundry tells only the console of a deprecation. The console is watched at start-up and during a self-test alone, as
 * browsers credit whatever is logged meanwhile to this file. Returns the function that stops it.
 */
export function watchConsole(): () => void {
  const stops = (["warn", "error"] as const).map((level) => {
    const original: (...parts: unknown[]) => void = Reflect.get(console, level);
    const watcher = (...parts: unknown[]) => {
      note(...parts);
      original.apply(console, parts);
    };
    console[level] = watcher;
    // A module may have put its own in place since.
    return () => {
      if (console[level] === watcher) console[level] = original;
    };
  });
  return () => stops.forEach((stop) => stop());
}

/** A world's actors that could not be loaded, or whose figures could not be worked out. */
export const countUnprepared = (): number =>
  game.actors.invalidDocumentIds.size + game.actors.filter((actor) => actorModelOf(actor)?.prepared === false).length;
