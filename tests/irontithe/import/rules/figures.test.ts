// Every die formula, distance, AP cost and To-Hit in the source ends up in a field, or is reported.
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { readBlocks } from "../../../../src/irontithe/tools/import/text/block-form.ts";
import { leftAsText } from "../../../../src/irontithe/tools/import/text/figures.ts";
import { readPowers, writePower } from "../../../../src/irontithe/tools/import/text/powers.ts";
import { readImport } from "../../../../src/irontithe/tools/import/text/read.ts";

const OGRE = "Ogre\nWounds 70 Defense 6\n";
const BITE = "Bite: +1 to hit, 1d6 damage.";
const rolls = ({ name, ap, attack }) => [name, attack?.bonus, attack?.damage, attack?.range, ap];
const powersOf = (text) => readImport(OGRE + text).entries[0]?.powers.map(rolls);
const _ = undefined;

it.each([
  ["Bite: +2 to hit, deals 1d10+1 damage", ["Bite", 2, "1d10+1", _, 1]],
  ["Axe: +3 to hit. Damage: 1d10+2.", ["Axe", 3, "1d10+2", _, 1]],
  ["Claw: +2 to hit for 1d10 damage", ["Claw", 2, "1d10", _, 1]],
  [
    "Rusty Sword. Melee Attack: +1 to hit, reach 5 ft. Hit: 5 (1d10) slashing damage.",
    ["Rusty Sword", 1, "1d10", 5, 1],
  ],
  ["Sling: +1 To-Hit within 60 ft, 1d10 damage.", ["Sling", 1, "1d10", 60, 1]],
  ["Javelin (30 ft): +2 to hit, 1d10+1 damage", ["Javelin", 2, "1d10+1", 30, 1]],
  ["Bow: +2 to hit, range 100/300 ft, 1d10 damage, 2 AP", ["Bow", 2, "1d10", 100, 2]],
  ["Grave Breath (2 AP). All nearby are chilled.", ["Grave Breath", _, _, _, 2]],
  ["Detonate (1/Day). It bursts.", ["Detonate", _, _, _, _]],
  ["Sight & Smell. It misses nothing.", ["Sight & Smell", _, _, _, _]],
  ["Roar: 2 AP. All flee.", ["Roar", _, _, _, 2]],
  ["Rally: Allies gain +1 to hit and deal 1d4 damage.", ["Rally", _, _, _, _]],
])("reads %j after another power, on its line if it is an attack, and wherever it is wrapped", (line, wanted) => {
  const both = [["Bite", 1, "1d6", _, 1], wanted];
  expect(powersOf(`${BITE}\n${line}`)).toEqual(both);
  if (wanted[1]) expect(powersOf(`${BITE} ${line}`)).toEqual(both);
  for (const { index } of line.matchAll(/ /g)) {
    const wrapped = `${BITE}\n${line.slice(0, index)}\n${line.slice(index + 1)}`;
    if (index >= wanted[0].length) expect(powersOf(wrapped), wrapped).toEqual(both);
    if (!wanted[1] || index < wanted[0].length) continue;
    const gapped = `${OGRE}${BITE}\n${line.slice(0, index)}\n\n${line.slice(index + 1)}\n\nImp\nWounds 5 Defense 8`;
    const { entries, problems } = readImport(gapped);
    expect([entries.map(({ name }) => name), entries[0]?.powers.map(rolls), problems], gapped).toEqual([
      ["Ogre", "Imp"],
      both,
      [],
    ]);
  }
});

it.each([
  ["Ogre\n\nBlack Book 42\n\n", "Ogre"],
  ["BESTIARY\nTown Guard 2\n", "Town Guard 2"],
  ["BESTIARY\n\nTown Guard 12\n", "Town Guard 12"],
  ["Town Guard 12\n", "Town Guard 12"],
])("tells a footer from a numbered name in %j", (start, wanted) => {
  expect(readImport(`${start}Wounds 7 Defense 6`).entries.map(({ name }) => name)).toEqual([wanted]);
});

it.each([
  ["Detonate (1/Day). It bursts.", "Detonate", _, 1, "rest"],
  ["Roar (2 AP, twice per encounter): All flee.", "Roar", 2, 2, "encounter"],
  ["Spit (3/Short Rest, 30 ft): +1 to hit, 1d6 damage", "Spit", 1, 3, "encounter"],
  ["Mend (Fey Only; once a round). It heals.", "Mend (Fey Only)", _, 1, "turn"],
])("reads the uses of %j, and writes them back", (line, name, ap, uses, per) => {
  const [power] = readImport(OGRE + line).entries[0].powers;
  expect(power).toMatchObject({ name, ap, limit: { uses, per } });
  if (!name.includes("(")) expect(readPowers(writePower(power))).toEqual([power]);
});

it("refuses too many blocks before it reads a line of them", () => {
  const blocks = "Rat\nWounds 3 Defense 5\n".repeat(10_001);
  const split = vi.spyOn(String.prototype, "split");
  expect(() => readBlocks(blocks)).toThrow("TooMany");
  const wasSplit = split.mock.contexts.includes(blocks);
  split.mockRestore();
  expect(wasSplit).toBe(false);
});

it.each([
  [`${OGRE}Immune: Fear and Stunned`, { values: { immunities: ["Fear", "Stunned"] } }],
  ["Ogre (Elite)\nWounds 70 Defense 6", { values: { tier: "elite" } }],
  ["Barrow Wight\nLarge Undead\nWounds 7 Defense 6", { name: "Barrow Wight", values: { size: "large" } }],
  ["Ogre\nWounds 70 De-\nfense 6 Mitiga\u00AD\ntion 2", { values: { defense: 6, mitigation: 2 } }],
])("reads %j", (text, entry) => {
  expect(readImport(text)).toMatchObject({ entries: [entry], problems: [] });
});

it.each([
  ["Wounds 47 (5d8+25)", { "wounds.max": 47 }],
  ["Wounds 5 Speed 10 ft, fly 60 ft", { movement: 10 }],
  ["Wounds 5 Speed 30 ft. (swim 40 ft.)", { movement: 30 }],
  ["Wounds 5 Defense 6 (8 with a shield)\n", { defense: 6 }],
  ["Wounds 5 Size: Tiny", { size: "small" }],
  ["Wounds 5 Size: Huge", { size: "giant" }],
])("adapts %j, with a note", (line, values) => {
  const note = { text: { key: "IRONTITHE.Import.Bad.adapted" } };
  expect(readImport(`Ogre\n${line} Defense 6`)).toMatchObject({ entries: [{ values }], notes: [note] });
});

it.each([
  ["1d10 non-magical damage", { text: "", attack: { damage: "1d10", magical: false } }],
  ["1d10 nonmagical damage", { text: "", attack: { damage: "1d10", magical: false } }],
  ["range 30/60 ft, 1d6 acid damage plus 1d6", { text: "Deals acid damage plus 1d6. Long range 60 ft" }],
  ["Dmg 1d10, Rng 15", { text: "", attack: { range: 15 } }],
  ["1d10 piercing damage plus 1d6 poison damage", { text: "Deals piercing damage plus 1d6 poison damage" }],
])("reads an attack for %j", (figures, power) => {
  expect(readPowers(`Bite: +1 to hit, ${figures}.`)).toMatchObject([power]);
});

it.each([
  ["+1 to hit, 1000d10 damage", "FormulaLimit.dice"],
  ["+1 to hit, 1d10+99999999999 damage", "FormulaLimit.number"],
  ["+99999999999 to hit, 1d10 damage", "Bad.large"],
])("names the limit that %j passes", (attack, key) => {
  expect(readImport(`${OGRE}Bite: ${attack}`).problems[0].text.key).toContain(key);
});

it.each(["42", "Page 42", "42 BESTIARY", "Chapter 3: Monsters", "The Black Book | 42", "Black Book 42"])(
  "reads two blocks with no gap, wherever the footer %j falls",
  (footer) => {
    const lines = ["Ogre", "Wounds 70", "Defense 6", BITE, "Imp", "Small Demon", "Wounds 5 Defense 8", BITE];
    for (const place of [1, 2, 3, 4, 5, 6, 7, 8]) {
      const text = lines.toSpliced(place, 0, footer).join("\n");
      const read = readImport(text).entries.map(({ name, values, powers }) => [name, values.defense, powers?.length]);
      expect(read, text).toEqual([
        ["Ogre", 6, 1],
        ["Imp", 8, 1],
      ]);
    }
  },
);

it("reads or reports every figure, however it is worded, wrapped or printed", () => {
  const one = (...choices) => fc.constantFrom(...choices);
  // Each figure has a number of its own, by which it is looked for.
  const wordings = [
    one("+11 to hit", "+11 To-Hit", "to hit +11", "Melee Attack: +11 to hit", "allies gain +11 to hit"),
    one("1d12 damage", "deals 1d12+1 fire damage", "Hit: 7 (1d12) damage", "Damage: 1d12", "heals 1d12", "1d12 rounds"),
    one("range 35 ft", "within 35 feet", "reach 35 ft.", "35 ft cone", "pushed 35 ft", "range 35/90 ft", "(35 ft)"),
    one("13 AP", "costs 13 AP", "(13 AP)", "the target loses 13 AP"),
    one("plus 2d14 cold", "or 2d14 if it is Prone", "Claw: +2 to hit, 2d14 damage"),
  ];
  const clauses = fc.tuple(...wordings).chain((all) => fc.shuffledSubarray(all, { minLength: 1 }));
  const breaks = fc.array(fc.tuple(fc.nat(), one("\n", "\n", "\nPage 4\n", "\n\n", "\u00A0", "-\n")), { maxLength: 4 });
  const property = fc.property(
    one("Maw: ", "Great Maw. ", "Maw (1/Day). "),
    clauses,
    one(", ", ". ", "; ", " and ", " "),
    breaks,
    (title, parts, glue, cuts) => {
      let line = title + parts.join(glue);
      for (const [place, mark] of cuts) {
        const spots = [...line.matchAll(mark === "-\n" ? /(?<=[a-z]{2})(?=[a-z]{2})/g : / /g)];
        const spot = spots[place % spots.length];
        if (spot) line = line.slice(0, spot.index) + mark + line.slice(spot.index + spot[0].length);
      }
      const { entries, problems, rejected } = readImport(`${OGRE}${BITE}\n${line}`);
      if (rejected > 0) return problems.length > 0;
      const shown = JSON.stringify([
        entries.map((entry) => [
          { ...entry.values, description: _ },
          entry.name,
          entry.powers?.map(({ ap, attack }) => [ap, attack]),
          leftAsText(entry),
        ]),
        problems.map(({ text }) => text.slots),
      ]);
      for (const number of parts.join().match(/11|d12|35|13|d14/g)) expect(shown, line).toContain(number);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 1500 });
});
