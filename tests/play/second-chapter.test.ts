import { expect, it } from "vitest";
import { fightOut, HEROES, makeRoom, onBar, played, select, startFight } from "./fight.ts";
import { sitDown, soon } from "./seat.ts";

const [HEDDA, SAEL, ODO, MAREN] = HEROES;
const LULL = "Mother Lull";
const IN_THE_NAVE = { [HEDDA]: [18, 7], [MAREN]: [18, 8], [SAEL]: [16, 8], [ODO]: [16, 7] };
const NAVE = [
  [13, 3],
  [21, 11],
];

const pin = (gm, name) => gm.page.locator(`[data-note-id][aria-label="${name}"]`).click();
const doors = (seat, name) => seat.page.locator(`[data-wall-id][aria-label="${name}"]`);
const servants = (gm) => gm.page.locator('.token[data-name^="Drowned Servant"]');
const chatOf = (seat) => seat.page.locator("#chat").textContent();

/** The first chapter's last page leads to the second. */
async function openChapter(gm) {
  await gm.track("End the encounter");
  await gm.button("Yes").click();
  await pin(gm, "Afterwards");
  await gm.page.locator(".journal-sheet .content-link", { hasText: "The Sunken Bell" }).click();
  await gm.page.click('.adventure-importer [data-action="import"]');
  await soon(() => gm.page.evaluate(() => game.scenes.size)).toBe(4);
  await gm.closeWindows();
}

/** Activates a scene by script, and drags the party onto it as the notes say. */
async function travel(gm, name, squares) {
  await gm.page.evaluate((name) => void game.scenes.getName(name).activate(), name);
  await gm.table.settle();
  await gm.tab("actors");
  for (const [hero, square] of Object.entries(squares)) {
    await gm.drag(gm.page.locator("#actors .entry", { hasText: hero }), ...square);
    await gm.token(hero).waitFor();
  }
}

it("the party follows the bells from Harrow to the sunken minster, and keeps Sallow's silent", async () => {
  const { gm, player1: player, dice } = await sitDown(["gm", "player1"], { demo: true, bar: true });
  const seats = [player, player, gm, gm];
  await makeRoom(gm, player);
  dice.always(8);
  await doors(player, "Closed door").click();
  await soon(() => doors(gm, "Open door").count()).toBe(2);
  expect(await player.page.locator("[data-note-id]").count(), "pins are the GM's").toBe(0);
  await openChapter(gm);

  await travel(gm, "Sallow", { [HEDDA]: [4, 8] });
  await gm.look("sallow");
  await player.target("Reeve Tapp");
  await player.token(HEDDA).dblclick();
  await player.page.click(".actor-sheet nav [data-tab=skills]");
  for (const attitude of ["Indifferent", "Friendly"]) {
    await player.page
      .locator(".actor-sheet")
      .getByText("Charm", { exact: true })
      .click({ modifiers: ["Shift"] });
    await gm.sees(`Reeve Tapp is now ${attitude}`);
  }
  await player.closeWindows();
  await pin(gm, "1. Sallow");
  await gm.page.locator(".journal-sheet tr", { hasText: "footprints" }).getByText("Acute Senses").click();
  await played(gm, () => gm.page.click(".ask-window [data-action=ask]"));
  await gm.closeWindows();
  await player.sees(/of \d passed/);

  await player.token("Pike’s Chandlery").dblclick();
  await player.button("Buy Healing Draught").click();
  await player.button("Buy", player.page.locator("dialog")).click();
  await soon(() => gm.page.evaluate((name) => game.actors.getName(name).system.coin, HEDDA)).toBe(35 - 22);
  await player.closeWindows();

  await travel(gm, "The Causeway", { [HEDDA]: [14, 6], [MAREN]: [14, 7], [SAEL]: [13, 7], [ODO]: [13, 6] });
  await gm.page.click("[data-irontithe=party]");
  await played(gm, () => gm.page.click(".party-window [data-action=camp]"));
  await gm.closeWindows();
  await player.sees("8 hours pass.");

  // On 3s she neither notices the planks nor keeps her feet.
  dice.always(3);
  await player.drag(player.token(HEDDA), 17, 6);
  await player.sees("Sawn Planks");
  await player.answer("Roll");
  await soon(() => gm.statuses(HEDDA)).toContain("Prone");
  await startFight(gm, dice, {
    foe: "Lantern-Man 1",
    box: [
      [12, 4],
      [23, 11],
    ],
    first: "adversaries",
  });
  await gm.look("causeway");
  await fightOut(gm, seats, dice);

  await travel(gm, "The Sunken Minster", IN_THE_NAVE);
  await select(gm, ODO);
  await gm.button("Gear", gm.page.locator(".action-bar")).click();
  await onBar(gm, "Lantern").click({ modifiers: ["Shift"] });
  await player.sees("Lantern");
  await gm.button("Spells", gm.page.locator(".action-bar")).click();
  await gm.token("Vestry Chest").dblclick();
  await gm.button("Open to players").click();
  await gm.closeWindows();
  await select(player, HEDDA);
  await player.token("Vestry Chest").dblclick();
  await player.button("Take all").click();
  await player.sees("Green-Crusted Mace");
  await player.closeWindows();

  await startFight(gm, dice, { foe: "Drowned Servant 1", box: NAVE });
  await gm.look("minster");
  await fightOut(gm, seats, dice);
  expect(await chatOf(player)).toMatch(/The Song Breaks[^]*2 × Drowned Servant[^]*Last Breath/);
  expect(await chatOf(player)).not.toContain("Verger");
  await gm.tab("chat");
  await gm.look("silent");
}, 600_000);

it("a party that rings the bell fights Mother Lull alone", async () => {
  const { gm, dice } = await sitDown(["gm"], { demo: true, bar: true, generation: 13 });
  await makeRoom(gm);
  await openChapter(gm);
  await travel(gm, "The Sunken Minster", IN_THE_NAVE);
  await startFight(gm, dice, { foe: "Drowned Servant 1", box: NAVE });

  dice.always(9);
  await select(gm, HEDDA);
  await pin(gm, "5. The Choice");
  await gm.page
    .locator(".journal-sheet")
    .getByText("Physique, DV 10")
    .click({ modifiers: ["Shift"] });
  await gm.sees("Physique", "Success");
  await gm.closeWindows();
  for (const left of [2, 1, 0]) {
    await servants(gm).first().click();
    await gm.page.keyboard.press("Delete");
    await soon(() => servants(gm).count()).toBe(left);
  }
  await gm.token(LULL).dblclick();
  await gm.button("Edit").click();
  await gm.button("Delete The Drowned Rise").click();
  await gm.button("Yes").click();
  await gm.closeWindows();

  await fightOut(gm, [gm, gm, gm, gm], dice);
  expect(await chatOf(gm)).toMatch(/The Song Breaks[^]*Last Breath/);
  expect(await chatOf(gm)).not.toContain("summons");
}, 300_000);
