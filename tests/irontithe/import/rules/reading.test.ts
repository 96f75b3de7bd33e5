import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeBlocks } from "../../../../src/irontithe/tools/import/text/block-form.ts";
import { readImport } from "../../../../src/irontithe/tools/import/text/read.ts";
import { writeTable } from "../../../../src/irontithe/tools/import/text/table-form.ts";

const sample = (name) => readFileSync(new URL(`../../../fixtures/import/${name}`, import.meta.url), "utf8");
const [BLOCKS, CREATURES, SPELLS, WEAPONS] = ["blocks.txt", "creatures.csv", "spells.csv", "weapons.csv"].map(sample);
const causes = ({ problems }) => problems.map(({ line, column, text }) => [line, column, text.key.split(".").at(-1)]);
const anyCase = (value) => JSON.parse(JSON.stringify(value).toLowerCase());

function cleanly(text) {
  const reading = readImport(text);
  expect(causes(reading)).toEqual([]);
  return reading.entries;
}

const WIGHT = { tier: "elite", traits: ["Undead"], "wounds.max": 60, defense: 8, mitigation: 2, "ap.max": 3 };

describe("stat blocks", () => {
  it("give creatures and spells, several at once", () => {
    const [wight, stalker, dart] = cleanly(BLOCKS);
    const blade = { name: "Grave Blade", text: "", ap: 1, attack: { bonus: 3, damage: "1d10+4", magical: false } };
    expect(wight).toEqual({ kind: "creature", name: "Barrow Wight", values: WIGHT, powers: [blade] });
    expect(stalker.powers).toMatchObject([
      { name: "Flailing Tail", ap: 2, attack: { bonus: -2, damage: "2d10-1", range: 10 } },
      { name: "Still Water", text: "It is difficult to find while it lies in the flood." },
    ]);
    expect(dart.values).toEqual({ discipline: "wizardry", tn: 7, ap: 1, damage: "1d10+2", range: 60 });
  });

  it.each([
    ["capitals", (text) => text.toUpperCase()],
    ["lower case", (text) => text.toLowerCase()],
    ["no blank lines", (text) => text.replaceAll("\n\n", "\n")],
    ["a blank line after every line", (text) => text.replaceAll("\n", "\n\n")],
    ["tabs and CRLF", (text) => text.replace(/ {2,}/g, "\t").replaceAll("\n", "\r\n")],
    ["one value a line", (text) => text.replace(/ {2,}/g, "\n")],
    ["commas and bars between values", (text) => text.replaceAll("   ", " | ").replaceAll("  ", ", ")],
    [
      "other spellings",
      (text) =>
        text.replaceAll("Defense", "Defence:").replaceAll("Mitigation", "Damage Mitigation").replaceAll("Wounds", "HP"),
    ],
    [
      "a PDF's ligatures and minus signs",
      (text) => text.replace("ffi", "ﬃ").replace("fl", "ﬂ").replace("fi", "ﬁ").replaceAll("-", "−"),
    ],
    ["a hyphen at a line's end", (text) => text.replace("difficult", "diffi-\ncult")],
    ["Markdown", (text) => text.replace(/^(\w+ \w+)$/gm, "## $1").replace(/^(\w+ \w+):/gm, "- **$1:**")],
    ["full stops after the powers' names", (text) => text.replace(/^(\w+ \w+):/gm, "$1.")],
  ])("read the same with %s", (_, change) => {
    expect(anyCase(cleanly(change(BLOCKS)))).toEqual(anyCase(cleanly(BLOCKS)));
  });

  it("read the same wherever one line is wrapped", () => {
    const clean = cleanly(BLOCKS);
    const differing = [...BLOCKS.matchAll(/ +/g)].flatMap(({ index, 0: gap }) => {
      const wrapped = `${BLOCKS.slice(0, index)}\n${BLOCKS.slice(index + gap.length)}`;
      const withinName = /(?:^|\n)(?:Barrow|Mire|Cinder|Grave|Flailing|Still)$/.test(BLOCKS.slice(0, index));
      return withinName || JSON.stringify(readImport(wrapped).entries) === JSON.stringify(clean)
        ? []
        : wrapped.slice(index - 15, index + 15);
    });
    expect(differing).toEqual([]);
  });

  it("take labels in any order", () => {
    const [{ values, powers }] = cleanly(
      "Wight\nBite: 1 AP, 1d10 damage, +1 to hit\nap 3 mitigation 2\ntraits undead; TIER elite\nDefense 8 Wounds 60",
    );
    expect([anyCase(values), powers[0].attack.bonus]).toEqual([anyCase(WIGHT), 1]);
  });

  it("list what they cannot read, and reject an entry with a bad figure", () => {
    const reading = readImport(
      "Imp\nWounds 5 Defense 6\n~ page 12 ~\n\nOgre\nWounds: sixty  Defense 8\n\nRat\nWounds 3 Defense 5\nBite: +1 to hit, 1dX damage\n\nBat\nWounds 2",
    );
    expect(causes(reading)).toEqual([
      [3, undefined, "line"],
      [6, "Wounds", "number"],
      [10, "Powers", "formula"],
      [12, undefined, "missing"],
    ]);
    expect([reading.entries.map(({ name }) => name), reading.rejected]).toEqual([["Imp"], 3]);
  });

  it("never crash or hang on a seeded fuzz", () => {
    const scrap = fc.oneof(
      fc.constantFrom(...BLOCKS.split(/(?=\s)/), "\n", "\n\n", ":", ",", '"', "Name: ", "Automation: ", "(", "@"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const property = fc.property(fc.array(scrap, { maxLength: 80, size: "max" }), (scraps) => {
      const { entries, problems } = readImport(scraps.join(""));
      expect(entries.length + problems.length).toBeGreaterThan(0);
      for (const { values } of entries) expect(Object.values(values)).not.toContain(NaN);
    });
    fc.assert(property, { seed: 5, numRuns: 1000 });
    for (const unit of ["a", "1", "1 ", ", ", "(", "AP ", "to hit ", "a\n", "Aa ", "-\n", "\r", '"', "1,000"]) {
      expect(readImport(`Imp\nWounds 5 Defense 6\nBite: ${unit.repeat(30_000)}`).form).toBe("blocks");
    }
  });
});

describe("tables", () => {
  it("tell the kind from the headers", () => {
    expect(cleanly(CREATURES)[0]).toEqual({ kind: "creature", name: "Barrow Wight", values: WIGHT });
    expect(cleanly(SPELLS)[1]).toMatchObject({
      kind: "spell",
      values: { discipline: "devotion", tn: 9, ap: 2, damage: "2d10", range: 30 },
    });
    expect(cleanly(WEAPONS)[0]).toMatchObject({
      kind: "weapon",
      values: { category: "polearm", twoHanded: true, weight: 6.5 },
    });
    expect(cleanly("Armor\tDamage Mitigation\tAgility Penalty\nBrigandine\t3\t−1")[0]).toEqual({
      ...{ kind: "armour", name: "Brigandine" },
      values: { mitigation: 3, agilityPenalty: 1 },
    });
  });

  const outsideQuotes = (by) => (text) => text.replace(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/g, by);

  it.each([
    ["semicolons and decimal commas", (text) => outsideQuotes(";")(text).replace(/(\d)\.(\d)/g, "$1,$2")],
    ["tabs", outsideQuotes("\t")],
    ["a byte-order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["title rows", (text) => `My campaign,,,\nsep=,\n\n${text}`],
    ["blank rows", (text) => `${text.replaceAll("\n", "\n,,,,\n")}\n\n`],
    ["capitals", (text) => text.toUpperCase()],
    ["empty columns at the end", (text) => text.replaceAll("\n", ",,\n")],
  ])("read the same with %s", (_, change) => {
    for (const text of [CREATURES, SPELLS, WEAPONS])
      expect(anyCase(cleanly(change(text)))).toEqual(anyCase(cleanly(text)));
  });

  it("report each bad cell by row and column, and turn none into 0", () => {
    const rows = [
      "A;18-Feb;8;2",
      "B;2,5;x;2",
      "",
      "C;60;8;",
      "D;1.200;8;0",
      "E;60;8;-1",
      ";60;8;2",
      "F;60;8;2;9",
      "G;60,0;+8;—",
    ];
    const reading = readImport(["Name;HP;Defence;Mitigation", ...rows].join("\n"));
    expect(causes(reading)).toEqual([
      [2, "B (HP)", "date"],
      [3, "B (HP)", "whole"],
      [3, "C (Defence)", "number"],
      [5, "D (Mitigation)", "blank"],
      [6, "B (HP)", "unclear"],
      [7, "D (Mitigation)", "small"],
      [8, undefined, "nameless"],
      [9, "E", "stray"],
    ]);
    expect([reading.rejected, reading.entries.map(({ values }) => values)]).toEqual([
      7,
      [{ "wounds.max": 60, defense: 8, mitigation: 0 }],
    ]);
  });

  it.each(["n/a", "N/A", "-", "—", "none"])("report “%s” where a number is needed", (word) => {
    const rows = [`A,${word},8,3`, `B,60,${word},3`, `C,60,8,${word}`];
    const reading = readImport(["Name,Wounds,Defense,AP", ...rows, "Name,Discipline,TN", `D,Ki,${word}`].join("\n"));
    const places = [
      [2, "B (Wounds)"],
      [3, "C (Defense)"],
      [4, "D (AP)"],
      [6, "C (TN)"],
    ];
    expect([reading.entries, causes(reading)]).toEqual([[], places.map((place) => [...place, "required"])]);
    expect(causes(readImport(`Imp\nWounds 5\nDefense: ${word}`))).toEqual([[3, "Defense", "required"]]);
  });

  it("leave an optional number unset for a dash or “n/a”, and take “none” for 0", () => {
    const reading = readImport(
      "Name,HP,Def,Mitigation,Resist,Movement\nA,5,6,none,-,n/a\nB,5,6,-,none,none\nC,5,6,n/a,1,5",
    );
    const base = { "wounds.max": 5, defense: 6, mitigation: 0 };
    expect(reading.entries.map(({ values }) => values)).toStrictEqual([base, { ...base, resist: 0, movement: 0 }]);
    expect(causes(reading)).toEqual([[4, "D (Mitigation)", "required"]]);
  });

  it("read exponents, and refuse one that is no fit figure", () => {
    const reading = readImport("Name;HP;Def\nA;6.00E+01;8e0\nB;1,2E+02;８\nC;1e400;8\nD;25e-1;8\nE;5;1e-400");
    expect(reading.entries.map(({ values }) => Object.values(values))).toEqual([
      [60, 8],
      [120, 8],
    ]);
    expect(causes(reading).map((cause) => cause[2])).toEqual(["large", "whole", "number"]);
  });

  it.each([
    "Total,,23,6,192,9,",
    "TOTALS:,,,,=SUM(E2:E4),,",
    ",Grand total,23,6,192,9,",
    "Average,,7.67,2,64,3,#DIV/0!",
  ])("pass over the row “%s”", (row) => {
    const { entries, problems, notes } = readImport(CREATURES + row);
    expect([entries.length, problems, causes({ problems: notes })]).toEqual([3, [], [[5, undefined, "summary"]]]);
  });

  it("keep a creature that is called Total", () => {
    expect(cleanly(`${CREATURES}Total,Boss,9,4,120,4,`).at(-1).name).toBe("Total");
  });

  it("read a Markdown table, with its emphasis, escapes and surroundings", () => {
    const text = `Here are your foes.

| **Name** | HP | Defense | Attacks |
|:---|--:|:-:|---|
| **"Old" Tom, Jr \\| II** | 12 | \`7\` | Bite: +1 to hit, 1d10 damage<br>Kick: +0 to hit, 2 damage |
| Imp | many | 6 | |

Enjoy!`;
    const reading = readImport(text);
    expect(reading.entries).toMatchObject([
      {
        name: '"Old" Tom, Jr | II',
        values: { "wounds.max": 12, defense: 7 },
        powers: [{ name: "Bite" }, { name: "Kick" }],
      },
    ]);
    expect([causes(reading), reading.notes.map(({ line }) => line)]).toEqual([[[6, "B (HP)", "number"]], [8]]);
  });

  it("only note a column of no use, but report one that looks misspelt", () => {
    const { entries, problems, notes } = readImport("Name,Wounds,Defense,Smell,Mitigaton\nRat,3,5,foul,1");
    expect(entries).toHaveLength(1);
    expect([causes({ problems }), causes({ problems: notes })]).toEqual([[[1, "E", "column"]], [[1, "D", "column"]]]);
  });

  it("never call nothing a success", () => {
    for (const text of ["", "Name,Wounds,Defense\n"])
      expect(causes(readImport(text))).toEqual([[0, undefined, "Nothing"]]);
  });
});

it.each([
  ["a code fence", (text) => `\`\`\`text\n${text}\`\`\`\n`],
  ["colour codes", (text) => text.replace(/Barrow|Cinder/g, "\u001B[1;32m$&\u001B[0m")],
  ["a fence of tildes", (text) => `~~~\n${text}~~~`],
  ["control characters", (text) => `\f${text.replaceAll("ar", "a\0r").replaceAll("in", "i\u0007\u202En")}\u001A`],
])("reads either form the same with %s", (_, change) => {
  for (const text of [BLOCKS, CREATURES, SPELLS]) expect(cleanly(change(text))).toEqual(cleanly(text));
});

it("refuses UTF-16 that was read as UTF-8", () => {
  expect(() => readImport(Buffer.from(CREATURES, "utf16le").toString())).toThrow("NotText");
});

it("refuses more than 5 MB or 10,000 entries", () => {
  const table = (rows) => `Name,Wounds,Defense\n${"Rat,3,5\n".repeat(rows)}`;
  expect(readImport(table(10_000)).entries).toHaveLength(10_000);
  expect(() => readImport(table(10_001))).toThrow("TooMany");
  expect(() => readImport("Rat\nWounds 3 Defense 5\n".repeat(10_001))).toThrow("TooMany");
  expect(() => readImport("é".repeat(3_000_000))).toThrow("TooLarge");
});

describe.each([
  ["CSV", writeTable],
  ["stat blocks", writeBlocks],
])("an export as %s", (_, write) => {
  it("reads back as it was", () => {
    const entries = cleanly(BLOCKS);
    expect(cleanly(write(entries))).toMatchObject(entries);
  });

  it("keeps any name", () => {
    const awkward = fc.constantFrom(
      "=",
      "'",
      '"',
      ",",
      ";",
      ": ",
      "Name",
      "Wounds 3",
      "Fear",
      "-",
      "@",
      "<b>",
      "é",
      " a",
      "#",
    );
    const names = fc
      .array(awkward, { minLength: 1, maxLength: 4 })
      .map((parts) => parts.join("").trim().replace(/ +/g, " "));
    const property = fc.property(names, (name) => {
      expect(cleanly(write([{ kind: "creature", name, values: WIGHT }]))[0].name).toBe(name);
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });
});

it("exports a name that starts with = as text", () => {
  expect(writeTable([{ kind: "creature", name: "=1+1", values: WIGHT }]).split("\r\n")[1]).toMatch(/^"'=1\+1",/);
});
