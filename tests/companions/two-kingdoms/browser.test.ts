import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { heads } from "./mei.ts";
import { fromPack, openDuel } from "./support.ts";

async function openFight() {
  const setUp = await openDuel(14, ["gm"]);
  const { game, TokenDocument } = setUp.gm;
  await TokenDocument.createCombatants(game.scenes.active.tokens.contents);
  await fromPack(setUp.gm, "Doctor Shen");
  await setUp.settle();
  const world = setUp.snapshot();
  await setUp.close();
  return openBrowserTable({ world });
}

/** Scripts the coins that this page tosses next. */
const load = (page, ...tosses) =>
  page.evaluate(
    (sides) => {
      const coin = new foundry.dice.terms.Coin();
      const uniforms = sides.map((side) =>
        [0.25, 0.75].find((uniform) => coin.mapRandomFace(uniform) === Number(side === "H")),
      );
      CONFIG.Dice.randomUniform = () => uniforms.shift();
    },
    [...tosses.join("")],
  );

const tokenOf = (page, name) => page.locator(`.token[data-name="${name}"]`);
const lastCard = (page) => page.locator("#chat .action-card").last();
const press = (within, name) => within.getByRole("button", { name }).first().click();
const sidebar = (page, tab) => page.locator(`#sidebar button[data-tab="${tab}"]`).click();

async function attackFrom(page, attacker, target, weapon) {
  await tokenOf(page, target).dblclick({ button: "right" });
  await tokenOf(page, attacker).dblclick();
  await press(page.locator(".actor-sheet"), weapon);
  const dialog = page.locator(".roll-dialog:not(.computing)");
  await dialog.locator(".odds li").waitFor();
  return dialog;
}

/** Takes a picture in both themes, and fails on anything that axe finds. */
async function inspect(table, target, name) {
  for (const theme of ["light", "dark"]) {
    await target.evaluate((_, chosen) => {
      for (const one of ["light", "dark"]) document.body.classList.toggle(`theme-${one}`, one === chosen);
    }, theme);
    await table.screenshot(target, `two-kingdoms-${name}-${theme}`);
    expect(await seriousFindings(target.page(), target), `${name} ${theme}`).toEqual([]);
  }
}

it("plays a round of Two Kingdoms by clicks alone", async () => {
  const table = await openFight();
  const [gm, player] = [await table.page("gm"), await table.page("player1")];
  await load(gm, "HHHT", "HTT", heads(4, 5), heads(4, 5));
  await sidebar(gm, "combat");
  await gm.locator('#combat [data-action="startEncounter"]').click();
  await gm.locator('#combat [aria-current="true"]', { hasText: "Mei" }).waitFor();

  // Mei beats a dodge of 4 by 1, and the bandit's 4 heads fall 1 short of her 5 damage.
  await load(player, heads(5, 12));
  let dialog = await attackFrom(player, "Mei", "River Bandit", "Sword");
  await dialog.getByLabel("Extra damage").fill("-1");
  expect(await dialog.locator(".odds").innerText()).toMatch(/6\+: 61%/);
  await inspect(table, dialog, "dialog");
  await press(dialog, "Roll");
  await press(player.locator(".actor-sheet"), "Close");
  await sidebar(gm, "chat");
  await lastCard(gm).getByText("chooses how to answer").waitFor();
  await inspect(table, lastCard(gm), "offer");
  await press(lastCard(gm), "Dodge: Acrobatics");
  await lastCard(player).getByText("is stunned").waitFor();
  await inspect(table, lastCard(player), "card-player");
  await sidebar(player, "combat");
  await press(player.locator("#combat"), "End turn");
  await sidebar(player, "chat");

  // He regathers, and beats her dodge of 2 by 3. Her 4 heads fall 2 short of his 6 damage.
  await press(gm.locator("#chat"), "Regather Strength");
  await lastCard(gm).getByText("regathers strength").waitFor();
  dialog = await attackFrom(gm, "River Bandit", "Mei", "Notched Sabre");
  // 5 coins beat her best defence, a parry of 12, in 3,214 falls of 131,072.
  expect(await dialog.locator(".odds").innerText()).toMatch(/\b2% to hit/);
  await inspect(table, dialog, "dialog-gm");
  await load(gm, heads(5, 5));
  await load(player, heads(2, 9), heads(4, 8));
  await press(dialog, "Roll");
  await press(player.locator("#chat"), "Dodge: Acrobatics");
  await lastCard(gm).getByText("is stunned").waitFor();
  await inspect(table, lastCard(gm), "card");
  await inspect(table, gm.locator(".actor-sheet"), "foe");
  await sidebar(gm, "combat");
  await press(gm.locator("#combat"), "End turn");
  await gm.locator("#combat").getByText("Round 2").waitFor();
  expect(await gm.locator('#combat [data-condition="lightWound"]').count()).toBe(2);
  await inspect(table, gm.locator("#combat"), "tracker");
}, 180_000);

it("lays the Two Kingdoms skills out as the book's table, on a sheet that can be edited", async () => {
  const table = await openFight();
  const gm = await table.page("gm");
  await gm.evaluate(() => void game.actors.getName("Doctor Shen").sheet.render({ force: true }));
  const sheet = gm.locator(".actor-sheet");
  for (const tab of ["Actions", "Talents", "Gear", "Skills"]) {
    await press(sheet.locator("nav.tabs"), tab);
    await inspect(table, sheet, tab.toLowerCase());
  }
  const tile = (key) => sheet.locator(`[data-section=table] [data-key=${key}]`);
  const boxes = await Promise.all(
    ["melee", "larceny", "deception", "engineering", "shamanism"].map((key) => tile(key).boundingBox()),
  );
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  expect(boxes.map(({ x }) => x)).toEqual(boxes.map(({ x }) => x).toSorted((a, b) => a - b));

  await tile("medicine").getByRole("button").click();
  await gm.locator(".roll-dialog .odds li").waitFor();
  await inspect(table, gm.locator(".roll-dialog"), "check");
  await gm.keyboard.press("Escape");

  await press(sheet, "Edit");
  await tile("stealth").getByRole("textbox").fill("2");
  await gm.keyboard.press("Enter");
  await sheet.locator("[data-figure=skills].warning", { hasText: "34 of 32" }).waitFor();
  await inspect(table, sheet, "editing");
  await press(sheet, "Details of Stealth");
  await sheet.getByLabel("Second attribute").selectOption("Cunning");
  await tile("stealth").getByText("5 Fin+Cun").waitFor();
  await inspect(table, sheet, "pairs");

  await press(sheet.locator("nav.tabs"), "Talents");
  await press(sheet, "Edit Call Lightning");
  await inspect(table, gm.locator(".item-sheet"), "item");
}, 180_000);
