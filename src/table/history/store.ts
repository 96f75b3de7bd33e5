// How an actor stores its history. Foundry merges objects and replaces arrays whole, so each entry is a JSON string in a
// slot of its own, and a write sends only the slots that changed. Slots are blanked and used again, never deleted.
// An unlinked token inherits its base actor's slots, and a copy its original's. So `base` names its holder and a tag,
// and only slots with that tag count.
import { type HistoryEntry, type Snapshot, type History, inOrder } from "../engine/entries.ts";
import { isFields, parseJson } from "../engine/input.ts";

export interface KeptHistory extends History {
  /** By `thingKey`, what a kind of change needs in order to put something back. */
  keepsakes: Record<string, unknown>;
}

/** `base`, `revision`, the slots `e0`, `e1`…, and until its first write format 1's `receipts`. */
export type HistorySlots = Partial<Record<string, string>>;

interface Base extends Omit<KeptHistory, "entries"> {
  holder: string;
  tag: string;
}

interface Read {
  /** What it was read from. */
  base?: string;
  revision?: string;
  tag?: string;
  history?: KeptHistory;
  /** The entry in each slot's text. */
  parsed: Map<string, HistoryEntry>;
}

const TAG_LENGTH = 5;
const reads = new WeakMap<object, Read>();

export const historySlotsOf = ({ system }: Actor.Implementation): HistorySlots =>
  (system as { history?: HistorySlots }).history ?? {};

const isSnapshot = (value: unknown): value is Snapshot =>
  isFields(value) &&
  [value.pools, value.stacks, value.counters, value.things].every(isFields) &&
  Array.isArray(value.effects) &&
  value.effects.every(isFields);

const isBase = (value: unknown): value is Base =>
  isFields(value) && typeof value.tag === "string" && isSnapshot(value.checkpoint) && isFields(value.keepsakes);

export const isEntry = (value: unknown): value is HistoryEntry =>
  isFields(value) &&
  Number.isFinite(value.at) &&
  Array.isArray(value.postings) &&
  value.postings.every((one) => isFields(one) && typeof one.key === "string" && Number.isFinite(one.delta));

const taggedSlots = (slots: HistorySlots, tag: string) =>
  Object.entries(slots).flatMap(([slot, text]) =>
    /^e\d+$/.test(slot) && typeof text === "string" && text.startsWith(tag) ? { slot, text } : [],
  );

function read(document: object, uuid: string | null, slots: HistorySlots): Read {
  const last = reads.get(document);
  if (last && last.revision === slots.revision && last.base === slots.base) return last;
  const fresh: Read = { base: slots.base, revision: slots.revision, parsed: new Map() };
  reads.set(document, fresh);
  // An owner or a module may have damaged the text. The history then goes on without it.
  const base = parseJson(slots.base);
  if (!isBase(base) || base.holder !== uuid) return fresh;
  const { tag, checkpoint, prunedAt, keepsakes } = base;
  for (const { text } of taggedSlots(slots, tag)) {
    const entry = last?.parsed.get(text) ?? parseJson(text.slice(tag.length));
    if (isEntry(entry)) fresh.parsed.set(text, entry);
  }
  const entries = inOrder([...fresh.parsed.values()]);
  return Object.assign(fresh, { tag, history: { checkpoint, prunedAt, keepsakes, entries } });
}

/** Undefined until something has been posted to this very actor. Do not change what it gives. */
export const storedHistory = (actor: Actor.Implementation): KeptHistory | undefined =>
  read(actor, actor.uuid, historySlotsOf(actor)).history;

/** The history of the actor with this UUID, from its token's differences, without building that actor. */
export function historyOnToken(token: TokenDocument.Implementation, uuid: string): KeptHistory | undefined {
  const slots = foundry.utils.getProperty(token._source, "delta.system.history");
  return isFields(slots) ? read(token, uuid, slots as HistorySlots).history : undefined;
}

/** It changes with every write of the history. */
export const revisionOf = (actor: Actor.Implementation): string =>
  (storedHistory(actor) && historySlotsOf(actor).revision) ?? "";

/** The slots to write so that the actor holds this history. Empty if it already does. */
export function slotsUpdate(actor: Actor.Implementation, { entries, ...rest }: KeptHistory): HistorySlots {
  const slots = historySlotsOf(actor);
  const { tag = foundry.utils.randomID(TAG_LENGTH) } = read(actor, actor.uuid, slots);
  const due = new Set(entries.map((entry) => tag + JSON.stringify(entry)));
  const update: HistorySlots = {};
  const taken = new Set<string>();
  for (const { slot, text } of taggedSlots(slots, tag)) {
    if (due.delete(text)) taken.add(slot);
    else update[slot] = "";
  }
  let next = 0;
  for (const text of due) {
    while (taken.has(`e${next}`)) next++;
    update[`e${next++}`] = text;
  }
  const { checkpoint, prunedAt, keepsakes } = rest;
  const base = JSON.stringify({ holder: actor.uuid, tag, prunedAt, checkpoint, keepsakes });
  if (base !== slots.base) update.base = base;
  if (slots.receipts) update.receipts = "";
  return update;
}
