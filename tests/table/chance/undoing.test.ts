import fc from "fast-check";
import { expect, it } from "vitest";
import { seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { answerAtRandom, attempt, MOVES, openMelee, picker, seeded, stockOf, tokensOf } from "./moves.ts";

const held = (counts) => Object.fromEntries(Object.entries(counts).filter(([, value]) => value));

function whole(actor) {
  const { pools, stacks, counters, effects } = JSON.parse(JSON.stringify(actor.system.state()));
  const byId = Object.fromEntries(effects.map((effect) => [effect.id, effect]));
  return { pools, stacks: held(stacks), counters: held(counters), effects: byId, stock: stockOf(actor) };
}

/** Undo leaves the passing of time: fresh AP and uses, and what has run out. */
const timeless = (actor) => ({ wounds: actor.system.wounds.value, stock: stockOf(actor) });

/** Plays each sequence from the same start, undoes its cards from the last, and gives how many there were in all. */
async function checkSequences(generation, { kinds, read, fighting, numRuns }) {
  const table = await openMelee({ generation, users: ["gm"] });
  const { gm } = table;
  const { api, maud, isolde, goblins } = seat(gm);
  const tokens = tokensOf(gm);
  const combat = fighting && (await api.startEncounter({ party: [maud, isolde], adversaries: goblins }));
  const start = tokens.map(({ actor }) => actor.system.toObject());
  const moves = { ...MOVES, turn: () => combat.nextTurn() };
  const states = () => tokens.map(({ actor }) => read(actor));
  let undone = 0;

  async function play(sequence, seed) {
    await gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
    for (const [place, { actor }] of tokens.entries()) await actor.update({ system: start[place] });
    const pick = picker((gm.CONFIG.Dice.randomUniform = seeded(seed)));
    const history = [];
    for (const kind of sequence) {
      const [before, earlier] = [states(), gm.game.messages.size];
      const actor = pick(tokens);
      await attempt(() => moves[kind](api, actor, pick(tokens.filter((other) => other !== actor)), pick));
      const cards = gm.game.messages.contents.slice(earlier);
      for (const card of cards) while (card.system.offers.length > 0) await answerAtRandom(gm, card, pick);
      history.unshift({ before, cards });
    }
    for (const { before, cards } of history) {
      for (const message of cards.toReversed()) await api.undo({ message });
      expect(states(), cards.map(({ system }) => system.title).join()).toEqual(before);
      undone += cards.length;
    }
    await table.settle();
  }

  const sequences = fc.array(fc.constantFrom(...kinds), { minLength: 8, maxLength: 20 });
  await fc.assert(fc.asyncProperty(sequences, fc.nat(), play), { seed: generation, numRuns, endOnFailure: true });
  return undone;
}

eachGeneration("any sequence of actions, undone in reverse", (generation) => {
  const kinds = Object.keys(MOVES);
  const numRuns = 8;

  it.each([
    ["outside a fight", false],
    ["in a fight", true],
  ])("restores every actor %s", async (_, fighting) => {
    expect(await checkSequences(generation, { kinds, read: whole, fighting, numRuns })).toBeGreaterThan(50);
  });

  it("restores Wounds and belongings across changes of turn", async () => {
    const terms = { kinds: [...kinds, "turn", "turn"], read: timeless, fighting: true, numRuns };
    expect(await checkSequences(generation, terms)).toBeGreaterThan(50);
  });
});
