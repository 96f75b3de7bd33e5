// The macro calls, as they are written in a hurry.
import { beforeAll, describe, expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../support/skirmish.ts";
import { openTable } from "../support/table.ts";
import { apOf, cardsOf, openFight } from "./combat/support.ts";

const users = ["gm"];

describe("a stat block", () => {
  let table, api;
  beforeAll(async () => {
    table = await openTable();
    ({ api } = table.gm.game.system);
  });
  const bite = (terms) => ({ type: "creature", name: "Rat", items: [{ type: "ability", name: "Bite", ...terms }] });

  it.each([
    [{ name: "Rat" }, "type is missing"],
    [{ type: "character", name: "Ann", bloodline: "Longsword" }, "no bloodline called “Longsword”"],
    [bite({ abilities: [{ test: "atack" }] }), "test cannot be “atack”"],
    [bite({ abilities: [{ damge: "1d10" }] }), "no field called “damge”"],
    [bite({ abilities: { test: "attack" } }), "abilities must be a list"],
    [bite({ abilities: [{ results: [{ do: "condition", what: "Bleding" }] }] }), "cannot be “Bleding”"],
    [{ type: "creature", name: "Rat", items: [{ type: "gear", name: "Tail", price: -5 }] }, "price"],
    [{ type: "creature", name: "Rat", items: [{ type: "gear", name: "Tail", weight: "heavy" }] }, "weight"],
  ])("%j is refused by name", async (block, cause) => {
    const before = table.writes.length;
    await expect(api.importActor(block)).rejects.toThrow(cause);
    expect(table.writes).toHaveLength(before);
  });

  it("takes null for a field left out, and conditions however they are spelt", async () => {
    const results = ["Lesser Poison", "BLEEDING", "entangled"].map((what) => ({ do: "Condition", what }));
    const items = [{ type: "spell", name: "Blight", damage: null, results }];
    const actor = await api.importActor({
      type: "character",
      name: "Ann",
      bloodline: null,
      skills: { Wizardry: 1 },
      items,
    });
    const ghoul = await api.importActor({ type: "creature", name: "Ghoul", immunities: ["Lesser Poison", "Bound"] });
    table.dice(9);
    await api.cast({ actor, spell: "blight", targets: [ghoul] });
    expect(ghoul.getRollData().conditions).toMatchObject({ lesserPoison: 0, bleeding: 1, pinned: 0 });
  });
});

it("takes a condition's status, a reaction's item and a card's UUID", async () => {
  const table = await openSkirmish({ users, maud: { skills: { Riposte: 1 } } });
  const { api, maud, goblin } = seat(table.gm);
  const condition = Object.values(table.gm.CONFIG.statusEffects).find(({ id }) => id === "lesserPoison");
  await api.setCondition({ actor: goblin, condition });
  expect(goblin.getRollData().conditions.lesserPoison).toBe(1);
  table.dice(1, 8, 5);
  const { uuid: message } = await api.attack({ actor: goblin, weapon: "Knife", targets: [maud] });
  await api.react({ message, actor: maud, reaction: maud.items.getName("Riposte") });
  expect(woundsOf(goblin)).toBe(30 - (5 + 3 + 1 - 2));
  await expect(api.undo({})).rejects.toThrow("message is missing");
});

it("holds a weapon named in any case, and reloads the empty one at its price", async () => {
  const fight = await openFight({
    users,
    maud: { skills: { Quickness: 6 }, items: ["Longsword", "Heavy Crossbow", "Bolts"] },
  });
  const { table, gm, api, maud: actor, goblin, move } = fight;
  table.dice(1, 1);
  await api.attack({ actor, weapon: "Heavy Crossbow", targets: [goblin] });
  await api.act({ actor, action: "Reload" });
  expect(apOf(actor)).toBe(5 - 1 - 2);
  const hold = () => api.act({ actor, action: "Hold", answers: { action: "LONGSWORD" } });
  await hold();
  await move("nextTurn");
  table.dice(2);
  expect((await api.attack({ actor, weapon: "Longsword", targets: [goblin] })).rolls[0].total).toBe(2 + 3);
  await move("nextTurn");
  await hold();
  await move("nextRound");
  const card = gm.document.querySelector(`[data-message-id="${cardsOf(gm).at(-1).id}"]`);
  expect(card.textContent).toContain("lets the held action go");
});

it("keeps stacks within what can be rolled, so that the turn still passes", async () => {
  const { table, combat, goblin, afflict } = await openFight({ users });
  await afflict(goblin, "Bleeding", 5000);
  await combat.nextTurn();
  await table.settle();
  expect([woundsOf(goblin), combat.system.acting]).toEqual([0, "adversaries"]);
});
