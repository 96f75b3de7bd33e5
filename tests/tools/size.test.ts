import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { listFiles } from "../../tools/files.ts";
import { openBrowserTable } from "../support/browser.ts";
import { BUDGETS, fetchedBy } from "../support/fetched.ts";
import { DIST } from "../support/paths.ts";

const textsIn = (folder, ending) =>
  listFiles(folder).flatMap((file) => (file.endsWith(ending) ? readFileSync(path.join(folder, file), "utf8") : []));

it(
  "a world with cards and an encounter starts within the budgets, for the GM and for a player who is in it",
  { timeout: 180_000 },
  async () => {
    const table = await openBrowserTable({ demo: true });
    const first = await table.page("gm");
    await first.evaluate(async () => {
      const tokens = game.scenes.active.tokens.contents;
      const [party, adversaries] = ["character", "creature"].map((type) => tokens.filter((t) => t.actor.type === type));
      await game.system.api.test({ actor: party[0], characteristic: "physique", dv: 7 });
      await game.system.api.affect({ targets: adversaries, damage: "1", condition: "bleeding" });
      const combat = await game.system.api.startEncounter({ party, adversaries });
      await combat.nextTurn();
      const player = game.users.find(({ isGM }) => !isGM);
      await party[0].actor.update({ ownership: { [player.id]: 3 } });
      await player.update({ character: party[0].actorId });
    });
    await first.close();

    for (const user of ["gm", "player1"]) {
      const page = await table.page(user);
      await page.locator("#chat .action-card").nth(2).waitFor({ state: "attached" });
      const { files, script, style } = await fetchedBy(table, page);
      expect(files).toEqual(expect.arrayContaining(["irontithe.mjs", "irontithe.css"]));
      expect(script, `${user} fetched ${files.filter((file) => file.endsWith(".mjs"))}`).toBeLessThanOrEqual(
        BUDGETS.script,
      );
      expect(style).toBeLessThanOrEqual(BUDGETS.style);
      if (user === "gm") continue;
      // The player's bar has its numbers from the start, and its actions at a click.
      expect(await page.locator(".action-bar .meter").first().innerText()).toMatch(/Wounds \d+\/\d+/);
      await page.locator(".action-bar").getByRole("button", { name: "Actions" }).click();
      await page.locator(".action-bar .pinned .use").first().waitFor();
    }
  },
);

it("the classes that Foundry stores by name keep their names", { timeout: 180_000 }, async () => {
  const table = await openBrowserTable();
  const page = await table.page("gm");
  const names = await page.evaluate(async () => {
    const classes = new Set(CONFIG.Dice.rolls.filter((roll) => roll !== Roll));
    for (const Kind of [Actor, Item])
      for (const type of Object.keys(CONFIG[Kind.documentName].dataModels))
        classes.add((await Kind.create({ name: type, type })).sheet.constructor);
    return [...classes].map(({ name }) => name);
  });
  const declared = textsIn("src", ".ts").flatMap((text) => text.match(/(?<=\bclass )\w+/g) ?? []);
  expect(names).toEqual(expect.arrayContaining(["TableRoll", "AttackRoll", "CharacterSheet", "IronTitheItemSheet"]));
  // The bundler renames the second of two classes that share a name.
  for (const name of names)
    expect(
      declared.filter((one) => one === name),
      name,
    ).toHaveLength(1);
});

it("no chunk imports the entry, which would then run twice", () => {
  expect(textsIn(DIST, ".mjs").filter((script) => script.includes("irontithe.mjs"))).toEqual([]);
});
