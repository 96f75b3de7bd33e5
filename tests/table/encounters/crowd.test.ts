import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";

it("keeps each card of 40 combatants, one of them Bleeding, within 8 kB", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, maud, isolde, goblins } = seat(table.gm);
  const more = Array.from({ length: 35 }, (_, index) => ({ ...goblins[0].toObject(), y: 1500, x: index * 50 }));
  const horde = [...goblins, ...(await goblins[0].parent.createEmbeddedDocuments("Token", more))];
  await api.setCondition({ actor: goblins[0], condition: "Bleeding" });
  table.dice(9, 2, 4);
  const combat = await api.startEncounter({ party: [maud, isolde], adversaries: horde });
  await table.settle();
  await combat.nextTurn();
  await table.settle();
  const sizes = () => table.snapshot().messages.map((card) => JSON.stringify(card).length);
  const live = sizes();
  await combat.delete();
  await table.settle();
  expect(sizes()).toHaveLength(3);
  expect(Math.max(...live, ...sizes())).toBeLessThanOrEqual(8000);
});
