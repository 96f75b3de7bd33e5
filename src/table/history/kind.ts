import type { Posting, Wanted } from "../engine/entries.ts";

/** One value outside an actor's State, such as an item's quantity, as the fold has left it. */
export interface Target {
  actor: Actor.Implementation;
  id: string;
  value: unknown;
  /** The card or the edit that is being posted. */
  card: string;
  /** What this kind last kept for this thing. */
  keepsake: unknown;
  /** The postings about it, oldest first. */
  postings: Posting[];
  /** What the card is asking of it. An Undo asks nothing. */
  wanted: readonly Wanted[];
}

export interface Plan {
  /** It runs before the actor's own update. */
  write?: () => Promise<unknown>;
  /** What goes into that update. */
  system?: Record<string, unknown>;
  /** It runs after it, and may be lost. */
  sweep?: () => Promise<unknown>;
  keepsake?: unknown;
}

/**
 * A kind of change to something outside an actor's State. The fold keeps a value for each such thing: a number, which
 * `delta` and `to` change, or any JSON, which `value` sets.
 */
export interface ChangeKind {
  /** The id of the thing that a change's key means. By default it is the key. */
  find?(actor: Actor.Implementation, key: string): string;
  /** The things to follow even though no change has named them. */
  watched?(actor: Actor.Implementation): string[];
  /** The value as the documents have it. If that is not the fold's, the difference becomes an entry. */
  read(actor: Actor.Implementation, id: string): unknown;
  /** Such a difference is added to whatever came before, and does not replace it. */
  relative?: boolean;
  /** Whether two values count as one. By default their JSON must be the same. */
  isSame?(a: unknown, b: unknown): boolean;
  /** Whether a card's new changes come too late to be made, given the value now and what the card has posted before. */
  isLate?(now: unknown, wanted: readonly Wanted[], held: readonly Posting[]): boolean;
  /** How to bring the documents to the fold's value, if they are not there. */
  plan(target: Target): Plan | undefined;
}
