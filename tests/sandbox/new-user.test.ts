import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../support/browser.ts";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { eachGeneration, userIdOf } from "../support/table.ts";

const EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync("docs/macros.md", "utf8"))[1];

/** What a user can do on one client's screen. */
function screenOf(client) {
  const find = (selector) => client.document.querySelector(selector);
  const send = (target, event) => {
    target.dispatchEvent(event);
    return client.table.settle();
  };
  const key = (type, code, flags) =>
    send(client.document.body, new client.KeyboardEvent(type, { code, bubbles: true, cancelable: true, ...flags }));
  return {
    find,
    fill: (selector, value) => (find(selector).value = value),
    click(selector) {
      find(selector).click();
      return client.table.settle();
    },
    drop(selector, data) {
      const dataTransfer = new client.DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      return send(find(selector), new client.DragEvent("drop", { bubbles: true, dataTransfer }));
    },
    async press(code, modifier) {
      const flags = { altKey: modifier === "Alt", ctrlKey: modifier === "Control", shiftKey: modifier === "Shift" };
      if (modifier) await key("keydown", `${modifier}Left`, flags);
      await key("keydown", code, flags);
      await key("keyup", code, flags);
      if (modifier) await key("keyup", `${modifier}Left`);
    },
  };
}

eachGeneration("a new user of the sandbox", (generation) => {
  it("opens a pack from a sheet before it has ever been opened", async () => {
    const { gm, settle } = await openSkirmish({ generation, users: ["gm"] });
    const actor = await gm.Actor.create({ name: "Blank", type: "character" });
    await actor.sheet.render({ force: true });
    const { find, click } = screenOf(gm);
    const { what } = find('[data-action="openPack"]').dataset;
    await click('[data-action="openPack"]');
    expect(find(".compendium-directory .window-title").textContent).toBe(gm.game.packs.get(what).title);

    const { CompendiumCollection } = gm.foundry.documents.collections;
    const later = await CompendiumCollection.createCompendium({ name: "later", label: "Later", type: "Item" });
    await settle();
    later.render(true);
    await settle();
    expect(find("#compendium-world_later")).not.toBeNull();
  });

  it("writes the manual's macro, sees it fail, and runs it from a journal's link", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { gm } = table;
    const { maud, goblins } = seat(gm);
    const { find, fill, click, drop } = screenOf(gm);
    await click('#hotbar [data-slot="1"] button');
    fill('.macro-config [name="command"]', EXAMPLE.replace("Longsword", "Spoon"));
    maud.getActiveTokens()[0].control();
    gm.canvas.tokens.setTargets([goblins[0].id]);
    table.expectError("Spoon");
    await click('.macro-config [data-action="execute"]');
    expect(find(".notification.error").textContent).toMatch(/New Macro failed: .*Spoon/);
    fill('.macro-config [name="command"]', EXAMPLE);
    await click('.macro-config [type="submit"]');

    await click('#journal [data-action="createEntry"]');
    await click('dialog [data-action="ok"]');
    await click('.journal-sheet [data-action="createPage"]');
    find(".journal-page-sheet .ProseMirror").textContent = "[[/heal 1d10]]";
    await drop(".journal-page-sheet .ProseMirror", { type: "Macro", uuid: find("#macros .entry").dataset.uuid });
    await click('.journal-page-sheet [type="submit"]');
    await click('.journal-sheet [data-action="editPage"]');
    fill('.journal-page-sheet [name="name"]', "Traps");
    await click('.journal-page-sheet [type="submit"]');
    expect(find(".journal-entry-page h2").textContent).toBe("Traps");
    expect(find(".journal-entry-page button")).not.toBeNull();

    const before = gm.game.messages.size;
    await click(".journal-entry-page a[data-link]");
    expect([gm.game.messages.size - before, find(".macro-config")]).toEqual([1, null]);
    expect(gm.game.messages.contents.at(-1).speaker.actor).toBe(maud.id);

    await click('.journal-sheet [data-action="deletePage"]');
    await click('dialog [data-action="yes"]');
    expect(gm.game.journal.contents.at(-1).pages.size).toBe(0);
  });

  it("assigns a player's character, and takes it away", async () => {
    const { gm, player2 } = await openSkirmish({ generation, users: ["gm", "player2"] });
    const { id } = await gm.Actor.create({ name: "Wren", type: "character" });
    const assign = async (client, value) => {
      const { fill, click } = screenOf(client);
      await click('[data-action="assignCharacters"]');
      fill(`dialog [name="${userIdOf("player2")}"]`, value);
      await click('dialog [data-action="ok"]');
    };
    await assign(gm, id);
    expect([player2.game.user.character.name, player2.game.user.character.isOwner]).toEqual(["Wren", true]);
    await assign(player2, "");
    expect(player2.game.user.character).toBeNull();
  });

  it("rolls a hotbar slot with a key held, and leaves Foundry its pages and others' macros", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { gm } = table;
    const { maud } = seat(gm);
    const { drop, press } = screenOf(gm);
    const shortcut = { ruleset: "irontithe", kind: "test", actor: maud.uuid, what: "agility", name: "Agility" };
    await drop('#hotbar [data-slot="2"]', { type: "irontithe", irontithe: { ...shortcut, img: maud.img } });
    const kept = async (modifier, ...faces) => {
      const dice = table.dice(...faces);
      await press("Digit2", modifier);
      dice.done();
      return gm.game.messages.contents.at(-1).rolls[0].total;
    };
    const plain = await kept("Shift", 5);
    expect([await kept("Alt", 3, 7), await kept("Control", 3, 7)]).toEqual([plain + 2, plain - 2]);

    const other = await gm.Macro.create({ name: "Other", type: "script", command: "globalThis.ran = true" });
    for (const slot of [3, 11]) await gm.game.user.assignHotbarMacro(other, slot);
    await press("Digit3", "Control");
    const cards = gm.game.messages.size;
    await press("Digit2", "Alt");
    expect([gm.ran, gm.ui.hotbar.page, gm.game.messages.size]).toEqual([undefined, 2, cards]);
    await press("Digit1");
    expect(gm.ran).toBe(true);
  });
});

it("says how to begin the fight, keeps it in view beside a sheet, and keeps a growing window on the screen", async () => {
  const table = await openBrowserTable({ demo: true });
  const gm = await table.page("gm");
  await gm.getByText("To begin the fight, open the Combat tab and press Roll initiative.").waitFor();
  await table.screenshot(gm, "sandbox-demo");
  await gm.locator('#sidebar-tabs [data-tab="combat"]').click();
  await gm.getByRole("button", { name: "Roll initiative" }).waitFor();

  for (const name of ["Poacher", "Hedda Coldiron"]) {
    const token = gm.locator(`.token[data-name^="${name}"]`).first();
    const before = await token.boundingBox();
    await token.dblclick();
    await gm.locator(".actor-sheet").waitFor();
    await table.screenshot(gm, `sandbox-sheet-${name}`);
    const [sheet, box] = [await gm.locator(".actor-sheet").boundingBox(), await token.boundingBox()];
    expect(box.x).toBeGreaterThan(sheet.x + sheet.width - box.width / 2);
    await token.click({ trial: true });
    await gm.keyboard.press("Escape");
    await table.settle();
    expect((await token.boundingBox()).x).toBeCloseTo(before.x, -0.5);
  }

  await gm.evaluate(async () => {
    const { game } = globalThis;
    await game.actors.getName("Hedda Coldiron").items.getName("Warhammer").sheet.render({ force: true });
    const filler = Object.assign(document.createElement("div"), { style: "flex: none; height: 600px" });
    globalThis.ui.activeWindow.setPosition({ top: 700 });
    globalThis.ui.activeWindow.window.content.append(filler);
  });
  await gm.waitForFunction(() => globalThis.ui.activeWindow.element.getBoundingClientRect().bottom <= 768);

  await gm.keyboard.press("Escape");
  await gm.evaluate(() => globalThis.game.combat.update({ round: 1 }));
  await gm.locator("#fight-hint").waitFor({ state: "hidden" });
  await gm.locator('#hotbar [data-slot="1"] button').click();
  await gm.evaluate(() => void globalThis.game.journal.contents[0].sheet.render({ force: true }));
  await gm.getByRole("button", { name: "Edit this page" }).click();
  for (const theme of ["dark", "light"]) {
    await table.screenshot(gm, `sandbox-editors-${theme}`);
    for (const part of [".macro-config", ".journal-page-sheet"]) expect(await seriousFindings(gm, part)).toEqual([]);
    await gm.locator('#sandbox-bar [data-action="toggleTheme"]').click();
  }
});
