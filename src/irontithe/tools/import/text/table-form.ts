// Rows under a header: CSV, TSV, or cells pasted from a spreadsheet.
import Papa from "papaparse";
import { addEntry, type ImportEntry, type Problem, type ImportReading, requireFewEnough } from "./entry.ts";
import {
  fieldFor,
  FIELDS,
  isMisspelt,
  type ImportKind,
  kindNamed,
  kindLabelled,
  IMPORT_KINDS,
  SPECIAL,
  specialFor,
} from "./fields.ts";
import { quoted } from "./figures.ts";
import { cellsOf, isMarkdownTable } from "./markdown.ts";
import { writePower } from "./powers.ts";

const DELIMITERS = ["\t", ",", ";", "|"];
/** How far down a header may lie, below titles and blank rows. */
const HEADER_ROWS = 50;
/** A spreadsheet takes these for the start of a formula, unless an apostrophe comes first. */
const FORMULA_START = /^'*[=+\-@\t\r]/;

interface Header {
  kind: ImportKind;
  labels: string[];
}

const namesThings = (label: string) => kindNamed(label) !== undefined || /^(?:monster|item|\w+ name)$/i.test(label);

function headerOf(row: string[]): Header | undefined {
  const labels = row.map((cell) => cell.trim());
  const named = labels.some((label) => specialFor(label) === "name") ? -1 : labels.findIndex(namesThings);
  const isShields = kindNamed(labels[named] ?? "") === "shield";
  if (named >= 0) labels[named] = "Name";
  const kind = labels.some((label) => specialFor(label) === "name") ? kindLabelled(labels) : undefined;
  return kind && { kind: isShields && kind === "armour" ? "shield" : kind, labels };
}

const parse = (text: string, delimiter: string) => Papa.parse<string[]>(text, { delimiter, newline: "\n" });

/** The separator under which one of the first rows is a header. Undefined if the text is not a table. */
export function delimiterOf(text: string): string | undefined {
  const lines = text.slice(0, 100_000).split("\n", HEADER_ROWS);
  return DELIMITERS.find((delimiter) =>
    lines.some((line) => line.includes(delimiter) && parse(line, delimiter).data.some(headerOf)),
  );
}

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

function clean(cell: string): string {
  const text = cell.trim().replace(/^="(.*)"$/s, "$1");
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
}

const SUMMARY = /^(?:(?:grand |sub-? ?)?totals?|sum|average|mean):?$/i;

/** A spreadsheet's line of sums: its word, then only figures. A creature of that name has a tier or a trait. */
function isSummary(cells: readonly string[]): boolean {
  const [first = "", ...rest] = cells.map((cell) => cell.trim()).filter(Boolean);
  return SUMMARY.test(first) && rest.every((cell) => /^[=#]|^\P{L}*$|^[\d.,]+e[-+]?\d+$/iu.test(cell));
}

export function readTable(text: string, delimiter: string): ImportReading {
  const lines = delimiter === "|" ? text.split("\n") : [];
  const markdown = isMarkdownTable(lines);
  const { data, errors } = markdown ? { data: lines.map(cellsOf), errors: [] } : parse(text, delimiter);
  const rows = data
    .map((cells, index) => ({ cells, line: index + 1 }))
    .filter(({ cells }) => cells.some((cell) => /[^\s:-]/.test(cell)));
  const start = rows.findIndex(({ cells }) => headerOf(cells));
  requireFewEnough(rows.length - start - 1);
  const reading: ImportReading = { form: "table", entries: [], problems: [], notes: [], rejected: 0 };
  const remarkIn =
    (list: Problem[]) =>
    (line: number, cause: string, value = "", column?: string) =>
      list.push({ line, column, text: { key: `IRONTITHE.Import.Bad.${cause}`, slots: { value: quoted(value) } } });
  const [complain, note] = [remarkIn(reading.problems), remarkIn(reading.notes)];
  const misquoted = new Set(errors.map(({ row = 0 }) => row + 1));
  const decimal = delimiter === "," ? "." : undefined;
  let header: Header | undefined;
  const known = (label: string) => specialFor(label) ?? fieldFor(header?.kind ?? "creature", label);

  for (const { cells, line } of rows.slice(Math.max(0, start))) {
    const next = headerOf(cells);
    if (next) {
      header = next;
      const understood = [...new Set(next.labels.filter(known))];
      next.labels.forEach((label, index) => {
        if (!label || known(label)) return;
        (isMisspelt(next.kind, label, understood) ? complain : note)(line, "column", label, columnName(index));
      });
      continue;
    }
    if (isSummary(cells) || (markdown && cells.length === 1)) {
      note(line, isSummary(cells) ? "summary" : "prose", cells[0]);
      continue;
    }
    const labels = header?.labels ?? [];
    const stray = cells.findIndex((cell, index) => index >= labels.length && cell.trim() !== "");
    if (misquoted.has(line) || stray >= 0) {
      if (misquoted.has(line)) complain(line, "quotes");
      else complain(line, "stray", cells[stray], columnName(stray));
      reading.rejected++;
      continue;
    }
    labels.forEach((label, index) => {
      if (!label && cells[index]?.trim()) note(line, "headless", cells[index], columnName(index));
    });
    const labelled = labels.flatMap((label, index) =>
      known(label) ? { label, text: clean(cells[index] ?? ""), line, column: `${columnName(index)} (${label})` } : [],
    );
    addEntry(reading, labelled, line, decimal, header?.kind);
  }
  return reading;
}

function rowsOf(kind: ImportKind, entries: ImportEntry[]): unknown[][] {
  const lines = ({ powers = [] }: ImportEntry, attacks: boolean) =>
    powers
      .filter(({ attack }) => Boolean(attack) === attacks)
      .map(writePower)
      .join("\n");
  const columns: [string | undefined, (entry: ImportEntry) => unknown][] = [[SPECIAL.name[0], ({ name }) => name]];
  if (kind === "shield") columns.push([SPECIAL.type[0], () => kind]);
  for (const { labels, path, need } of FIELDS[kind]) {
    columns.push([
      labels[0],
      ({ values: { [path]: value } }) =>
        Array.isArray(value) ? value.join(", ") : value === "" && need ? "none" : value,
    ]);
  }
  if (kind === "creature")
    columns.push(
      [SPECIAL.attacks[0], (entry) => lines(entry, true)],
      [SPECIAL.powers[0], (entry) => lines(entry, false)],
    );
  if (entries.some(({ automation }) => automation))
    columns.push([SPECIAL.automation[0], ({ automation }) => automation && JSON.stringify(automation)]);
  if (entries.some(({ id }) => id)) columns.push([SPECIAL.id[0], ({ id }) => id]);
  return [columns.map(([label]) => label), ...entries.map((entry) => columns.map(([, cell]) => cell(entry)))];
}

/** CSV, with a header for each kind. */
export function writeTable(entries: ImportEntry[]): string {
  const tables = IMPORT_KINDS.map((kind) => [kind, entries.filter((entry) => entry.kind === kind)] as const).filter(
    ([, some]) => some.length > 0,
  );
  return tables
    .map(([kind, some]) => `${Papa.unparse(rowsOf(kind, some), { escapeFormulae: FORMULA_START })}\r\n`)
    .join("\r\n");
}
