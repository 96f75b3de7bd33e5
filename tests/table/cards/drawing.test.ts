import fc from "fast-check";
import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { buttonsOf, cardOn, press, stab, swing, texts, words } from "./support.ts";

const heard = (client) => words(client.document.querySelector(".card-announcer"));

eachGeneration("what a card shows", (generation) => {
  it("H7: strikes out the dropped die and lists the chain with no total, also after a reload", async () => {
    const table = await openSkirmish({ generation });
    const message = await swing(table, [1, 10, 10, 10, 3, 4, 5, 6], { advantage: true });
    const dice = table.dice();
    await table.player2.reload();
    for (const client of table.clients) {
      const [toHit, chain] = cardOn(client, message).querySelectorAll("[data-line=roll]");
      expect([".dropped", ".lowest", ".highest", ".sum"].map((kind) => texts(toHit, kind))).toEqual([
        ["1"],
        [],
        ["10"],
        ["13"],
      ]);
      expect(texts(toHit, ".terms > *")).toEqual(["Physique +3", "Chosen Advantage"]);
      expect([texts(chain, ".face"), texts(chain, ".sum")]).toEqual([["10", "10", "3"], []]);
    }
    dice.done();
  });

  it("H13: keeps a creature's numbers out of a player's page until it is revealed", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const message = await swing(table, [7, 6]);
    const amount = (client) => texts(cardOn(client, message), "[data-line=amount]");
    expect(texts(cardOn(table.gm, message), "[data-line=verdict]")).toEqual(["Goblin Defense 8 Hit"]);
    expect(amount(table.gm)[0]).toMatch(/^Damage Rolled 9 .* −2 7$/);
    expect(amount(table.player1)).toEqual(["Damage rolled 9"]);
    expect(cardOn(table.player1, message).outerHTML).not.toMatch(/Defense|Mitigation|Stat block|−2/);
    expect(heard(table.player1)).toBe("Longsword. Maud To-Hit 10. Maud Damage 9. Goblin Hit. Goblin Damage rolled 9.");

    await seat(table.gm).goblin.update({ "system.revealed": true });
    await table.settle();
    expect(amount(table.player1)).toEqual(amount(table.gm));
  });

  it("does not let the applied mark tell that Mitigation stopped everything", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    await seat(table.gm).goblin.update({ "system.mitigation": 20 });
    const message = await swing(table, [7, 6]);
    expect(woundsOf(seat(table.gm).goblin)).toBe(30);
    expect(cardOn(table.player1, message).querySelector(".progress").dataset.progress).toBe("applied");
    expect(texts(cardOn(table.player1, message), ".standing")).toEqual(["Applied"]);
  });

  it("shows a creature's total less its secret Resist bonus", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { api, goblin } = seat(table.gm);
    await goblin.update({ "system.resist": 4 });
    table.dice(5);
    const message = await api.test({ actor: goblin, skill: "Stealth" });
    await table.settle();
    expect(texts(cardOn(table.gm, message), ".terms, .sum")).toEqual(["Resist bonus +4", "9"]);
    expect(texts(cardOn(table.player1, message), ".terms, .sum")).toEqual(["5"]);
  });

  it("H12: shows a private, blind or self-only roll only to those whom Foundry would show it", async () => {
    const table = await openSkirmish({ generation });
    const readers = { public: [true, true, true], private: [true, true, false], blind: [true, false, false] };
    for (const [visibility, expected] of Object.entries({ ...readers, self: [false, true, false] })) {
      for (const client of table.clients) client.document.querySelector(".card-announcer").replaceChildren();
      const message = await swing(table, [7, 1], { visibility });
      const pages = table.clients.map((client) => cardOn(client, message).closest("li").outerHTML + heard(client));
      expect(pages.map((page) => /Longsword|Hit|Goblin|Damage|data-command|dice-roll/.test(page))).toEqual(expected);
    }
  });

  it("H13: uses the token's name, and never a hidden one's", async () => {
    const table = await openSkirmish({ generation });
    const { api, goblins, maud, isolde } = seat(table.gm);
    await goblins[0].update({ name: "Old Man" });
    await goblins[1].update({ name: "Lurker", hidden: true });
    const blast = await api.cast({ actor: goblins[2], spell: "Blast", targets: goblins.slice(0, 2), bonus: 20 });
    const ambush = await api.attack({ actor: goblins[1], weapon: "Knife", targets: [maud] });
    const skulk = await api.test({ actor: goblins[1], skill: "Stealth" });
    const miss = await api.attack({ actor: isolde, weapon: "Unarmed", targets: [goblins[1]] });
    await table.settle();
    expect(words(cardOn(table.gm, blast))).toMatch(/Old Man.*Lurker/);
    expect(words(cardOn(table.player1, blast))).toContain("Old Man");
    expect(words(cardOn(table.player1, ambush).closest("li"))).toContain("Someone unseen");
    expect([cardOn(table.player1, skulk), cardOn(table.gm, skulk)].map(Boolean)).toEqual([false, true]);
    expect(texts(cardOn(table.player1, miss), ".verdict")).toEqual([]);
    expect(table.player1.document.querySelector(".chat-log").outerHTML + heard(table.player1)).not.toContain("Lurker");
  });

  it("shows the face that Fortune replaced, and withdraws the last use from older cards", async () => {
    const table = await openSkirmish({ generation });
    const { api, maud, goblins } = seat(table.gm);
    table.dice(9, 2);
    await api.startEncounter({ party: [maud], adversaries: goblins });
    const [older, message] = [await swing(table, [2]), await swing(table, [3])];
    expect(buttonsOf(cardOn(table.player1, older))).toEqual(["Fortune: reroll", "Luck: add to the roll"]);
    expect([table.gm, table.player2].map((other) => buttonsOf(cardOn(other, older)))).toEqual([["Undo"], []]);
    table.dice(9, 4);
    await press(table.player1, message, "Fortune");
    const toHit = cardOn(table.player2, message).querySelector("[data-line=roll]");
    expect(texts(toHit, ".was, .face, .sum")).toEqual(["3", "9", "12"]);
    expect(buttonsOf(cardOn(table.player1, older))).toEqual(["Luck: add to the roll"]);
  });

  it("strikes out a modifier that was switched off, and leaves out a toggle that was never on", async () => {
    const modifiers = [
      { stat: "toHit", value: "2", label: "Keen" },
      { stat: "toHit", value: "5", label: "By moonlight", toggle: true },
    ];
    const charm = { type: "ability", name: "Charm", abilities: [{ moment: "passive", modifiers }] };
    const table = await openSkirmish({ generation, users: ["gm", "player1"], maud: { items: ["Longsword", charm] } });
    const plain = await swing(table, [2]);
    const { id } = plain.system.lines[0].parts.find(({ label }) => label === "Keen");
    const without = await swing(table, [2], { off: [id] });
    const shown = (message) => texts(cardOn(table.player1, message), ".terms > *, .sum");
    expect(shown(plain)).toEqual(["Physique +3", "Keen +2", "7"]);
    expect(shown(without)).toEqual(["Physique +3", "Keen +2 (switched off)", "5"]);
  });

  it("names what was paid, but a creature's AP only to the GM", async () => {
    const table = await openSkirmish({ generation });
    const { api, isolde, goblins } = seat(table.gm);
    table.dice(2, 9);
    await api.startEncounter({ party: [isolde], adversaries: goblins });
    const message = await stab(table, [8], { override: true });
    await press(table.player2, message, "Dodge");
    expect(texts(cardOn(table.gm, message), ".cost")).toEqual(["1 AP", "Isolde: 1 AP, 1 use, 1 Reaction"]);
    expect(texts(cardOn(table.player1, message), ".cost")).toEqual(["Isolde: 1 AP, 1 use, 1 Reaction"]);
  });

  it("groups a turn's ticks by combatant, leaving out the hidden", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { api, maud, goblins } = seat(table.gm);
    await goblins[1].update({ name: "Lurker", hidden: true });
    for (const actor of goblins.slice(0, 2)) await api.setCondition({ actor, condition: "Bleeding" });
    table.dice(9, 2, 4, 6);
    await (await api.startEncounter({ party: [maud], adversaries: goblins })).nextTurn();
    await table.settle();
    const groups = (client) => texts(cardOn(client, client.game.messages.contents.at(-1)), ".about");
    expect(groups(table.gm)).toEqual(["Goblin Bleeding 4 4 Damage 4", "Lurker Bleeding 6 6 Damage 6"]);
    expect(groups(table.player1)).toEqual(["Goblin Bleeding 4 4 Damage rolled 4"]);
  });

  it("H11: still draws, with the old names and secrets, when its weapon and actors are gone", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const message = await swing(table, [7, 6]);
    const { maud, goblins } = seat(table.gm);
    await Promise.all([maud.delete(), goblins[0].delete()]);
    await table.player1.reload();
    for (const client of table.clients) {
      const card = cardOn(client, message);
      expect(texts(card, "h4, .who, .verdict")).toEqual(["Longsword", "Goblin", "Hit"]);
      expect([card.querySelector(".progress").dataset.progress, buttonsOf(card)]).toEqual(["gone", []]);
    }
    expect(cardOn(table.player1, message).outerHTML).not.toContain("Defense");
  });

  it("draws what a player writes into their card as text", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const message = await swing(table, [7, 6]);
    const markup = `"'><b onclick="alert(1)" class="forged">&amp;`;
    const part = { label: markup, value: markup };
    const face = { value: markup, sides: markup, was: markup };
    const amendments = [{ value: markup, text: { key: markup }, who: markup }];
    const about = { who: markup, label: markup, slot: markup, parts: [part], amendments };
    const system = {
      ...{ title: markup, img: `javascript:${markup}`, prose: `[[/heal 1]]{${markup}} ${markup} [[1d10]]` },
      people: [{ uuid: markup, name: markup }],
      lines: [
        { ...about, type: "roll", faces: [face], total: markup },
        { ...about, type: "verdict", against: part },
        { ...about, type: "amount", rolled: markup, net: markup },
        { ...about, type: "heading", prose: markup },
        { ...about, type: "note", text: { key: markup } },
      ],
      offers: [{ key: markup, who: markup, text: { key: markup }, options: [{ id: markup, label: markup }] }],
      followUps: [{ label: "Click me", intent: { procedure: "irontithe.affect", actors: [], targets: [] } }],
    };
    await message.update({ system });
    await table.settle();
    const card = cardOn(table.gm, message);
    expect(card.querySelectorAll("[data-line]")).toHaveLength(5);
    expect(texts(card, "h4, .about .who")).toEqual([markup, markup]);
    expect(card.querySelector(".forged, [onclick], img, [data-command=followUp]")).toBeNull();
    expect(card.querySelector(".against").dataset.tooltip).not.toContain("<b");
  });

  it("draws something whatever nonsense a card holds", async () => {
    const table = await openSkirmish({ generation });
    const messages = [await swing(table, [7, 6]), await stab(table, [8])];
    const stored = messages.map((message) => JSON.stringify(message.toObject().system));
    const lists = fc.constantFrom("lines", "people", "offers", "changes");
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom({ toHTML: 1 }, { toString: 1 }, [null]));
    const edits = fc.array(fc.tuple(lists, fc.nat(), fc.nat(), junk), { minLength: 1, maxLength: 6 });
    for (const [place, edit] of fc.sample(edits, { numRuns: 30, seed: 7 }).entries()) {
      const [message, system] = [seat(table.gm).card(messages[place % 2]), JSON.parse(stored[place % 2])];
      for (const [list, row, column, value] of edit) {
        const record = system[list][row % system[list].length];
        if (record) record[Object.keys(record)[column % Object.keys(record).length]] = value;
      }
      await message.update({ system: { ...system, action: "{" } });
      await table.settle();
      for (const client of table.clients) expect(words(cardOn(client, message))).not.toBe("");
    }
  });
});
