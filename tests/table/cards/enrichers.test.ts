import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { cardOn, press, target, texts, warningsOn, words } from "./support.ts";

async function say(table, content) {
  const { id } = await table.gm.ChatMessage.create({ content });
  await table.settle();
  return (client) => client.document.querySelector(`[data-message-id="${id}"] .message-content`);
}

async function click(client, content, ...faces) {
  const { table } = client;
  const shown = await say(table, content);
  const dice = table.dice(...faces);
  shown(client)
    .querySelector("button.inline-action")
    .dispatchEvent(new client.MouseEvent("click", { shiftKey: true }));
  await table.settle();
  dice.done();
  return table.gm.game.messages.contents.at(-1);
}

const select = (client, name) => client.game.scenes.active.tokens.getName(name).object.control();
const goblinWounds = (table) => seat(table.gm).goblins.map(({ actor }) => woundsOf(actor));

eachGeneration("buttons in text", (generation) => {
  it("are labelled by what they do, and a malformed one stays text but tells the GM why", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const good = "[[/test Acute Senses dv=8]] [[/damage 2d10 magical]] [[/heal 1d10+2]] [[/condition bleeding 2]]";
    const shown = await say(table, `${good} [[/damage 3d10 falling]] [[/condition Prone]]{Trip &lt;b&gt;}`);
    expect(texts(shown(table.gm), "button")).toEqual([
      "Acute Senses, DV 8",
      "2d10 magical damage",
      "1d10+2 healing",
      "Bleeding 2",
      "3d10 falling damage",
      "Trip <b>",
    ]);
    const malformed = ["test dv=8", "test Stealth dv=hard", "test Stealth dc=8", "damage lots", "damage @physique"];
    const bad = [
      ...malformed,
      "heal 1d10 magical",
      "condition Sleepy",
      "condition Bleeding 0",
      "test Stelth dv=8",
      "damage 2d10 fire",
    ];
    const text = bad.map((command) => `[[/${command}]]`).join(" ");
    const wrong = await say(table, text);
    expect(words(wrong(table.player1))).toBe(text);
    expect(texts(wrong(table.gm), "button")).toEqual([]);
    const causes = [
      "names nothing",
      "hard",
      "“dc=8”",
      "lots",
      "@physique",
      "magical",
      "Sleepy",
      "0",
      "Stelth",
      "“fire”",
    ];
    expect(texts(wrong(table.gm), ".inline-fault").map((line) => line.split(" will not work. "))).toEqual(
      bad.map((command, place) => [`/${command}`, expect.stringContaining(causes[place])]),
    );
  });

  it("test the selected token, or else the user's character", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { player1 } = table;
    await click(player1, "[[/test Physique dv=8]]");
    expect(warningsOn(player1)).toBe("Select the token that makes the test.");
    await table.gm.game.users.get(player1.game.user.id).update({ character: seat(player1).maud.id });
    const own = await click(player1, "[[/test Physique dv=8]]", 5);
    expect([own.alias, own.rolls[0].total, own.system.outcome]).toEqual(["Maud", 8, "success"]);
    select(table.gm, "Isolde");
    const selected = await click(table.gm, "[[/test Physique dv=8]]", 5);
    expect([selected.alias, selected.system.outcome]).toEqual(["Isolde", "failure"]);
  });

  it("wound, heal and afflict the user's character when no token is chosen", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { maud } = seat(table.gm);
    await table.gm.game.users.get(table.player1.game.user.id).update({ character: maud.id });
    for (const command of ["damage 9", "heal 5", "condition Prone"]) await click(table.player1, `[[/${command}]]`);
    expect([woundsOf(maud), maud.getRollData().conditions.prone]).toEqual([19, 1]);
  });

  it("wound the targets through Mitigation, on a card that can be undone", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    select(table.gm, "Maud");
    target(table.gm, 1);
    const message = await click(table.gm, "[[/damage 2d10]]{Rockfall}", 4, 5);
    expect([goblinWounds(table), woundsOf(seat(table.gm).maud)]).toEqual([[30, 23, 30], 23]);
    expect(texts(cardOn(table.gm, message), "h4, .who, .sum")).toEqual(["Rockfall", "9", "Goblin", "7"]);
    await press(table.gm, message, "Undo");
    expect(goblinWounds(table)).toEqual([30, 30, 30]);
  });

  it("let a player affect what they own, and nothing else", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { player1 } = table;
    const { maud } = seat(table.gm);
    await click(player1, "[[/damage 9]]");
    expect(warningsOn(player1)).toBe("Target or select a token first.");
    select(player1, "Maud");
    await click(player1, "[[/damage 9]]");
    await click(player1, "[[/heal 1d10+2]]", 3);
    await click(player1, "[[/condition Bleeding 2]]");
    expect([woundsOf(maud), maud.getRollData().conditions.bleeding]).toEqual([19, 2]);
    target(player1, 0);
    await click(player1, "[[/damage 9]]");
    expect([warningsOn(player1), goblinWounds(table)]).toEqual([
      expect.stringContaining("You do not own Goblin."),
      [30, 30, 30],
    ]);
  });

  it("are the macro call affect, whose card on a hidden token is the GM's alone", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { api, goblins, isolde } = seat(table.gm);
    await api.affect({ targets: [isolde], damage: "5" });
    await api.affect({ targets: [isolde], damage: "5", magical: true });
    expect(woundsOf(isolde)).toBe(20 - 4 - 5);
    await expect(api.affect({ targets: [isolde] })).rejects.toThrow("Give damage, healing or a condition");
    await goblins[0].update({ hidden: true });
    const message = await api.affect({ target: goblins[0], damage: 5 });
    await table.settle();
    expect([goblinWounds(table), cardOn(table.player1, message)]).toEqual([[27, 30, 30], undefined]);
  });
});
