// What every ruleset's actors store so that cards can change them, and change them back.
import type { Consequences } from "./engine/fold.ts";
import { type Effect, type Group, type State, type Timer, TIMER_CLOCK } from "./engine/state.ts";
import { count, format, html, records, text } from "./fields.ts";
import { type ModelClass, systemsOf } from "./narrow.ts";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

/** A ruleset adds `stacks`, and for each of its pools a field with a `value`. */
export const actorSchema = () => ({
  format: format(),
  description: html(),
  notes: html(),
  gmNotes: html(),
  // Lists, not maps: Foundry replaces a list whole, in the same way on V13 and V14.
  counters: new ArrayField(new SchemaField({ key: text(), value: count() })),
  effects: records(),
  /** See history/store.ts. */
  history: new ObjectField(),
});

/** A pool as it is drawn. `label` is a language key. */
export interface Gauge {
  key: string;
  label: string;
  value: number;
  max: number;
}

/** A timed effect as this user may see it. */
export interface Lasting extends Pick<Effect, "id" | "label" | "img" | "note"> {
  /** Absent if it does not end by the clock. */
  turns?: number;
  /** What is left is counted in ticks, not turns. */
  ticks?: boolean;
  /** The condition that it belongs to, whose icon stands for it. */
  condition?: string;
}

/** `clock` is the counter that the effects' `ends` go by. */
export const lastingIn = <E extends Timer>({ effects, counters }: State<E>, clock = TIMER_CLOCK): (E & Lasting)[] =>
  effects.map((effect) => {
    const { ends, turns, lifts } = effect;
    const left = ends === undefined ? turns : Math.max(1, ends - (counters[clock] ?? 0));
    return { ...effect, turns: left, condition: lifts?.[0] };
  });

/** The part of an actor's data model that the table layer relies on. */
export interface ActorModel {
  /** Actions between actors of different rulesets are refused. */
  readonly ruleset: string;
  readonly description: string;
  /** Its numbers are for the GM and its owners alone. */
  readonly statsHidden: boolean;
  /** False if working out its numbers failed. One broken actor must not stop a whole encounter. */
  readonly prepared: boolean;
  /** It only holds things, as a chest does: it joins no fight, and nothing follows from a change to it. */
  readonly inanimate?: boolean;
  readonly gauges: Gauge[];
  /** What harm drains. Where that is no pool it has no key or label, and shows only as a rough state. */
  readonly vitality: (Partial<Gauge> & Pick<Gauge, "value" | "max">) | undefined;
  readonly lasting: Lasting[];
  /** A fresh copy of what an action can change. */
  state(): State;
  ceiling(group: Group, key: string): number;
  /** The data of an item that an action gives by slug. */
  findStock(slug: string): Promise<Item.CreateData | undefined>;
  /** A change typed into a token's bar. Returns false for a path that is not one of its pools. */
  adjustBar(path: string, value: number, relative: boolean): Promise<boolean>;
  /** What follows from a change to any actor of its ruleset. */
  loadConsequences(): Promise<(actor: Actor.Implementation) => Consequences>;
}

export function actorModelOf(actor: Actor.Implementation): ActorModel | undefined {
  const system: object = actor.system;
  return "ruleset" in system ? (system as ActorModel) : undefined;
}

export function storedState<E extends Effect = Effect>(system: {
  counters: { key: string; value: number }[];
  effects: unknown[];
}): Pick<State<E>, "counters" | "effects"> {
  return {
    counters: Object.fromEntries(system.counters.map(({ key, value }) => [key, value])),
    effects: [...system.effects] as E[],
  };
}

/** The data models of an actor's items of one class. */
export const ownedBy = <M>(actor: Actor.Implementation, model: ModelClass<M>): M[] =>
  systemsOf(actor.items.contents, model);
