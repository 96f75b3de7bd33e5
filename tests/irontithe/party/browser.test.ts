import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { userIdOf } from "../../support/table.ts";

it("draws the party, a group test and a camp, in both themes", async () => {
  const table = await openBrowserTable();
  const [gm, player] = [await table.page("gm"), await table.page("player1", { theme: "light" })];
  await gm.evaluate(async (owner) => {
    const skills = [{ Alchemy: 3, Survival: 2, Fortune: 1 }, { "Acute Senses": 4, Mending: 2 }, { Stealth: 3 }];
    for (const [place, name] of ["Maud", "Odo Fenn", "Hedda Coldiron"].entries()) {
      const block = {
        type: "character",
        name,
        coins: 14,
        skills: skills[place],
        items: ["Rations", "Torch", "Reagents"],
      };
      const actor = await game.system.api.importActor(block);
      await actor.update({ ownership: { [owner]: 3 }, "system.wounds.value": 12, "system.stacks.bleeding": place % 2 });
    }
  }, userIdOf("player1"));
  const inspect = async (page, part, name) => {
    await table.screenshot(page.locator(part).last(), `party-${name}-${page === gm ? "dark" : "light"}`);
    expect(await seriousFindings(page, page.locator(part).last())).toEqual([]);
  };
  for (const page of [gm, player]) {
    await page.evaluate(() => document.querySelector("[data-irontithe=party]").click());
    await inspect(page, ".party-window", "window");
  }
  await player.click(".party-window [data-key=skills]");
  await inspect(player, ".party-window", "skills");

  await gm.click(".party-window [data-action=ask]");
  await inspect(gm, ".ask-window", "ask");
  await gm.click(".ask-window [data-action=ask]");
  await player.locator(".offer button.primary").first().click();
  await player.locator("[data-line=verdict]").waitFor();
  await inspect(player, ".action-card", "asked");
  await gm.locator("[data-command=pass]").last().click();
  await gm
    .getByText(/of 3 passed/)
    .last()
    .waitFor();
  await inspect(gm, ".action-card", "tally");

  await gm.click(".party-window [data-action=camp]");
  await player.locator("[data-value=brew]").last().click();
  await player.getByRole("button", { name: "Antitoxin" }).last().waitFor();
  await inspect(player, ".action-card", "camp");
  await player.getByRole("button", { name: "Antitoxin" }).last().click();
  await gm.getByText("brews.").last().waitFor();
  await gm.locator("[data-command=pass]").last().click();
  await gm.getByText("8 hours pass.").last().waitFor();
  await inspect(gm, ".action-card", "night");
});
