// Stat blocks, as people type them or paste them from a PDF: a name, labelled values, then attacks and powers.
import { addEntry, type Cell, type ImportEntry, type ImportReading, requireFewEnough } from "./entry.ts";
import { FIELDS, specialFor } from "./fields.ts";
import { quoted } from "./figures.ts";
import { ENDS_IN_LABEL, HEADING, isTitle, type Pair, pairsOf, piecesOf } from "./pieces.ts";
import { isFooter } from "./page.ts";
import { type Power, writePower } from "./powers.ts";

/** Each of these is stated once in a block, so that counting them refuses too many blocks without reading any. */
const ONCE_A_BLOCK = [
  /\bdef(?:en[sc]e)?[ \t:=*]{1,9}\d/gi,
  /\b(?:discipline|school|tradition)[ \t*]{0,3}[:=]/gi,
  /\b(?:category|proficiency)[ \t*]{0,3}[:=]/gi,
  /\bmitigation(?<!magic(?:al)? mitigation)[ \t:=*]{1,9}\d/gi,
];

export function readBlocks(text: string): ImportReading {
  for (const label of ONCE_A_BLOCK) requireFewEnough(text.match(label)?.length ?? 0);
  const reading: ImportReading = { form: "blocks", entries: [], problems: [], notes: [], rejected: 0 };
  const blocks: { cells: Cell[]; labels: Set<string> }[] = [];
  for (const { role, text: words, line, afterGap } of piecesOf(text)) {
    const pairs: Pair[] | undefined =
      role === "name" ? [["Name", words]] : role === "power" ? [["Powers", words]] : pairsOf(words);
    if (role === "stray" || !pairs) {
      reading.problems.push({ line, text: { key: "IRONTITHE.Import.Bad.line", slots: { value: quoted(words) } } });
      continue;
    }
    const repeated = ([label]: Pair) =>
      blocks.at(-1)?.labels.has(label.toLowerCase()) && (afterGap || specialFor(label) === "name");
    if (blocks.length === 0 || role === "name" || (role === "values" && pairs.some(repeated)))
      blocks.push({ cells: [], labels: new Set() });
    requireFewEnough(blocks.length);
    for (const [label, value] of pairs) {
      blocks.at(-1)?.cells.push({ label, text: value.trim(), line, column: label });
      blocks.at(-1)?.labels.add(label.toLowerCase());
    }
  }
  for (const { cells } of blocks) addEntry(reading, cells, cells[0]?.line ?? 1, ".");
  reading.problems.sort((a, b) => a.line - b.line);
  return reading;
}

/** Whether a power's line reads back as that power. Any other is exported only as Automation. */
export function isWritable(power: Power): boolean {
  const line = writePower(power);
  const { entries, problems } = readBlocks(`Name: A\nWounds 1 Defense 1\n${line}\nAP 1`);
  const [read, ...more] = entries[0]?.powers ?? [];
  return (
    problems.length + more.length === 0 &&
    read?.name === power.name &&
    writePower(read).replace(/\.$/, "") === line.replace(/\.$/, "")
  );
}

function writeBlock({ kind, name, values, powers = [], automation, id }: ImportEntry): string {
  const written = FIELDS[kind].flatMap(({ path, labels: [label], need }) => {
    const value = values[path];
    const text = Array.isArray(value) ? value.join(", ") : String(value ?? "").replace(/\s+/g, " ");
    return text === "" && !need ? [] : `${label ?? path}: ${text || "none"}`;
  });
  const isPlain =
    /^\p{L}[\p{L}'’ -]*$/u.test(name) &&
    !name.endsWith("-") &&
    isTitle(name) &&
    !pairsOf(name) &&
    !ENDS_IN_LABEL.test(name) &&
    !isFooter(name) &&
    !HEADING.test(name);
  const lines = [
    isPlain ? name : `Name: ${JSON.stringify(name)}`,
    `Type: ${kind}`,
    ...(id ? [`Foundry ID: ${id}`] : []),
    ...written,
    ...powers.map(writePower),
  ];
  return [...lines, ...(automation ? [`Automation: ${JSON.stringify(automation)}`] : [])].join("\n");
}

export const writeBlocks = (entries: ImportEntry[]): string =>
  entries.map((entry) => `${writeBlock(entry)}\n`).join("\n");
