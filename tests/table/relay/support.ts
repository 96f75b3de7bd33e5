// A fight in each ruleset, saved once so that it can be played both undisturbed and with its GM cut off.
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { openTable, userIdOf } from "../../support/table.ts";
import { loadDice, openFight, RULESETS } from "../companions/support.ts";

const users = ["gm"];

const IRONTITHE = {
  type: "irontithe",
  pool: "wounds",
  async stage() {
    const table = await openSkirmish({ users });
    const { api, maud, goblins } = seat(table.gm);
    table.dice(9, 2);
    await api.startEncounter({ party: [maud], adversaries: goblins });
    await api.setCondition({ actor: goblins[0], condition: "Bleeding" });
    for (const { actor } of goblins) await actor.modifyTokenAttribute("ap", 0);
    return table;
  },
  hero: (client) => seat(client).maud,
  /** By default a miss, which only costs its AP. */
  attack(client, bonus = -5) {
    const { api, maud, goblin } = seat(client);
    return api.attack({ actor: maud, weapon: "Longsword", targets: [goblin], bonus });
  },
  loadDice: ({ CONFIG }) => (CONFIG.Dice.randomUniform = () => 0.55),
};

function companion(ruleset) {
  const { type, pool, names, weapons, ticking } = ruleset;
  const named = ({ game }, index) => game.scenes.active.tokens.getName(names[index]).actor;
  return {
    type,
    pool,
    loadDice,
    async stage() {
      const table = await openFight(ruleset, { users });
      const { api, actors } = table.seat(table.gm);
      const combat = await api.startEncounter({ actors });
      while (combat.combatant.actor !== actors[0]) await combat.nextTurn();
      await api.setCondition({ actor: actors[2], condition: ticking });
      return table;
    },
    hero: (client) => named(client, 0),
    attack: (client, bonus) =>
      client.game.system.api[type].attack({
        actor: named(client, 0),
        targets: [named(client, 1)],
        bonus,
        ...weapons[0],
      }),
  };
}

export const FIGHTS = [IRONTITHE, ...RULESETS.map(companion)];

export async function reopen(fight, users) {
  if (!fight.world) {
    const staged = await fight.stage();
    await staged.settle();
    fight.world = staged.snapshot();
    await staged.close();
  }
  const table = await openTable({ world: structuredClone(fight.world), users });
  for (const client of table.clients) fight.loadDice(client);
  return table;
}

/** All that play has come to, as one client sees it. */
export const stateOf = ({ game: { scenes, combats, messages } }) =>
  JSON.parse(
    JSON.stringify({
      actors: scenes.active.tokens.map(({ actor }) => {
        const { pools, stacks, counters } = actor.system.state();
        return { pools, stacks, counters };
      }),
      combats: combats.map(({ round, system }) => [round, system.step, system.acting, system.passing]),
      cards: messages.map(({ system }) => [system.title, system.status]),
    }),
  );

export const writesBy = (table, user) => table.writes.filter(({ userId }) => userId === userIdOf(user));

export const MOVES = {
  attack: (fight, client) => fight.attack(client),
  round: (_fight, { game }) => game.combats.contents[0].nextRound(),
};

const EVERY_MOVE = { ...MOVES, end: (_fight, { game }) => game.combats.contents[0].delete() };

/** What a move comes to when nothing goes wrong, and the writes that it takes. */
export async function undisturbed(fight, move) {
  fight.played ??= {};
  if (fight.played[move]) return fight.played[move];
  const table = await reopen(fight, users);
  table.writes.length = 0;
  await EVERY_MOVE[move](fight, table.gm);
  await table.settle();
  fight.played[move] = { state: stateOf(table.gm), writes: table.writes.map(({ documentName }) => documentName) };
  await table.close();
  return fight.played[move];
}

/** The GM starts a move, and stalls just as the server takes its `count`th write. Gives the function that wakes it. */
async function stallIn(table, fight, move, count) {
  const { writes, gm } = table;
  let wake;
  writes.length = 0;
  writes.push = (write) => Array.prototype.push.call(writes, write) === count && (wake = gm.stall());
  void EVERY_MOVE[move](fight, gm);
  await table.settle();
  delete writes.push;
  return wake;
}

/** Each cuts a move short after so many writes, and gives the client that should then see it finished. */
export const CUTS = {
  async "the only GM reloads"(fight, move, count) {
    const table = await reopen(fight, ["gm"]);
    await stallIn(table, fight, move, count);
    fight.loadDice(await table.gm.reload({ settled: false }));
    await table.settle();
    return table.gm;
  },

  async "the GM stalls and is replaced"(fight, move, count) {
    const table = await reopen(fight, ["gm", "gm2"]);
    const wake = await stallIn(table, fight, move, count);
    // A GM who joins pings the others.
    await table.join("assistant");
    await table.wait(8000);
    const before = writesBy(table, "gm").length;
    await wake();
    if (writesBy(table, "gm").length > before) throw new Error("The replaced GM wrote.");
    return table.gm;
  },

  async "the GM stalls unnoticed"(fight, move, count) {
    const table = await reopen(fight, ["gm"]);
    const wake = await stallIn(table, fight, move, count);
    await table.wait(8000);
    await wake();
    return table.gm;
  },
};
