import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { cardOn, texts } from "./support.ts";

/** The skirmish, with nine goblins. */
async function openCrowd() {
  const table = await openSkirmish({ users: ["gm", "player1"] });
  const [first] = seat(table.gm).goblins;
  const more = Array.from({ length: 6 }, (_, place) => ({ ...first.toObject(), x: 1200, y: 1450 + place * 10 }));
  await first.parent.createEmbeddedDocuments("Token", more);
  return { table, ...seat(table.gm) };
}

it("folds a crowd's ticks by outcome, keeps the hidden out, and unfolds on request", async () => {
  const { table, api, maud, goblins } = await openCrowd();
  await goblins[0].update({ name: "Lurker", hidden: true });
  await api.affect({ targets: goblins, condition: "Bleeding" });
  table.dice(9, 2, ...Array(9).fill(4).fill(6, 7));
  await (await api.startEncounter({ party: [maud], adversaries: goblins })).nextTurn();
  await table.settle();
  const card = (client) => cardOn(client, client.game.messages.contents.at(-1));
  expect(texts(card(table.gm), "[data-line]")).toEqual([
    "Lurker, Goblin ×6 Bleeding 4 Damage 4",
    "Goblin ×2 Bleeding 6 Damage 6",
  ]);
  // Eight are in the player's sight, which is no crowd.
  expect(texts(card(table.player1), ".about")).toHaveLength(8);
  expect(card(table.player1).textContent).not.toContain("Lurker");

  card(table.gm).querySelector("[data-command=unfold]").click();
  await table.settle();
  expect(texts(card(table.gm), ".face")).toEqual([..."444444466"]);
});

it("keeps each blow of a group attack below its attacker, and a player's own in full", async () => {
  const { table, api, maud, goblins } = await openCrowd();
  await api.startEncounter({ adversaries: goblins });
  table.dice(...Array(10).fill(2), 1, 8, 3);
  const message = await api.groupAttack({
    actors: goblins.slice(1, 7),
    targets: [maud],
    override: true,
    advantage: true,
  });
  await table.settle();
  expect(texts(cardOn(table.gm, message), ".about").slice(-2)).toEqual([
    "Goblin (4) Knife To-Hit 4 Maud Miss",
    "Goblin (5) Knife To-Hit 10 Damage 3 Maud Hit Damage 3",
  ]);
  expect(texts(cardOn(table.gm, message), ".cost")).toEqual(["Goblin: 1 AP ×6"]);
  expect(texts(cardOn(table.player1, message), ".verdict")).toHaveLength(6);
});
