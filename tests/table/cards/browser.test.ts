import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { stab, swing } from "./support.ts";

/** A chat log with one card of each kind. The last waits for Isolde. */
async function playFight(generation) {
  const table = await openSkirmish({ generation, users: ["gm", "player1"] });
  const { api, maud, isolde, goblins } = seat(table.gm);
  const rolled = async (faces, call) => (table.dice(...faces), await call(), table.settle());
  await api.act({ actor: maud, action: "Size-Up" });
  await swing(table, [1, 10, 10, 7, 3, 4, 1]);
  await rolled([6, 7], () => api.cast({ actor: goblins[2], spell: "Blast", targets: [isolde, goblins[1]] }));
  for (const actor of [maud, goblins[1]]) await api.setCondition({ actor, condition: "Bleeding", stacks: 2 });
  await api.setCondition({ actor: isolde, condition: "Lesser Poison" });
  table.dice(9, 2);
  const combat = await api.startEncounter({ party: [maud, isolde], adversaries: goblins });
  await swing(table, [3]);
  await rolled([2, 3, 4], () => combat.nextTurn());
  await rolled([9, 4, 2], () => api.groupAttack({ actors: goblins.slice(1), targets: [maud], override: true }));
  await table.gm.ChatMessage.create({ content: "<p>The roof falls: [[/test Agility dv=8]] or [[/damage 2d10]].</p>" });
  await rolled([4, 5], () => api.affect({ targets: goblins, damage: "2d10", condition: "Prone", label: "Rockfall" }));
  const crowd = Array.from({ length: 7 }, (_, place) => ({ ...goblins[1].toObject(), x: 1200, y: 1450 + place * 10 }));
  const more = await goblins[1].parent.createEmbeddedDocuments("Token", crowd);
  await rolled([2], () => api.affect({ targets: [...goblins, ...more], damage: "1d10", label: "Hail" }));
  const priests = table.gm.game.packs.get("irontithe.bestiary");
  const entry = await priests.getDocument(priests.index.find(({ name }) => name === "Ash Priest")._id);
  const priest = await table.gm.Actor.create(table.gm.game.actors.fromCompendium(entry));
  const lurker = await priest.getTokenDocument({ x: 1000, y: 400, hidden: true });
  await goblins[1].parent.createEmbeddedDocuments("Token", [lurker.toObject()]);
  await rolled([8, 2], () => api.cast({ actor: isolde, spell: "Spark", targets: [goblins[2]], override: true }));
  await stab(table, [8], { override: true });
  return table.snapshot();
}

eachGeneration("cards in a browser", (generation) => {
  it("are accessible and fit the log in both themes, and the keyboard works them", async () => {
    const table = await openBrowserTable({ generation, world: await playFight(generation) });
    const viewport = { width: 1366, height: 3800 };
    const [gm, player] = [await table.page("gm", { viewport }), await table.page("player2", { viewport })];
    const card = (page) => page.locator(".action-card").last();
    await card(gm).getByRole("button", { name: "GM’s rulings" }).press("Enter");
    await card(gm).getByRole("button", { name: "Rule it a failure" }).waitFor();
    expect(await gm.evaluate(() => document.activeElement.ariaExpanded)).toBe("true");

    for (const [user, page] of Object.entries({ gm, player })) {
      expect(await page.locator("#chat [data-command=unfold]").count(), "folded cards").toBeGreaterThan(0);
      // Foundry keeps the log light in both generations, whatever the page's theme, but modules make it dark.
      for (const theme of ["light", "dark"]) {
        await page
          .locator(".chat-log")
          .evaluate((log, name) => (log.className = `chat-log plain themed theme-${name}`), theme);
        await table.screenshot(page.locator(".chat-log"), `cards-${user}-${theme}`);
        expect(await seriousFindings(page, ".action-card, .inline-action, .card-announcer")).toEqual([]);
      }
      const spills = (cards) => cards.filter((one) => one.scrollWidth > one.clientWidth).length;
      expect(await page.locator(".action-card").evaluateAll(spills)).toBe(0);
    }

    await card(player).getByRole("button", { name: "Dodge" }).press("Enter");
    for (const page of [gm, player]) await card(page).getByText("takes no harm").waitFor();
    await player.waitForFunction(() => document.activeElement.matches(".action-card"));
    await gm.waitForFunction(() => document.activeElement.matches("[data-command=rulings]"));
  }, 180_000);
});
