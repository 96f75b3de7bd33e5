// How a check says that something is wrong.
import { localize } from "../i18n.ts";

/** Thrown by a check that cannot be judged here. */
export class Skipped extends Error {
  constructor(reason: "noLayout" | "noCanvas" | "alone" | "onlyV14" | "switchedOff") {
    super(localize(`IRONTITHE.SelfTest.Skipped.${reason}`));
  }
}

const POLL = 25;
const PATIENCE = 10_000;

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A value by its path, as a macro would read it. */
export const read = (from: object, path: string): unknown => foundry.utils.getProperty(from, path);

/** `what` is code, such as a path or a selector, and so is not translated. */
export function same(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value ?? null));
  if (got !== wanted)
    throw new Error(localize("IRONTITHE.SelfTest.differs", { what, got: got ?? "", wanted: wanted ?? "" }));
}

export function present<T>(what: string, value: T): NonNullable<T> {
  if (!value) throw new Error(localize("IRONTITHE.SelfTest.missing", { what }));
  return value;
}

/** Waits for what Foundry does in its own time, such as drawing. */
export async function until<T>(what: string, find: () => T): Promise<NonNullable<T>> {
  for (let waited = 0; !find() && waited < PATIENCE; waited += POLL) await pause(POLL);
  return present(what, find());
}

/** The answer to a question about Foundry that the system copes with either way. */
export const yesOrNo = (fact: boolean): string => localize(fact ? "IRONTITHE.SelfTest.yes" : "IRONTITHE.SelfTest.no");

export function requireLayout(): void {
  if (document.body.getBoundingClientRect().width === 0) throw new Skipped("noLayout");
}

/** Something was drawn, and no string of ours shows as its key. */
export function isDrawn(what: string, element: Element | null | undefined): void {
  same(what, /IRONTITHE\.[\w.]+/.exec(present(what, element?.textContent.trim()))?.[0], undefined);
}
