import { expect, it } from "vitest";
import { ISOLDE, seat } from "../../../support/skirmish.ts";
import { eachGeneration } from "../../../support/table.ts";
import { answerDialog, openMaud, shipped } from "./support.ts";

const WOUNDS = '[data-pool="wounds"] input';
const SHIFT = { shiftKey: true };

eachGeneration("the character sheet", (generation) => {
  it("shows each derived number with its sources", async () => {
    const { sheet } = await openMaud({ generation, maud: { items: ["Longsword", "Chainmail", "Shield"] } });
    const tip = (selector) => sheet.one(selector).dataset.tooltipHtml;
    const sword = sheet.row("Longsword");
    expect(sheet.text(`${sword} [data-figure="toHit"] b`)).toBe("+3");
    expect(sheet.text(`${sword} [data-figure="damage"] b`)).toBe("1d10+3");
    expect(tip(`${sword} [data-figure="damage"]`)).toContain("Physique +3");
    expect(tip('[data-pool="wounds"] [data-tooltip-html]')).toBe("Human +20<br>Physique +3");
    expect(sheet.text('[data-stat="physical"] b')).toBe("4");
    expect(tip('[data-stat="physical"]')).toBe("Chainmail +3<br>Shield +1");
    expect(sheet.all("[data-stat] b").map(({ textContent }) => textContent)).toEqual(["5", "4", "4", "30", "+0", "+0"]);
  });

  it("changes Wounds, AP and conditions from the sidebar", async () => {
    const { sheet, maud } = await openMaud({ generation });
    const shown = [];
    for (const typed of ["12", "-5", "-5", "+3", "+99"]) shown.push(await sheet.enter(WOUNDS, typed));
    expect(shown).toEqual(["12", "7", "2", "5", "23"]);
    await sheet.click('[data-action="setAp"]:nth-child(3)');
    expect([maud.system.ap.value, sheet.all(".pip.full").length]).toEqual([2, 2]);

    await sheet.click('[data-section="conditions"] [data-action="expand"]');
    await sheet.click('[data-action="addCondition"][data-what="bleeding"]');
    sheet.one('[data-action="raise"]').click();
    await sheet.click('[data-action="raise"]');
    expect(sheet.all("[data-condition] b").map(({ textContent }) => textContent)).toEqual([
      "Bleeding 3",
      "Overwhelmed",
    ]);
    await sheet.click('[data-action="lower"]');
    expect(sheet.all("[data-condition] b").map(({ textContent }) => textContent)).toEqual(["Bleeding 2"]);

    await sheet.enter(WOUNDS, "-40");
    expect(maud.system.conditions.unconscious).toBe(1);
    expect(sheet.text("[data-fate]")).toBe("Dying. Last turn");
  });

  it("launches attacks, tests and basic actions, and dismisses an effect", async () => {
    const { table, sheet, maud } = await openMaud({ generation });
    const { goblins, goblin } = seat(table.player1);
    goblins[0].object.setTarget(true);
    const dice = table.dice(7, 4, 5);
    await sheet.click(`${sheet.row("Longsword")} [data-action="use"]`, SHIFT);
    expect(goblin.system.wounds.value).toBe(30 - (4 + 3 - 2));
    goblins[0].object.setTarget(false);

    expect(() => sheet.row("Stand Up")).toThrow();
    await sheet.click(`${sheet.row("Size-Up")} [data-action="use"]`, SHIFT);
    expect(sheet.text('[data-effect="size-up"]')).toBe("Size-Up");
    await sheet.click('[data-action="dismiss"]');
    expect(maud.system.effects).toEqual([]);

    await sheet.tab("skills");
    await sheet.click('[data-what="physique"] [data-action="use"]', SHIFT);
    expect(table.gm.game.messages.contents.at(-1).rolls[0].total).toBe(5 + 3);
    dice.done();
  });

  it("gives the hotbar a shortcut from a row", async () => {
    const { sheet, maud } = await openMaud({ generation });
    const sword = maud.items.getName("Longsword");
    expect(sheet.drag(`${sheet.row("Longsword")} [data-drag]`)).toMatchObject({
      uuid: sword.uuid,
      irontithe: { kind: "attack", actor: maud.uuid, what: sword.id, name: "Longsword", img: sword.img },
    });
    expect(sheet.all("[data-drag] button[data-action='use']")).toEqual([]);
  });

  it("keeps standing answers, and counts spell slots", async () => {
    const { sheet, maud } = await openMaud({
      generation,
      maud: { ...ISOLDE, name: "Maud", skills: { Wizardry: 3, Discipline: 1 } },
    });
    const answer = `${sheet.row("Counter-Cast")} select`;
    expect(await sheet.enter(answer, "never")).toBe("never");
    expect(maud.system.standing).toEqual([{ id: "counter-cast", answer: "never" }]);
    await sheet.enter(answer, "ask");
    expect(maud.system.standing).toEqual([]);

    await sheet.tab("magic");
    const figures = ["slots", "toCast", "maxTn", "maxDice"].map((id) => sheet.text(`[data-figure="${id}"] b`));
    expect(figures).toEqual(["2/4", "+3", "8", "2"]);
    expect(sheet.one('[data-figure="maxTn"]').dataset.tooltipHtml).toBe("Base +5<br>Wizardry +3");
  });

  it("searches skills, shows what a rank unlocks, and keeps choices", async () => {
    const { sheet, maud } = await openMaud(
      { generation, maud: { skills: { Evasion: 2, Druidism: 6, Knowledge: 2 } } },
      "skills",
    );
    const evasion = sheet.row("Evasion");
    await sheet.click(`${evasion} [data-action="expand"]`);
    const locked = sheet.all(`${evasion} .locked`).length;
    await sheet.edit();
    await sheet.enter(`${evasion} input`, "3");
    expect(sheet.all(`${evasion} .locked`)).toHaveLength(locked - 1);

    for (const [name, control, choice] of [
      ["Druidism", "select", "guardian"],
      ["Knowledge", "input", "History"],
    ]) {
      await sheet.click(`${sheet.row(name)} [data-action="expand"]`);
      await sheet.enter(`${sheet.row(name)} .detail ${control}`, choice);
      expect(maud.items.getName(name).system.choices).toEqual([choice]);
    }
    expect(sheet.text('[data-field="History"]')).toBe("History 1");

    await sheet.enter("input[type=search]", "climb");
    expect(sheet.all(".page .rows [data-name]").map(({ textContent }) => textContent)).toContain("Climbing");
    expect(() => sheet.row("Druidism")).toThrow();
    await sheet.click(`${sheet.row("Climbing")} [data-action="learn"]`);
    expect(maud.items.getName("Climbing").system.rank).toBe(1);
  });

  it("equips one armour, and no shield beside a two-handed weapon", async () => {
    const { table, sheet, maud } = await openMaud({ generation, maud: { items: ["Leather", "Shield"] } }, "gear");
    for (const name of ["Plate", "Greatsword"]) {
      await sheet.drop((await shipped(table.player1, "equipment", name)).toDragData());
      await answerDialog(table, table.player1, "free");
    }
    const worn = () =>
      maud.items
        .filter(({ system }) => system.equipped)
        .map(({ name }) => name)
        .sort();
    const equip = (name) => sheet.click(`${sheet.row(name)} [data-action="equip"]`);
    expect(worn()).toEqual(["Leather", "Shield"]);
    await equip("Plate");
    await equip("Greatsword");
    expect(worn()).toEqual(["Greatsword", "Plate"]);
    await equip("Shield");
    expect(worn()).toEqual(["Plate", "Shield"]);
  });

  it("uses up a consumable", async () => {
    const draught = { type: "consumable", name: "Draught", quantity: 2, abilities: [{ healing: "5" }] };
    const { sheet, maud } = await openMaud({ generation, maud: { items: [draught] } }, "gear");
    await sheet.enter(WOUNDS, "10");
    await sheet.click(`${sheet.row("Draught")} button[data-action="use"]`, SHIFT);
    expect([maud.system.wounds.value, maud.items.getName("Draught").system.quantity]).toEqual([15, 1]);
  });

  it("takes drops without duplicates, and asks before deleting", async () => {
    const { table, sheet, maud } = await openMaud({ generation }, "gear");
    const named = (name) => maud.items.filter((item) => item.name === name);
    const entries = [
      ["bloodlines", "Dwarf"],
      ["skills", "Stealth"],
      ["equipment", "Javelin"],
    ];
    const [dwarf, stealth, javelin] = await Promise.all(entries.map((entry) => shipped(table.player1, ...entry)));
    for (const item of [dwarf, stealth, javelin]) await sheet.drop(item.toDragData(), 2);
    for (const answer of ["free", "free"]) await answerDialog(table, table.player1, answer);
    expect(["Human", "Dwarf", "Stealth", "Javelin"].map((name) => named(name).length)).toEqual([0, 1, 1, 1]);
    expect(named("Javelin")[0].system.quantity).toBe(2 * javelin.system.quantity);
    expect(named("Stealth")[0]._stats.compendiumSource).toBe(stealth.uuid);

    await sheet.edit();
    for (const [answer, left] of [
      ["no", 1],
      ["yes", 0],
    ]) {
      await sheet.click(`${sheet.row("Javelin")} [data-action="deleteItem"]`);
      await answerDialog(table, table.player1, answer);
      expect(named("Javelin")).toHaveLength(left);
    }
  });
});
