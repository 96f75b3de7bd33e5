import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

eachGeneration("a boss's phases at the table", (generation) => {
  it("raises the Barrow King's household at half Wounds, ends it with him, and undoes both", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player2"] });
    const { game, Actor } = table.gm;
    const { api, maud } = seat(table.gm);
    const scene = game.scenes.active;
    const done = async (work) => {
      const result = await work;
      await table.settle();
      return result;
    };
    const [source] = await game.packs.get("irontithe.bestiary").getDocuments({ name: "Barrow King" });
    const actor = await Actor.create({ ...game.actors.fromCompendium(source), "system.fear": 0 });
    const [enrage] = await game.packs.get("irontithe.powers").getDocuments({ name: "Enrage" });
    await actor.createEmbeddedDocuments("Item", [enrage.toObject()]);
    const draft = await actor.getTokenDocument({ x: 1200, y: 600 });
    const [king] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    table.dice([9, 2]);
    const combat = await done(api.startEncounter({ party: [maud], adversaries: [king] }));
    const hurt = (damage) => done(api.affect({ targets: [king], damage: String(damage) }));
    const household = () => scene.tokens.filter(({ name }) => name.startsWith("Barrow Skeleton"));
    const wounds = () => household().map((token) => token.actor.system.wounds.value);
    const shown = (client, { id }) => table[client].document.querySelector(`[data-message-id="${id}"]`).textContent;

    await done(api.undo({ message: await hurt(100) }));
    expect(wounds()).toEqual([]);
    const card = await hurt(100);
    expect([wounds(), combat.combatants.size]).toEqual([[8, 8, 8], 5]);
    expect(household().every(({ x, y }) => Math.hypot(x - 1200, y - 600) < 150)).toBe(true);
    expect(shown("player2", card)).toContain("the fight changes");
    expect(["gm", "player2"].map((client) => shown(client, card).includes("+1 AP"))).toEqual([true, false]);

    const last = await hurt(100);
    expect(wounds()).toEqual([0, 0, 0]);
    await done(api.undo({ message: last }));
    expect(wounds()).toEqual([8, 8, 8]);
  });

  it("shows a phase that both changes its boss and summons as one effect", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { game, Actor, document, ui } = table.gm;
    const { api, maud } = seat(table.gm);
    const phase = {
      moment: "bloodied",
      target: "self",
      modifiers: [{ stat: "toHit", value: "1" }],
      results: [{ do: "summon", what: "Barrow Skeleton", value: "1" }],
    };
    const items = [{ type: "ability", name: "Last Stand", system: { abilities: [phase] } }];
    const actor = await Actor.create({ type: "creature", name: "Chief", items, "system.wounds.max": 40 });
    const draft = await actor.getTokenDocument({ x: 1200, y: 600 });
    const [boss] = await game.scenes.active.createEmbeddedDocuments("Token", [draft.toObject()]);
    table.dice([9, 2]);
    await api.startEncounter({ party: [maud], adversaries: [boss] });
    await api.affect({ targets: [boss], damage: "25" });
    await ui.combat.activate();
    await table.settle();
    expect(boss.actor.system.effects.map(({ label }) => label)).toEqual(["Last Stand", "Last Stand"]);
    const chips = document.querySelectorAll(`#combat [data-combatant-id="${boss.combatant.id}"] [data-effect]`);
    expect([...chips].map(({ textContent }) => textContent.trim())).toEqual(["Last Stand"]);
  });
});
