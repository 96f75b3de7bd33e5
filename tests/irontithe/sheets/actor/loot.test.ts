import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../../support/skirmish.ts";
import { eachGeneration, userIdOf } from "../../../support/table.ts";
import { answerDialog, notices, openMaud, openSheet } from "./support.ts";

const torches = (quantity) => ({ type: "gear", name: "Torch", quantity });
const held = (actor, name) => actor.items.filter((item) => item.name === name).map(({ system }) => system.quantity);

eachGeneration("handing things over", (generation) => {
  it("gives part of a stack, and coins, to another player's character", async () => {
    const { table, sheet, maud } = await openMaud(
      { generation, maud: { items: [torches(5)] }, isolde: { items: [torches(1)] } },
      "gear",
    );
    const { isolde } = seat(table.gm);
    const give = async (button, amount) => {
      await sheet.click(`${button} [data-action="give"]`);
      await answerDialog(table, table.player1, "ok", { to: isolde.uuid, amount });
    };
    for (const amount of ["2", "4", "-1"]) await give(sheet.row("Torch"), amount);
    expect([held(maud, "Torch"), held(isolde, "Torch")]).toEqual([[3], [3]]);
    await sheet.enter(".purse input", "10.3");
    for (const amount of ["0,1", "11"]) await give(".purse", amount);
    expect([maud.system.coin, isolde.system.coin]).toEqual([10.2, 0.1]);
  });

  it("gives a consumable that does nothing to whoever merely holds it", async () => {
    const abilities = [{ moment: "passive", modifiers: [{ stat: "defense", value: "-3" }] }];
    const { table, sheet } = await openMaud(
      { generation, maud: { items: [{ type: "consumable", name: "Cursed Apple", abilities }] } },
      "gear",
    );
    const { isolde } = seat(table.gm);
    await sheet.click(`${sheet.row("Cursed Apple")} [data-action="give"]`);
    await answerDialog(table, table.player1, "ok", { to: isolde.uuid });
    expect([held(isolde, "Cursed Apple"), isolde.getRollData().defense]).toEqual([[1], 6]);
  });

  it("moves an item once when it is dropped twice on a limited sheet", async () => {
    const { table, sheet, maud } = await openMaud({ generation }, "gear");
    const { isolde } = seat(table.gm);
    await isolde.update({ ownership: { default: 1 } });
    await table.settle();
    const { compendiumSource } = maud.items.getName("Longsword")._stats;
    const theirs = await openSheet(table, table.player1, seat(table.player1).isolde);
    await theirs.drop(sheet.drag(`${sheet.row("Longsword")} [data-drag]`), 2);
    expect([held(maud, "Longsword"), held(isolde, "Longsword")]).toEqual([[], [1]]);
    expect(isolde.items.getName("Longsword").toObject()).toMatchObject({
      system: { equipped: false },
      _stats: { compendiumSource },
    });
  });

  it("gives by a drop on a character's token, but not on a foe's", async () => {
    const { table, sheet, maud } = await openMaud({ generation }, "gear");
    const { Hooks, canvas } = table.player1;
    const data = sheet.drag(`${sheet.row("Longsword")} [data-drag]`);
    for (const [x, left] of [
      [550, [1]],
      [1050, []],
    ]) {
      Hooks.call("dropCanvasData", canvas, { ...data, x, y: 250 });
      await table.settle();
      expect(held(maud, "Longsword")).toEqual(left);
    }
    expect(held(seat(table.gm).isolde, "Longsword")).toEqual([1]);
  });

  it("loots a creature only once it is defeated and may be observed", async () => {
    const { table, sheet, maud } = await openMaud({ generation });
    const base = table.gm.game.actors.getName("Goblin");
    await base.createEmbeddedDocuments("Item", [{ type: "gear", name: "Key" }]);
    const { goblin, goblins } = seat(table.gm);
    const key = goblin.items.getName("Key").toDragData();
    for (const [level, wounds, taken] of [
      [2, 30, []],
      [1, 0, []],
      [2, 0, [1]],
    ]) {
      await base.update({ ownership: { default: level } });
      await goblin.modifyTokenAttribute("wounds", wounds);
      await table.settle();
      await sheet.drop(key);
      expect(held(maud, "Key")).toEqual(taken);
    }
    expect([base, ...goblins.map(({ actor }) => actor)].map((actor) => held(actor, "Key"))).toEqual([
      [1],
      [],
      [1],
      [1],
    ]);
  });

  it("says that a GM is needed, and keeps the item", async () => {
    const { table, sheet, maud } = await openMaud({ generation }, "gear");
    await table.gm.leave();
    await sheet.click(`${sheet.row("Longsword")} [data-action="give"]`);
    await answerDialog(table, table.player1, "ok");
    expect(notices(table.player1)).toContain("A GM must be connected for a trade with Isolde.");
    expect(held(maud, "Longsword")).toEqual([1]);
  });

  it.each([
    ["updateItem", "Torch"],
    ["updateActor", "coin"],
  ])("is finished once by the next GM when the first drops out after %s", async (hook, what) => {
    const users = ["gm", "gm2", "player1"];
    const table = await openSkirmish({
      generation,
      users,
      maud: { items: [torches(5)] },
      isolde: { items: [torches(1)] },
    });
    const { maud, isolde } = seat(table.player1);
    await maud.update({ system: { coin: 5 } });
    const sheet = await openSheet(table, table.player1, maud, "gear");
    await sheet.click(`${what === "coin" ? ".purse" : sheet.row(what)} [data-action="give"]`);
    let leaving;
    for (const user of ["gm", "gm2"])
      table[user].Hooks.once(
        hook,
        (...args) => void (args.at(-1) === userIdOf(user) && (leaving ??= table[user].leave())),
      );
    await answerDialog(table, table.player1, "ok", { amount: "2" });
    await leaving;
    const amounts = () => [maud, isolde].map((actor) => (what === "coin" ? actor.system.coin : held(actor, what)[0]));
    await expect.poll(amounts, { timeout: 15_000 }).toEqual([3, what === "coin" ? 2 : 3]);
    await table.wait(15_000);
    expect(table.player1.game.messages.size).toBe(1);
    expect([leaving !== undefined, ...amounts()]).toEqual([true, 3, what === "coin" ? 2 : 3]);
  });
});
