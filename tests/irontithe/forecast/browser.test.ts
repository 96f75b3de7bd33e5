import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { ISOLDE, MAUD } from "../../support/skirmish.ts";

it.each([
  [13, "light"],
  [14, "dark"],
])(
  "forecasts a fight that is dragged together, and cancels one (V%i, %s)",
  async (generation, theme) => {
    const table = await openBrowserTable({ generation });
    const gm = await table.page("gm", { theme });
    const inspect = async (name) => {
      await table.screenshot(gm.locator(".forecast"), `forecast-${name}-${theme}`);
      expect(await seriousFindings(gm, ".forecast .window-content"), name).toEqual([]);
    };
    const [foes, status] = ["[data-side=adversaries]", "[role=status]"].map((part) => gm.locator(`.forecast ${part}`));
    const go = gm.locator(".forecast [data-action=forecast]");

    const brute = { type: "creature", name: "<b>Brute</b>", wounds: 12, defense: 6 };
    await gm.evaluate(
      (blocks) => Promise.all(blocks.map(game.system.api.importActor)).then(() => 0),
      [MAUD, ISOLDE, brute],
    );
    await gm.click("#sidebar [data-tab=actors]");
    await gm.click("[data-irontithe=forecast]");
    await inspect("empty");
    await go.click();
    await gm.getByText("There are no foes").waitFor();

    await gm.locator("#sidebar [data-entry-id]", { hasText: "Brute" }).dragTo(foes);
    await foes.getByText("<b>Brute</b>").waitFor();
    await foes.getByRole("searchbox").fill("grey w");
    await foes.getByRole("button", { name: "Add Grey Wolf" }).press("Enter");
    await foes.getByLabel("How many of Grey Wolf").waitFor();
    await foes.getByRole("searchbox").fill("");
    await go.dblclick();
    await status.getByText(/Of 2,000 fights/).waitFor();
    const { win, party } = await gm.evaluate(async () => {
      const wolf = game.packs.get("irontithe.bestiary").index.getName("Grey Wolf").uuid;
      const named = (name) => game.actors.getName(name);
      return game.system.api.forecast({
        party: ["Isolde", "Maud"].map(named),
        adversaries: [named("<b>Brute</b>"), wolf],
      });
    });
    const row = (name) => gm.locator(".forecast").getByRole("row", { name }).innerText();
    expect(await row(/The party wins/)).toContain(`${Math.round(win * 100)}%`);
    expect(await row(/Maud/)).toContain(`${Math.round(party[1].collapse * 100)}%`);
    await inspect("result");
    await gm.getByRole("button", { name: "What it leaves out" }).press("Enter");
    await gm.getByText("Morale and cunning").waitFor();
    await inspect("notes");

    for (const name of ["Maud", "Grey Wolf"]) await gm.getByLabel(`How many of ${name}`).fill("39");
    await status.getByText("Fill both sides").waitFor();
    await go.click();
    await gm.waitForFunction(() => document.querySelector(".forecast progress")?.value > 0);
    await gm.getByRole("button", { name: "Cancel" }).click();
    await status.getByText("Fill both sides").waitFor();

    await gm.getByLabel("How many of Maud").fill("lots");
    await go.click();
    await gm.locator("#notifications").getByText(/lots/).waitFor();
  },
  180_000,
);
