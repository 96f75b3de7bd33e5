import { expect, it } from "vitest";
import { sitDown, soon } from "./seat.ts";

/** How many pixels of a log lie below the fold. The sandbox, like Foundry, does not follow a card that grows. */
const belowFold = ({ page }, log = "#chat") =>
  page
    .locator(`${log} .chat-scroll`)
    .evaluate((one) => Math.round(one.scrollHeight - one.scrollTop - one.clientHeight));

it.each([13, 14])(
  "a player strikes a creature from the bestiary, and the GM undoes it (V%i)",
  async (generation) => {
    const { gm, player1, dice } = await sitDown(["gm", "player1"], { generation, demo: true });
    await gm.placeFromBestiary("Sellsword", 10, 11);
    await player1.drag(player1.token("Hedda Coldiron"), 9, 11);
    const whole = await gm.wounds("Sellsword");

    await gm.page.evaluate(() =>
      ChatMessage.createDocuments(Array.from({ length: 15 }, () => ({ content: "Table talk." }))),
    );
    for (const seat of [gm, player1]) await seat.tab("chat");
    await gm.page.evaluate(() => ui.chat.renderPopout().then(() => {}));
    const folds = () => Promise.all([belowFold(gm), belowFold(gm, "#chat-popout"), belowFold(player1)]);
    await soon(folds).toEqual([0, 0, 0]);

    dice(7, 8);
    await player1.use("Hedda Coldiron", "Warhammer", { on: "Sellsword" });
    for (const seat of [gm, player1]) await seat.sees("Warhammer", "Sellsword", "Hit", "Applied");
    // The die 8 + Physique 6, less his Mitigation 3 and the 3 of his Shield Up.
    await soon(() => gm.wounds("Sellsword")).toBe(whole - 8);
    await soon(folds).toEqual([0, 0, 0]);
    await gm.look("first-blow-gm");
    await player1.look("first-blow-player");
    expect(await player1.read()).not.toMatch(/Defense|Mitigation|Undo/);

    // One who has scrolled back to read is left there, and a popout that has been closed is left alone.
    await player1.page.locator("#chat .chat-scroll").hover();
    await player1.page.mouse.wheel(0, -5000);
    const top = () => player1.page.locator("#chat .chat-scroll").evaluate(({ scrollTop }) => scrollTop);
    await soon(top).toBe(0);
    await gm.page.click("#chat-popout [data-action=close]");

    await gm.button("Undo", gm.card).click();
    await soon(() => gm.wounds("Sellsword")).toBe(whole);
    await soon(() => player1.read()).toMatch("Undone");
    await soon(() => belowFold(gm)).toBe(0);
    expect(await top()).toBe(0);
    dice();
  },
  240_000,
);
