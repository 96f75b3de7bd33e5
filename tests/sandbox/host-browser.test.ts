import { expect, it } from "vitest";
import { openBrowserTable } from "../support/browser.ts";
import { buildFixture } from "./fixture/build.ts";

const systemDir = await buildFixture();

it("joins two Chromium tabs in one world", async () => {
  const table = await openBrowserTable({ systemDir, prefix: "vtt" });
  const [gm, player] = [await table.page("gm"), await table.page("player1")];
  await player.evaluate(async () => void (await new globalThis.Roll("3 + 4").toMessage()));
  await gm.waitForFunction(() => globalThis.game.messages.size);
  expect(await gm.evaluate(() => globalThis.game.messages.contents[0].rolls[0].total)).toBe(7);
  expect(await player.evaluate(async () => (await globalThis.game.system.api.lazy()).answer)).toBe(42);
});
