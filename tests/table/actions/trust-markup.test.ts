// Markup in every text that a player can write stays text on the GM's screen.
import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { MARKUP, plantedIn, sendGift } from "./forging.ts";

eachGeneration("a player's markup", (generation) => {
  it("stays text on cards, sheets, windows, the tracker and notices", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { gm, player1 } = table;
    const { api, maud, isolde, goblins } = seat(player1);
    const modifiers = ["defense", "toHit", "wounds", "movement"].map((stat) => ({ stat, value: "1", label: MARKUP }));
    const abilities = [
      { name: MARKUP, moment: "passive", modifiers },
      { slug: "shout", name: MARKUP, text: `${MARKUP} [[/damage 1d10]]{${MARKUP}}`, modifiers },
    ];
    const made = await maud.createEmbeddedDocuments(
      "Item",
      Object.entries({
        weapon: { equipped: true, abilities },
        gear: { equipped: true, abilities },
        consumable: { abilities },
        skill: { rank: 1, choices: [MARKUP], abilities },
        spell: { modifiers },
        mastery: { abilities },
      }).map(([type, system]) => ({ type, name: MARKUP, system: { slug: type, ...system } })),
    );
    await maud.update({
      name: MARKUP,
      system: { ledger: [{ id: "a", kind: "award", xp: 1, label: MARKUP, choice: MARKUP }] },
    });
    await player1.game.scenes.active.tokens.getName("Maud").update({ name: MARKUP });
    await api.rest({ actors: [maud], kind: "short" });
    table.dice(9, 2, 7, 5, 5, 9);
    const fight = { party: [maud.uuid, isolde.uuid], adversaries: goblins.map(({ uuid }) => uuid) };
    await gm.game.system.api.startEncounter(fight);
    await table.settle();
    await api.act({ actor: maud, action: "gear.shout" });
    await api.attack({ actor: maud, weapon: made[0], targets: [goblins[0]] });
    await api.test({ actor: maud, characteristic: "physique", field: MARKUP });
    await api.affect({ targets: [maud], condition: "Shaken", label: MARKUP });
    await api.act({ actor: maud, action: "Hold", answers: { trigger: MARKUP } });
    await sendGift(table, maud, { to: isolde.uuid, item: made[2].id });
    await gm.game.system.api.attack({ actor: goblins[0].uuid, weapon: "Knife", targets: [maud.uuid], override: true });
    await gm.game.system.api.awardXp({ actors: [maud.uuid], xp: 5 });

    const victim = gm.game.actors.get(maud.id);
    const look = async (selector) => {
      gm.document.querySelector(selector).click();
      await table.settle();
      expect(plantedIn(gm), selector).toEqual([]);
    };
    for (const one of [victim, seat(gm).isolde, ...made.flatMap(({ id }) => victim.items.get(id) ?? [])])
      await one.sheet.render({ force: true });
    const sheet = `[id="${victim.sheet.id}"]`;
    for (const tab of ["skills", "magic", "gear", "notes"]) await look(`${sheet} nav [data-tab=${tab}]`);
    for (const tool of ["advance", "rebuild", "rest"]) await look(`${sheet} [data-action=tool][data-what=${tool}]`);
    for (const selector of [".advance-window [data-key=ledger]", ".builder nav [data-key=skill]"]) await look(selector);
    await look("[data-irontithe=party]");
    // There is no resting in a fight, and the refusal names the character.
    await look(".rest-window [data-key=long]");
    for (const place of [".chat-log", ".party-window", "#combat", "#notifications", sheet])
      expect(gm.document.querySelector(place).textContent, place).toContain(MARKUP);
  });
});
