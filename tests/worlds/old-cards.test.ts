import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { eachGeneration, openTable } from "../support/table.ts";
import { cardOn, texts, words } from "../table/cards/support.ts";

eachGeneration("the cards of a format 1 world", (generation) => {
  const saved = () => JSON.parse(readFileSync("tests/fixtures/worlds/format-1.json", "utf8"));

  it("are drawn with their numbers, shrink in one write, and hold nobody up", async () => {
    const table = await openTable({ generation, world: saved() });
    const stored = table.snapshot().messages;
    const writes = table.writes.filter(({ documentName }) => documentName === "ChatMessage");
    expect(writes).toHaveLength(1);
    for (const old of saved().messages.filter(({ type }) => type === "action")) {
      const card = cardOn(table.gm, { id: old._id });
      card.querySelector("[data-command=unfold]")?.click();
      await table.settle();
      const numbers = old.system.lines.flatMap(({ total, net }) => total ?? net ?? []);
      expect(
        texts(cardOn(table.gm, { id: old._id }), ".sum")
          .map(Number)
          .toSorted(),
      ).toEqual(numbers.toSorted());
      const now = stored.find(({ _id }) => _id === old._id);
      expect(JSON.stringify(now).length).toBeLessThan(JSON.stringify(old).length / 3);
      expect([now.system.format, now.system.awaits]).toEqual([2, []]);
      if (old.system.status === "waiting") expect(words(card)).toContain("still open when the system was upgraded");
    }
  });
});
