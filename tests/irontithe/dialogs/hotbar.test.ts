import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { notices, openSheet } from "../sheets/actor/support.ts";
import { dialogOf, lastCard, press, SHIFT } from "./support.ts";

async function drop(client, data, slot = 1) {
  const taken = client.Hooks.call("hotbarDrop", client.ui.hotbar, data, slot) === false;
  await client.table.settle();
  return taken ? client.game.macros.get(client.game.user.hotbar[slot]) : undefined;
}

async function run(client, macro, ...keys) {
  for (const key of keys) press(client, "keydown", key);
  await macro.execute();
  for (const key of keys) press(client, "keyup", key);
  await client.table.settle();
}

eachGeneration("the hotbar", (generation) => {
  it("makes one macro of an owned weapon, which acts as a click on it does", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { player1 } = table;
    const data = seat(player1).maud.items.getName("Longsword").toDragData();
    const macro = await drop(player1, data);
    expect([macro.name, await drop(player1, data, 2), player1.game.macros.size]).toEqual(["Longsword", macro, 1]);
    table.dice(5, 5);
    await run(player1, macro, SHIFT);
    expect([dialogOf(player1), lastCard(player1).rolls[0].total]).toEqual([undefined, 8]);
    await run(player1, macro);
    expect(dialogOf(player1).texts(".window-title")).toEqual(["Maud: Longsword"]);
  });

  it("gives each row a telling icon, and names what is missing", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { gm } = table;
    const { maud } = seat(gm);
    const sheet = await openSheet(table, gm, maud);
    await sheet.tab("skills");
    const icons = [];
    for (const what of ["physique", "agility", "sprint", "grapple"])
      icons.push((await drop(gm, sheet.drag(`[data-drag][data-what=${what}]`))).img.split("/").at(-1));
    expect(icons).toEqual(["biceps.svg", "acrobatic.svg", "sprint.svg", "grab.svg"]);
    const sword = maud.items.getName("Longsword");
    const macro = await drop(gm, sword.toDragData());
    await sword.delete();
    await run(gm, macro);
    expect(notices(gm)).toContain("Maud has no weapon called “Longsword”.");
  });

  it("keeps a name as data, and leaves other drops to Foundry", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { gm } = table;
    const { maud } = seat(gm);
    const name = `Ærin's "Fang"); ran = true; ("<b>`;
    await maud.items.getName("Longsword").update({ name });
    const shortcut = { ruleset: "irontithe", kind: "attack", actor: maud.uuid, what: name, name, img: maud.img };
    await run(gm, await drop(gm, { type: "irontithe", irontithe: shortcut }));
    expect([gm.ran, dialogOf(gm).texts(".window-title")]).toEqual([undefined, [`Maud: ${name}`]]);
    expect(await drop(gm, maud.toDragData(), 2)).toBeUndefined();
    expect(await drop(gm, maud.items.getName("Human").toDragData(), 2)).toBeUndefined();
  });

  it("rolls an unlinked creature's macro for the selected token, even once the first is gone", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { gm } = table;
    const [first, second] = seat(gm).goblins;
    await second.actor.update({ "system.characteristics.intellect": 5 });
    const shortcut = {
      ruleset: "irontithe",
      kind: "test",
      actor: first.actor.uuid,
      what: "intellect",
      name: "Wits",
      img: first.actor.img,
    };
    const macro = await drop(gm, { irontithe: shortcut });
    table.dice(4, 4);
    await run(gm, macro, SHIFT);
    expect(lastCard(gm).rolls[0].total).toBe(7);
    await first.delete();
    second.object.control();
    await run(gm, macro, SHIFT);
    expect(lastCard(gm).rolls[0].total).toBe(9);
  });
});
