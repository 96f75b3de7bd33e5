// Input as books print it and as people keep it, where the danger is a value that is lost without a word.
import { describe, expect, it } from "vitest";
import { readImport } from "../../../../src/irontithe/tools/import/text/read.ts";

const causes = (list) => list.map(({ line, text }) => [line, text.key.split(".").at(-1)]);
const OGRE = "Ogre\nWounds 70 Defense 6\n";

function only(text) {
  const { entries, problems } = readImport(text);
  expect([entries.length, causes(problems)]).toEqual([1, []]);
  return entries[0];
}

describe("a stat block", () => {
  it("keeps its name above a subtitle", () => {
    expect(only("BOG HAG\nElite Undead, Large\nWounds: 45 | Defense: 7")).toMatchObject({
      name: "BOG HAG",
      values: { tier: "elite", traits: ["Undead"], size: "large" },
    });
    expect(readImport("BESTIARY\nElite Guard\nWounds 9 Defense 7").entries[0].name).toBe("Elite Guard");
  });

  it("keeps its name above a description", () => {
    expect(only("Ogre\nA hulking brute from\nthe hills.\nWounds 70 Defense 6")).toMatchObject({
      name: "Ogre",
      values: { description: "A hulking brute from the hills." },
    });
  });

  it.each([
    ["Club: +4 to hit, 2d6+5 damage (2 AP)", ""],
    ["Club +4 to hit, 2d6+5 damage, 2 AP", ""],
    ["Attack: Club +4 to hit, 2d6+5 damage, 2 AP", ""],
    ["Attacks: Club: +4 to hit, 2d6+5 damage, 2 AP", ""],
    ["Club: +4 to hit, 2d6+5 damage. Costs 2 AP.", ""],
    ["Club: +4 to hit, 2 AP. Hit: 2d6+5 damage.", ""],
    ["Club: +4 to hit, 2d6+5 fire damage, 2 AP", "Deals fire damage"],
    ["Club: +4 to hit, 2d6+5 damage and Bleeding 1, 2 AP", "and Bleeding 1"],
  ])("reads the attack %j", (line, text) => {
    expect(only(OGRE + line).powers).toEqual([
      { name: "Club", text, ap: 2, attack: { bonus: 4, damage: "2d6+5", magical: false } },
    ]);
  });

  it("lists an unknown figure and a page's footer, and keeps them out of the powers", () => {
    const { entries, problems } = readImport(
      `${OGRE}Morale: 7\nClub: +4 to hit, 2d6 damage\nGrip: Whoever it holds takes\nDamage 2 each round.\n42 BESTIARY`,
    );
    expect(entries[0].powers.map(({ name, text }) => [name, text])).toEqual([
      ["Club", ""],
      ["Grip", "Whoever it holds takes Damage 2 each round."],
    ]);
    expect(causes(problems)).toEqual([
      [3, "line"],
      [7, "line"],
    ]);
  });

  it("adds up a label that lists, however often it comes", () => {
    expect(only(OGRE + "Traits: a, b\n".repeat(3)).values.traits).toEqual([..."ababab"]);
  });

  it("reads what it is immune to", () => {
    expect(only(`${OGRE}Immune to poison, fear`).values.immunities).toEqual(["poison", "fear"]);
  });

  it("keeps a spell's duration and sentences as its description", () => {
    const { values } = only(
      "Ward\nDiscipline: Wizardry TN: 9\nRange: 60 ft Duration: 3 rounds\nIce coats you in\nscales.",
    );
    expect(values).toMatchObject({ range: 60, description: "Duration: 3 rounds\nIce coats you in scales." });
  });
});

describe("a table", () => {
  it.each([
    ["a cell with no header", "Name,Defense,Wounds,,\nOgre,6,70,,smashes doors", "headless"],
    ["a type of damage", "Name,Discipline,TN,Damage\nLance,Wizardry,9,2d8 cold", "damageType"],
  ])("tells of %s", (_, text, cause) => {
    expect(causes(readImport(text).notes)).toEqual([[2, cause]]);
  });

  it.each([
    ["metres", "Name,Defense,Wounds,Movement (m)\nOgre,6,70,9", "unit"],
    ["a date's serial number for dice", "Name,Discipline,TN,Damage\nZap,Wizardry,6,45292", "date"],
  ])("refuses %s", (_, text, cause) => {
    const { entries, problems } = readImport(text);
    expect([entries, causes(problems)]).toEqual([[], [[2, cause]]]);
  });

  it.each(["$18.50", "18,50 €"])("reads the price %s", (price) => {
    expect(only(`Name;Mitigation;Price\nJack;1;${price}`).values.price).toBe(18.5);
  });

  it("takes a weapon's grip from its Properties", () => {
    expect(only('Name,Damage,Properties\nAxe,1d10,"Two-handed, Heavy"').values).toEqual({
      ...{ damage: "1d10", twoHanded: true },
      description: "Properties: Two-handed, Heavy",
    });
  });

  it("knows shields by their header, and keeps armour's Type", () => {
    expect(only("Shield,Mitigation\nBuckler,1").kind).toBe("shield");
    expect(only("Armour,Type,Mitigation\nPlate,Heavy,5").values).toEqual({ mitigation: 5, description: "Type: Heavy" });
  });
});

it("reads mixed dice, and keeps other dice that are written as text", () => {
  const bite = (damage) => `${OGRE}Bite: +3 to hit, ${damage}, 1 AP`;
  expect(only(bite("1d6 + 2 + 1d4 damage")).powers[0].attack.damage).toBe("1d6 + 2 + 1d4");
  expect(JSON.stringify(only(bite("1d6 + 2 damage, plus 1d4 fire")))).toMatch(/"plus 1d4 fire".*"damage":"1d6 \+ 2"/);
});
