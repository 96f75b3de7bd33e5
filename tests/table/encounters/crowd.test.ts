import { expect, it, vi } from "vitest";
import { unpack } from "../../../src/table/actions/packing.ts";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { FOE, HERO, openFight, RULESETS } from "../companions/support.ts";

it("keeps each card of 40 combatants, one of them Bleeding, within 8 kB, and changes the turn in 4 requests", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, maud, isolde, goblins } = seat(table.gm);
  const more = Array.from({ length: 35 }, (_, index) => ({ ...goblins[0].toObject(), y: 1500, x: index * 50 }));
  const horde = [...goblins, ...(await goblins[0].parent.createEmbeddedDocuments("Token", more))];
  await api.setCondition({ actor: goblins[0], condition: "Bleeding" });
  table.dice(9, 2, 4);
  const combat = await api.startEncounter({ party: [maud, isolde], adversaries: horde });
  await table.settle();
  const { transport } = table.gm.sandboxEnvironment;
  const send = vi.spyOn(transport, "send");
  await combat.nextTurn();
  await table.settle();
  // The move is noted, the card posted, V14 takes all the actors in one batch, and the encounter moves on.
  expect(send.mock.calls.filter(([text]) => JSON.parse(text).type === "write")).toHaveLength(4);
  const sizes = () => table.snapshot().messages.map((card) => JSON.stringify(card).length);
  const live = sizes();
  await combat.delete();
  await table.settle();
  expect(sizes()).toHaveLength(3);
  expect(Math.max(...live, ...sizes())).toBeLessThanOrEqual(8000);
});

// Only these two post a card as a turn starts. The initiative card concerns all 40, who each roll.
it.each(RULESETS.slice(0, 2))("keeps each turn's card among 40 in $type within 8 kB", async (ruleset) => {
  const table = await openFight(ruleset, { users: ["gm"] });
  const { api, actors } = table.seat(table.gm);
  const { active: scene } = table.gm.game.scenes;
  const more = Array.from({ length: 37 }, (_, index) => ({ ...actors[FOE].token.toObject(), y: 600, x: index * 40 }));
  await scene.createEmbeddedDocuments("Token", more);
  await api.setCondition({ actor: actors[0], condition: ruleset.ticking });
  const combat = await api.startEncounter({ actors: scene.tokens.contents });
  await table.done(combat.nextTurn());
  const [, ...turns] = table.snapshot().messages.map((card) => JSON.stringify(card).length);
  expect(turns.length).toBeGreaterThan(0);
  expect(Math.max(...turns)).toBeLessThanOrEqual(8000);
});

it("leaves out of an Enhancements attack the bystanders whom its rule does not read", async () => {
  const table = await openFight(RULESETS[3], { users: ["gm"] });
  const { api, actors } = table.seat(table.gm);
  const { active: scene } = table.gm.game.scenes;
  const more = Array.from({ length: 37 }, (_, index) => ({ ...actors[FOE].token.toObject(), y: 900, x: index * 50 }));
  await scene.createEmbeddedDocuments("Token", more);
  const combat = await api.startEncounter({ actors: scene.tokens.contents });
  await table.done(combat.nextTurn());
  const card = await table.finish(table.attack(table.gm, HERO, FOE, { override: true }));
  expect(unpack(card.system.action).participants.length).toBeLessThanOrEqual(4);
});
