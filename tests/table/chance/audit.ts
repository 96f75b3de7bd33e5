// Keeps the books of a table apart from the system, to tell whether anything was applied twice or lost.
import { expect } from "vitest";
import { stockOf, tokensOf } from "./moves.ts";

const COUNTED = ["bleeding", "lesserPoison", "wounds"];

/** The entries of an actor's history, read from its slots. */
function historyOf({ system: { history }, uuid }) {
  const { holder, tag, prunedAt = 0 } = JSON.parse(history.base ?? "{}");
  const slots = holder === uuid ? Object.values(history).filter((text) => text.startsWith(tag)) : [];
  return { prunedAt, entries: slots.map((text) => JSON.parse(text.slice(tag.length))).filter(({ from }) => !from) };
}

function postingsById(actor) {
  const cards = new Map();
  for (const { id, at, quiet, postings } of historyOf(actor).entries) {
    const earlier = cards.get(id) ?? { at, quiet, postings: [] };
    cards.set(id, { ...earlier, at: Math.min(at, earlier.at), postings: [...earlier.postings, ...postings] });
  }
  return cards;
}

/** Each write that this client sees changes one card's postings and disturbs no other, and finds nothing unexplained. */
export function watchWrites(client, faults) {
  const pages = new Map(tokensOf(client).map(({ actor }) => [actor.uuid, postingsById(actor)]));
  client.Hooks.on("updateActor", (actor, _changed, { irontithe: { card } = {} }) => {
    const [before, after] = [pages.get(actor.uuid), postingsById(actor)];
    pages.set(actor.uuid, after);
    for (const [id, { at, quiet, postings }] of before) {
      if (id === card || id === "") continue;
      if (!after.has(id) && !quiet && at > historyOf(actor).prunedAt) faults.push(`${actor.name} lost ${id}`);
      if (after.has(id) && JSON.stringify(after.get(id).postings) !== JSON.stringify(postings))
        faults.push(`${actor.name}'s ${id} was changed by ${card}`);
    }
    const found = after.get("")?.postings.filter(({ key }) => COUNTED.includes(key)) ?? [];
    if (found.length > 0) faults.push(`${actor.name} changed outside its history: ${JSON.stringify(found)}`);
  });
}

const results = (changes) =>
  Array.from(changes)
    .filter(({ kind, group }) => kind !== "upkeep" && group !== "events")
    .map(({ group, key, delta, to }) => `${group} ${key} ${to === undefined ? delta : `=${to}`}`)
    .sort();

/** Each actor holds just what each finished card says, once. */
export function checkReceipts(client) {
  for (const { actor } of tokensOf(client)) {
    const receipts = postingsById(actor);
    for (const { id, type, system } of client.game.messages) {
      if (type !== "action" || !["applied", "undone"].includes(system.status)) continue;
      if (system.at <= historyOf(actor).prunedAt || !system.action) continue;
      const wanted = system.status === "applied" ? system.changes.filter(({ who }) => who === actor.uuid) : [];
      expect(results(receipts.get(id)?.postings ?? []), `${system.title} on ${actor.name}`).toEqual(results(wanted));
    }
  }
}

/** Gives a check that each Tonic which is gone has a posting, counting those that have been pruned. */
export function countTonics(start) {
  const books = new Map(tokensOf(start).map(({ actor }) => [actor.uuid, [stockOf(actor).Tonic, new Map()]]));
  return (client) => {
    for (const { actor } of tokensOf(client)) {
      const [opening, seen] = books.get(actor.uuid);
      if (!opening) continue;
      for (const [id, receipt] of postingsById(actor)) seen.set(id, receipt);
      const { id, system } = actor.items.getName("Tonic");
      const spent = [...seen.values()].flatMap(({ postings }) => postings.filter(({ key }) => key === id));
      expect(system.quantity, `${actor.name}'s Tonics`).toBe(spent.reduce((sum, { delta }) => sum + delta, opening));
    }
  };
}

/** All that a client believes of the world. */
export function beliefsOf(client) {
  const { messages, combats } = client.game;
  const actors = tokensOf(client).map(({ actor }) => [actor.toObject(), actor.getRollData()]);
  const log = messages.contents.toSorted((a, b) => a.id.localeCompare(b.id));
  return JSON.parse(JSON.stringify({ actors, documents: [...log, ...combats].map((one) => one.toObject()) }));
}
