import type { Modifier } from "./modifiers.ts";
import { memo } from "./memo.ts";

/** A lasting effect on an actor that is not a condition: a stance, a ward, a held action. */
export interface Effect {
  /** An actor holds at most one effect of an id. */
  id: string;
  label: string;
  img?: string;
  /** Text that a user typed, such as a held action's trigger. */
  note?: string;
  /** The count that its icon shows, where its own rules end it. */
  turns?: number;
  /** Only a GM can end it by hand. */
  binding?: boolean;
  modifiers?: Modifier<string>[];
  traits?: string[];
}

/** An effect that may end by the clock. */
export interface Timer extends Effect {
  /** It ends at the start of the holder's turn with this number, or at that turn's end if `late`. */
  ends?: number;
  late?: boolean;
  /** Stacks that go when it ends. */
  lifts?: [condition: string, stacks: number];
}

/** How the id of a GM's bonus or penalty starts. */
export const QUICK = "quick-";

/** The counter that numbers turns for `ends`, where combatants act one by one. */
export const TIMER_CLOCK = "timedTurns";

/** All that an action can change on an actor, apart from its items. */
export interface State<E extends Effect = Effect> {
  pools: Record<string, number>;
  stacks: Record<string, number>;
  /** Counters that the rules keep: uses spent, periods passed. */
  counters: Record<string, number>;
  effects: E[];
}

/** An actor as a rule sees it. Plain JSON, so that a card can keep it. */
export interface Participant<E extends Effect = Effect, C extends string = string> extends State<E> {
  uuid: string;
  name: string;
  /** Never set. It tells the compiler which names `counterOf` accepts. */
  counterName?: C;
}

/** Groups that live outside an actor's State. `history/kinds.ts` says how each is read and written. */
export type OuterGroup =
  "attitude" | "runes" | "coin" | "doors" | "secrets" | "equipped" | "places" | "stock" | "supplied" | "traps";

/**
 * An effect comes with delta 1 and goes with -1. `stock` is an item's quantity, keyed by the item's id or slug. An event
 * does only what the ruleset's consequences make of it. A tie is what other actors' effects hang on, as on a sustained spell.
 */
export type Group = keyof State | OuterGroup | "events" | "ties";

/** What consequences need to know of the moment of a change, beside the actor's State. */
export type Facts = Partial<Record<string, string | number | boolean>>;

/** What a rule wants, before any limit: the fold may make it again on another state. */
export interface Change {
  who: string;
  group: Group;
  key: string;
  /** With `to`, only the difference that the rule saw. */
  delta: number;
  /** It sets the number, whatever that was. */
  to?: number;
  /** It sets something of an outer group that is not a number. */
  value?: unknown;
  effect?: Effect;
  /**
   * A cost is paid while the card is still open, and refuses the action if it cannot be paid in full.
   * Upkeep is the passing of time: it also lands at once, and Undo leaves it.
   */
  kind?: "cost" | "upkeep";
  /** It is one side of a trade, so it is made and taken back in full or not at all. See history/exact.ts. */
  exact?: true;
  /** For `stock`: the data of the item, should the actor have none. */
  goods?: object;
  /** The most that it may reach, in place of the actor's own ceiling. */
  limit?: number;
  /** The change is not made if it arrives after this counter has passed this value. */
  period?: [counter: string, value: number];
  /** The change is not made while this counter is above 0. */
  unless?: string;
  facts?: Facts;
  /** It is a consequence as the rule foresaw it. It is never posted, since the fold works out its own. */
  derived?: true;
}

/** A copy whose state can be changed without touching the original. */
export function fork<S extends State>(state: S): S {
  const { pools, stacks, counters, effects } = state;
  return { ...state, pools: { ...pools }, stacks: { ...stacks }, counters: { ...counters }, effects: [...effects] };
}

/** The counter that counts how many such periods have begun. */
export const clockCounter = memo((period: string) => `clock:${period}` as const);

export const counterOf = <C extends string>(who: Participant<Effect, C>, counter: NoInfer<C>): number =>
  who.counters[counter] ?? 0;

export const hasCondition = ({ stacks }: Pick<State, "stacks">, condition: string): boolean =>
  (stacks[condition] ?? 0) > 0;

export type NumberGroup = "pools" | "stacks" | "counters";

export function effectOf<E extends Effect>(who: Participant<E>, id: string): E | undefined {
  for (const effect of who.effects) if (effect.id === id) return effect;
  return undefined;
}
