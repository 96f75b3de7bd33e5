import { expect, it } from "vitest";
import { fold } from "../../../src/table/engine/fold.ts";
import { prune, revise } from "../../../src/table/engine/ledger.ts";

const checkpoint = {
  pools: { wounds: 500, ap: 3 },
  stacks: {},
  counters: { "clock:turn": 2 },
  effects: [],
  things: {},
};
const rules = { who: { uuid: "A", name: "A" }, follow: () => undefined, ceiling: () => 1000 };
const wounds = (delta) => ({ group: "pools", key: "wounds", delta });
const ap = (delta, turn = 2) => ({ group: "pools", key: "ap", delta, kind: "cost", period: ["clock:turn", turn] });

function open() {
  const book = { history: { checkpoint, entries: [], prunedAt: 0 }, now: 0 };
  book.folded = () => fold(book.history.checkpoint, book.history.entries, rules);
  book.post = (stamp, ...changes) => {
    const present = { now: (book.now += 10), counters: book.folded().state.counters, ceiling: rules.ceiling };
    book.history = prune(
      { ...book.history, entries: revise(book.history.entries, stamp, changes, present).entries },
      rules,
    );
    return book.folded().state.pools;
  };
  return book;
}

it("holds a card once, however often it is posted", () => {
  const { post } = open();
  for (let times = 0; times < 3; times++) expect(post({ id: "a" }, ap(-1), wounds(-5))).toEqual({ wounds: 495, ap: 2 });
});

it("reports a cost that cannot be met, and takes none that arrives after its period", () => {
  const { post, folded } = open();
  expect(post({ id: "late" }, ap(-2, 1)).ap).toBe(3);
  post({ id: "dear" }, ap(-4));
  expect([...folded().unpaid]).toEqual([["pools ap", 1]]);
});

it("leaves a cost where it was paid, and lands the result of a card that waited after what came between", () => {
  const { post } = open();
  post({ id: "waits" }, ap(-1));
  post({ id: "typed", quiet: true }, { ...wounds(0), to: 20 }, { group: "pools", key: "ap", delta: 0, to: 3 });
  expect(post({ id: "waits" }, ap(-1), wounds(-5))).toEqual({ wounds: 15, ap: 3 });
});

it("reaches the last 100 cards, however many edits lie between, and says which it has let go", () => {
  const book = open();
  for (let card = 0; card < 140; card++) {
    book.post({ id: `card${card}` }, wounds(-1));
    for (const delta of [1, -1]) book.post({ id: `edit${book.now}`, quiet: true }, wounds(delta));
  }
  const { entries, prunedAt } = book.history;
  expect(entries.length).toBeLessThan(330);
  expect([prunedAt > 0, prunedAt < entries[0].at]).toEqual([true, true]);
  for (let card = 40; card < 140; card++) expect(book.post({ id: `card${card}` }).wounds).toBe(360 + card - 39);
});
