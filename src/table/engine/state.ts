import type { Modifier } from "./modifiers.ts";

/** A lasting effect on an actor that is not a condition: a stance, a ward, a held action. */
export interface Effect {
  /** An actor holds at most one effect of an id. */
  id: string;
  label: string;
  img?: string;
  /** Text that a user typed, such as a held action's trigger. */
  note?: string;
  /** Only a GM can end it by hand. */
  binding?: boolean;
  modifiers?: Modifier[];
  traits?: string[];
}

/** All that an action can change on an actor, apart from its items. */
export interface State<E extends Effect = Effect> {
  pools: Record<string, number>;
  stacks: Record<string, number>;
  /** Counters that the rules keep: uses spent, periods passed. */
  counters: Record<string, number>;
  effects: E[];
}

/** An actor as a rule sees it. Plain JSON, so that a card can keep it. */
export interface Participant<E extends Effect = Effect> extends State<E> {
  uuid: string;
  name: string;
}

/** `stock` is an item's quantity, keyed by the item's id or slug. An effect comes with delta 1 and goes with -1. */
export type Group = keyof State | "stock";

export interface Change {
  who: string;
  group: Group;
  key: string;
  delta: number;
  effect?: Effect;
  /**
   * A cost is paid while the card is still open, and refuses the action if it cannot be paid in full.
   * Upkeep is the passing of time: it also lands at once, and Undo leaves it.
   */
  kind?: "cost" | "upkeep";
  /** The most that a counter may reach, for limited uses. */
  limit?: number;
  /** The change is neither made nor taken back once this counter has passed this value. */
  period?: [counter: string, value: number];
}

/** A copy whose state can be changed without touching the original. */
export function fork<S extends State>(state: S): S {
  const { pools, stacks, counters, effects } = state;
  return { ...state, pools: { ...pools }, stacks: { ...stacks }, counters: { ...counters }, effects: [...effects] };
}
