import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { archer, caster, openPlanner, wolf } from "./support.ts";

it.each([
  [13, "light"],
  [14, "dark"],
])(
  "plays eight foes in two clicks, after a preview that is the GM's alone (V%i, %s)",
  async (generation, theme) => {
    const setUp = await openPlanner(generation);
    const [pack, bowman] = [wolf(), archer()];
    const foes = [
      [pack, 12, 4],
      [pack, 12, 6],
      [pack, 13, 5],
      [pack, 13, 8],
      [pack, 11, 9],
      [bowman, 14, 3],
      [bowman, 9, 3],
    ];
    await setUp.fight({
      maud: [7, 5],
      isolde: [6, 8],
      foes: [[caster({ area: 10, range: 60 }), 14, 7], ...foes],
      walls: [[10, 6, 10, 7]],
    });
    const world = setUp.table.snapshot();
    await setUp.table.close();
    const table = await openBrowserTable({ generation, world });
    const [gm, player] = [await table.page("gm", { theme }), await table.page("player1")];
    const places = () => gm.evaluate(() => canvas.scene.tokens.map(({ _source: { x, y } }) => [x, y]));
    const marks = (page, kind) => page.locator(`#hud [data-irontithe=plan] [data-kind=${kind}]`);
    const [suggest, accept] = ["Suggest turn", "Play this turn"].map((name) => gm.getByRole("button", { name }));
    const lines = gm.locator(".plan li");
    const before = await places();
    await gm.click("#sidebar [data-tab=combat]");
    await gm.evaluate(() => canvas.animatePan({ x: 1300, y: 550, scale: 0.55 }));

    await suggest.click();
    await expect.poll(() => lines.count()).toBe(8);
    // A bite's +2 meets Defense 5 on a 3.
    expect(await lines.nth(1).innerText()).toMatch(/Wolf[^]*Moves 20 ft · Bite ×2 on Maud \(80%/);
    expect([await marks(gm, "area").count(), await marks(player, "path").count(), await places()]).toEqual([
      1,
      0,
      before,
    ]);
    await table.screenshot(gm, `plan-${theme}`);
    expect(await seriousFindings(gm, ".plan .window-content")).toEqual([]);
    await lines.nth(1).getByRole("combobox").selectOption({ label: "Isolde" });
    await lines
      .nth(1)
      .getByText(/on Isolde/)
      .waitFor();
    const paths = await marks(gm, "path").count();
    await lines.nth(2).getByRole("checkbox").uncheck();
    await lines.nth(2).getByText("Left out.").waitFor();
    expect(await marks(gm, "path").count()).toBe(paths - 1);
    await gm.evaluate(() => void canvas.scene.tokens.getName("Warlock").update({ name: "<b>Warlock</b>" }));
    await lines.first().getByText("<b>Warlock</b>").waitFor();
    await gm.getByRole("button", { name: "Cancel" }).click();
    await expect.poll(() => marks(gm, "path").count()).toBe(0);

    // Every die shows 1, so that nobody is hit and nobody is asked to react.
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.95));
    await suggest.click();
    await accept.waitFor();
    const ends = await marks(gm, "path").evaluateAll((all) =>
      all.map((one) => one.getAttribute("points").split(" ").at(-1)),
    );
    await accept.click();
    await gm.waitForFunction(() => game.messages.contents.at(-1).system.title.includes("Plan"));
    await expect
      .poll(async () => (await places()).map(([x, y]) => `${x + 50},${y + 50}`))
      .toEqual(expect.arrayContaining(ends));
    await gm.click("#sidebar [data-tab=chat]");
    await table.screenshot(gm, `plan-played-${theme}`);
    await gm.locator("#chat [data-message-id]").last().getByRole("button", { name: "Undo" }).click();
    await expect.poll(places).toEqual(before);
  },
  90_000,
);
