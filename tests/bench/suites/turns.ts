import { ensure, repeat, timing } from "../figures.ts";
import { atTable } from "../table.ts";
import { stageBattle } from "../worlds.ts";

const ROUNDS = 5;

const census = () => ({
  cards: game.messages.size,
  wounds: game.combat.combatants.map(({ actor }) => actor.system.wounds.value),
});

/** Both changes of a round. Gives the dearer, which is the one at which the creatures bleed. */
export async function playRound(gm) {
  const before = await gm.run(census);
  const samples = await gm.sample(2, () => game.combat.nextTurn());
  const after = await gm.run(census);
  ensure(
    after.wounds.every((left, place) => left < before.wounds[place]),
    "everyone to bleed",
  );
  return { ...samples.toSorted((a, b) => b.cpu - a.cpu)[0], cards: (after.cards - before.cards) / 2 };
}

export const turns = () =>
  atTable(async (seat) => {
    const gm = await seat("gm");
    await gm.run(stageBattle, { size: 40 });
    await seat("player1");
    const rounds = await repeat(ROUNDS, () => playRound(gm));
    return [
      timing("40 combatants, all Bleeding", rounds, 250),
      { name: "Cards for a turn change", value: Math.max(...rounds.map(({ cards }) => cards)), most: 1 },
    ];
  });
