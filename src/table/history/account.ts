// One actor's history while it is being changed: brought up to date with the actor, revised, folded, and written.
import { actorModelOf } from "../actor-model.ts";
import { costLabel, usedIn } from "../cost-label.ts";
import { storedStacks } from "../effects/carriers.ts";
import { fold, type Folded, type FoldRules } from "../engine/fold.ts";
import {
  type HistoryEntry,
  isOuter,
  type Posting,
  type Snapshot,
  thingKey,
  freePlace,
  inOrder,
  type Wanted,
} from "../engine/entries.ts";
import { isSameJson } from "../engine/json.ts";
import { differences, prune, revise, type Stamp } from "../engine/ledger.ts";
import { sum } from "../engine/lists.ts";
import type { State } from "../engine/state.ts";
import { Refusal } from "../engine/text.ts";
import { oldReceipts, stateBeforeReceipts } from "./format-1.ts";
import { CHANGE_KINDS } from "./kinds.ts";
import { type KeptHistory, slotsUpdate, storedHistory } from "./store.ts";

type Holder = Actor.Implementation;

/** What is to be written for one actor: first its things, then its own `system`, and last the sweeps. */
export interface Writes {
  actor: Holder;
  things: (() => Promise<unknown>)[];
  system: Record<string, unknown>;
  sweeps: (() => Promise<unknown>)[];
}

const held = (values: Record<string, number>) => Object.entries(values).filter(([, value]) => value);

function thingAt(name: string) {
  const [group = "", ...id] = name.split(" ");
  return { group: group as Posting["group"], id: id.join(" "), kind: CHANGE_KINDS.get(group) };
}

/** The item that a cost uses up, or whose ability's uses it counts. An ability's id starts with its item's id or slug. */
function itemPaying({ items }: Holder, { key, thing }: Posting) {
  const [handle] = usedIn(thing ?? key).split(".");
  return items.find(({ id, system }) => id === handle || foundry.utils.getProperty(system, "slug") === handle);
}

function stateUpdate(live: State, before: State, after: State): Record<string, unknown> {
  const changed = (group: "pools" | "stacks" | "counters") =>
    Object.keys({ ...live[group], ...after[group] })
      .map((key) => [key, after[group][key] ?? 0] as const)
      .filter(([key, value]) => value !== (live[group][key] ?? 0));
  // A pool may be stored above a maximum that has fallen for a while.
  const pools = changed("pools").filter(
    ([key, value]) => value !== before.pools[key] || value < (live.pools[key] ?? 0),
  );
  const update: Record<string, unknown> = Object.fromEntries(pools.map(([key, value]) => [key, { value }]));
  if (changed("stacks").length > 0) update.stacks = Object.fromEntries(changed("stacks"));
  if (changed("counters").length > 0) update.counters = held(after.counters).map(([key, value]) => ({ key, value }));
  if (!isSameJson(after.effects, live.effects)) update.effects = after.effects;
  return update;
}

export class Account {
  readonly actor: Holder;
  readonly rules: FoldRules;
  /** The ties that each entry had released when the history was last written. */
  readonly releasedBefore: Folded["ties"];
  readonly #live: State;
  readonly #before: Snapshot;
  readonly #now = Date.now();
  /** By `thingKey`, the id that each key has been found to mean. */
  readonly #found = new Map<string, string>();
  #wanted: readonly Wanted[] = [];
  #history: KeptHistory;
  #folded: Folded | undefined;

  constructor(actor: Holder, rules: FoldRules) {
    this.actor = actor;
    this.rules = rules;
    const { pools = {}, counters = {}, effects = [] } = actorModelOf(actor)?.state() ?? {};
    this.#live = { pools, counters, effects, stacks: Object.fromEntries(held(storedStacks(actor))) };
    const stored = storedHistory(actor);
    this.#history = stored ?? this.#firstHistory();
    this.releasedBefore = this.folded.ties;
    this.#before = this.folded.state;
    this.#catchUp(stored === undefined);
  }

  get entries(): readonly HistoryEntry[] {
    return this.#history.entries;
  }

  get checkpoint(): Snapshot {
    return this.#history.checkpoint;
  }

  get folded(): Folded {
    return (this.#folded ??= fold(this.#history.checkpoint, this.#history.entries, this.rules));
  }

  #change(parts: Partial<KeptHistory>): void {
    this.#history = { ...this.#history, ...parts };
    this.#folded = undefined;
  }

  #firstHistory(): KeptHistory {
    const checkpoint: Snapshot = { ...this.#live, things: {} };
    const old = oldReceipts(this.actor);
    if (!old) return { checkpoint, entries: [], prunedAt: 0, keepsakes: {} };
    for (const posting of old.entries.flatMap(({ postings }) => postings).filter(isOuter)) {
      const kind = CHANGE_KINDS.get(posting.group);
      posting.thing = kind?.find?.(this.actor, posting.key);
      checkpoint.things[thingKey(posting)] = kind?.read(this.actor, posting.thing ?? posting.key);
    }
    const maxima = Object.keys(checkpoint.pools).map((key) => [key, this.rules.ceiling("pools", key)] as const);
    const finite = Object.fromEntries(maxima.filter(([, most]) => most < Infinity));
    const entries = old.entries.map((entry) => ({ ...entry, maxima: finite }));
    return { checkpoint: stateBeforeReceipts(old, checkpoint), entries, prunedAt: old.prunedAt, keepsakes: {} };
  }

  /** Follows a thing from now on, starting from `value`. */
  #follow(name: string, value: unknown): void {
    const { checkpoint } = this.#history;
    if (!(name in checkpoint.things))
      this.#change({ checkpoint: { ...checkpoint, things: { ...checkpoint.things, [name]: value } } });
  }

  /** A pool's maximum as the history last knew it: a card's, and whatever the pool has followed since. */
  #formerMost(pool: string): number {
    let most = Infinity;
    for (const { maxima, found, postings } of this.entries) {
      const followed = postings.filter(({ group, key }) => found && group === "pools" && key === pool);
      most = maxima?.[pool] ?? most + sum(followed.map(({ delta }) => delta));
    }
    return most;
  }

  /** A pool that has followed its maximum has gained or lost, and was not set, so an earlier card can still be undone. */
  #asGrowth(posting: Posting): Posting {
    const { group, key, to } = posting;
    if (group !== "pools" || to === undefined) return posting;
    const before = this.folded.state.pools[key] ?? 0;
    const [formerMost, most] = [this.#formerMost(key), this.rules.ceiling(group, key)];
    const hasFollowed = to - before === most - formerMost || (before >= formerMost && to === most && to > before);
    return hasFollowed ? { ...posting, delta: to - before, to: undefined } : posting;
  }

  /** Whatever a module, a sheet or a base actor has changed since the last entry becomes an entry. */
  #catchUp(isFirst: boolean): void {
    const { actor, rules } = this;
    for (const [group, kind] of CHANGE_KINDS) {
      for (const id of kind.watched?.(actor) ?? [])
        this.#follow(`${group} ${id}`, kind.relative ? 0 : kind.read(actor, id));
    }
    const { state } = this.folded;
    const postings = differences(state, this.#live, rules).map((posting) => this.#asGrowth(posting));
    for (const [name, expected] of Object.entries(state.things)) {
      const { group, id: key, kind } = thingAt(name);
      const value = kind?.read(actor, key);
      if (!kind || (kind.isSame ? kind.isSame(value, expected) : isSameJson(value, expected))) continue;
      postings.push(
        kind.relative ? { group, key, delta: Number(value) - Number(expected) } : { group, key, delta: 0, value },
      );
    }
    const [pool] = Object.entries(this.#live.pools);
    // With no earlier state to compare, the ruleset is shown the first pool, which may have been set to 0.
    const opening = isFirst && pool && this.entries.length === 0;
    if (opening) postings.push({ group: "pools", key: pool[0], delta: 0, to: pool[1], facts: rules.facts });
    if (postings.length === 0) return;
    const { entries } = this;
    // When it happened is not known. The earliest time leaves room for any card that has left no entry here.
    const at = freePlace(entries, 0);
    this.#change({ entries: [...entries, { id: "", at, postings, quiet: true, found: true }] });
    if (opening && postings.length === 1 && !this.hasConsequences) this.#change({ entries });
  }

  /** Whether the fold has anything to add to the actor's state as it is stored. */
  get hasConsequences(): boolean {
    return Object.keys(stateUpdate(this.#live, this.#before, this.folded.state)).length > 0;
  }

  /** Dates to this moment what has been changed directly, for one who knows that it has just happened. */
  dateDifferences(): void {
    const last = this.entries.at(-1);
    if (last && !storedHistory(this.actor)?.entries.includes(last) && last.id === "")
      this.#change({ entries: [...this.entries.slice(0, -1), { ...last, at: Math.max(last.at, this.#now) }] });
  }

  /** Brings a card's entries into line with what it wants. A new cost that cannot be paid is refused in `name`. */
  post(stamp: Stamp, wanted: readonly Wanted[], name: string): void {
    const { actor } = this;
    const held = this.entries.flatMap(({ id, postings }) => (id === stamp.id ? postings : []));
    const changes = wanted.map((change) => {
      const kind = CHANGE_KINDS.get(change.group);
      if (!kind) return change;
      // An item that Undo must recreate keeps its id.
      const isAlike = ({ group, key }: Wanted) => group === change.group && key === change.key;
      const known = held.find(isAlike);
      const id = known
        ? (known.thing ?? known.key)
        : (this.#found.get(thingKey(change)) ?? kind.find?.(actor, change.key) ?? change.key);
      this.#found.set(thingKey(change), id);
      const now = kind.read(actor, id);
      this.#follow(`${change.group} ${id}`, now);
      const isLate = kind.isLate?.(now, wanted.filter(isAlike), held.filter(isAlike));
      return { ...change, ...(id !== change.key && { thing: id }), ...(isLate && { lapsed: true }) };
    });
    this.#wanted = changes;
    const { unpaid, state } = this.folded;
    const present = { now: this.#now, counters: state.counters, ceiling: this.rules.ceiling.bind(this.rules) };
    const { entries, added } = revise(this.entries, stamp, changes, present);
    this.#change({ entries });
    const isShort = (name: string) => (this.folded.unpaid.get(name) ?? 0) > (unpaid.get(name) ?? 0);
    const short = added.find((posting) => posting.kind === "cost" && isShort(thingKey(posting)));
    if (!short) return;
    const what = costLabel(actor.type, short) ?? itemPaying(actor, short)?.name;
    const unnamed = `IRONTITHE.Refusal.Unpaid.${short.group === "stock" ? "gone" : "that"}`;
    throw new Refusal(`IRONTITHE.Refusal.Unpaid.${short.group}`, { name, what: what ?? unnamed });
  }

  /** Removes a card's entries, with their places and their upkeep. */
  forget(card: string): void {
    this.#change({ entries: this.entries.filter(({ id }) => id !== card) });
  }

  /** Sets the ties that another actor's entry releases here. `time` is its place, unless it has only now happened. */
  release(from: string, id: string, ties: readonly string[], time?: number): void {
    const others = this.entries.filter((entry) => entry.from !== from);
    const after = time && Math.max(time, ...others.flatMap((entry) => (entry.id === id && id ? entry.at : [])));
    const at = this.entries.find((entry) => entry.from === from)?.at ?? freePlace(others, this.#now, after);
    const postings = ties.map((key): Posting => ({ group: "ties", key, delta: 0 }));
    this.#change({ entries: ties.length > 0 ? inOrder([...others, { id, at, from, postings }]) : others });
  }

  #keep(name: string, keepsake: unknown): void {
    this.#history = { ...this.#history, keepsakes: { ...this.#history.keepsakes, [name]: keepsake } };
  }

  /** Stops following the things that nothing left in the history could change. */
  #tidy(): void {
    const pruned = prune(this.#history, this.rules);
    if (pruned === this.#history) return;
    const named = new Set(pruned.entries.flatMap(({ postings }) => postings.map(({ key, thing }) => thing ?? key)));
    const needed = (values: Record<string, unknown>) =>
      Object.fromEntries(Object.entries(values).filter(([name]) => named.has(thingAt(name).id)));
    const checkpoint = { ...pruned.checkpoint, things: needed(pruned.checkpoint.things) };
    this.#history = { ...pruned, checkpoint, keepsakes: needed(this.#history.keepsakes) };
  }

  /** Undefined if the actor already holds it all. */
  writes(card: string): Writes | undefined {
    const { actor } = this;
    const { state, notes } = this.folded;
    const plans = Object.entries(state.things).flatMap(([name, value]) => {
      const { id, kind } = thingAt(name);
      const postings = this.entries.flatMap((entry) => entry.postings.filter((one) => thingKey(one) === name));
      const wanted = this.#wanted.filter((one) => thingKey(one) === name);
      const plan = kind?.plan({ actor, id, value, card, postings, wanted, keepsake: this.#history.keepsakes[name] });
      if (plan) this.#keep(name, plan.keepsake);
      return plan ?? [];
    });
    const noted = this.entries.map(({ notes: _stale, ...entry }) => ({ ...entry, notes: notes.get(entry.at) }));
    if (noted.length === 0 && !storedHistory(actor) && plans.length === 0) return undefined;
    this.#history = { ...this.#history, entries: noted };
    this.#tidy();
    const slots = slotsUpdate(actor, this.#history);
    const system = stateUpdate(this.#live, this.#before, state);
    if (Object.keys({ ...slots, ...system }).length + plans.length === 0) return undefined;
    for (const plan of plans) Object.assign(system, plan.system);
    const [things, sweeps] = [plans.flatMap(({ write }) => write ?? []), plans.flatMap(({ sweep }) => sweep ?? [])];
    return { actor, things, sweeps, system: { ...system, history: { ...slots, revision: foundry.utils.randomID(8) } } };
  }
}
