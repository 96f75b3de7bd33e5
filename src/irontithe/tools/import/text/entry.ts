// One thing to import, made from labelled values wherever they came from.
import { type Fields, isFields, parseJson } from "../../../../table/engine/input.ts";
import { Refusal, type Text } from "../../../../table/engine/text.ts";
import {
  DESCRIPTION,
  type ImportField,
  fieldFor,
  FIELDS,
  hasOtherUnit,
  type ImportKind,
  kindNamed,
  kindLabelled,
  specialFor,
} from "./fields.ts";
import { type Power, readPowers } from "./powers.ts";
import { subtitleOf } from "./tidy.ts";
import { damageTypeIn, diceFormula, isNone, truth, unreadable, type Value } from "./values.ts";

export interface ImportEntry {
  kind: ImportKind;
  name: string;
  /** By path. What was not given is absent. */
  values: Record<string, Value>;
  /** Absent where the input does not speak of them. */
  powers?: Power[];
  automation?: Fields;
  /** The document that it was exported from. */
  id?: string;
  /** The column of an export that has been taken away, so that the row says nothing of those powers. */
  omits?: "attacks" | "powers";
}

export interface Problem {
  /** A spreadsheet's row, or a line of text, from 1. */
  line: number;
  /** A cell's column, or a label. */
  column?: string;
  name?: string;
  text: Text;
}

export interface ImportReading {
  form: "table" | "blocks";
  entries: ImportEntry[];
  problems: Problem[];
  /** What was passed over without harm, such as a column of page numbers. */
  notes: Problem[];
  /** How many entries were left out for their problems. */
  rejected: number;
}

export interface Cell {
  label: string;
  text: string;
  line: number;
  column: string;
}

export const MOST_ENTRIES = 10_000;

export function requireFewEnough(entries: number): void {
  if (entries > MOST_ENTRIES) throw new Refusal("IRONTITHE.Import.TooMany");
}

function readAutomation(text: string): Fields {
  const data = parseJson(text);
  return isFields(data) ? data : unreadable(text, "automation");
}

/** A Type that names no kind is a creature's trait, or a weapon's category. */
const TYPE_MEANS: Partial<Record<ImportKind, string>> = { creature: "Traits", weapon: "Category", spell: "Discipline" };

function readCell(entry: ImportEntry, { label, text }: Cell, decimal: "." | "," | undefined): void {
  const special = specialFor(label);
  if (special === "name" || (special === "type" && kindNamed(text))) return;
  const describe = (words: string) => setValue(entry, DESCRIPTION, words, decimal);
  if (special === "remark" || (special === "type" && !TYPE_MEANS[entry.kind])) {
    if (text && !isNone(text)) describe(`${label}: ${text}`);
    // "Properties: Finesse, Heavy" ticks what has a box.
    for (const field of text.split(/[,;]/).map((word) => fieldFor(entry.kind, word)))
      if (field?.read === truth) setValue(entry, field, "yes", decimal);
  } else if (special === "powers" && entry.kind !== "creature") {
    if (text && !isNone(text)) describe(text);
  } else if (special === "id") entry.id = text || undefined;
  else if (special === "automation") entry.automation = text ? readAutomation(text) : undefined;
  else if ((special === "attacks" || special === "powers") && entry.kind === "creature") {
    const lines = isNone(text) ? [] : text.split(special === "attacks" ? /\n|[;|] *(?=[^,;:|]{1,80}:)/ : "\n");
    const powers = lines
      .map((line) => line.trim())
      .filter(Boolean)
      .flatMap(readPowers);
    (entry.powers ??= []).push(...powers);
  } else {
    const field = fieldFor(entry.kind, special === "type" ? (TYPE_MEANS[entry.kind] ?? "") : label);
    if (text && !isNone(text) && hasOtherUnit(label)) unreadable(text, "unit");
    if (text) setValue(entry, field ?? unreadable(label, "label"), text, decimal);
    else if (field?.need) unreadable(text, "blank");
  }
}

function setValue(
  { values }: ImportEntry,
  { path, read, adapt }: ImportField,
  text: string,
  decimal: "." | "," | undefined,
): void {
  const [value, earlier] = [read(adapt?.(text) ?? text, decimal), values[path]];
  if (value === undefined) return;
  if (Array.isArray(value) && Array.isArray(earlier)) for (const one of value) earlier.push(one);
  else if (path === "description" && typeof earlier === "string") values[path] = `${earlier}\n${String(value)}`;
  else values[path] = earlier === undefined || earlier === value ? value : unreadable(text, "twice");
}

/** What was changed or dropped in reading a value. */
function noteOn(field: ImportField | undefined, value: string): Text | undefined {
  const taken = field?.adapt?.(value) ?? value;
  if (taken !== value) return { key: "IRONTITHE.Import.Bad.adapted", slots: { value, taken } };
  const type = field?.read === diceFormula && damageTypeIn(value);
  return type ? { key: "IRONTITHE.Import.Bad.damageType", slots: { value: type } } : undefined;
}

/** What a name such as "Ogre (Elite)" says that no label does. */
function cellsInName(name: string, cells: Cell[], line: number): Cell[] {
  const [, after = ""] = /(?:\(|, | [-–—] )([^()]{1,40})\)?$/.exec(name) ?? [];
  const isGiven = (label: string) =>
    cells.some((cell) => cell.text && fieldFor("creature", cell.label)?.labels[0] === label);
  return (subtitleOf(after) ?? [])
    .filter(([label]) => ["Tier", "Size"].includes(label) && !isGiven(label))
    .map(([label, text]) => ({ label, text, line, column: label }));
}

/** Adds the entry that these cells make, or else every problem with them. */
export function addEntry(
  reading: ImportReading,
  cells: Cell[],
  line: number,
  decimal?: "." | ",",
  tableKind?: ImportKind,
): void {
  const textOf = (special: string) => cells.find(({ label }) => specialFor(label) === special)?.text ?? "";
  const name = textOf("name").replace(/[\s\p{Cc}]+/gu, " ");
  const kind = kindNamed(textOf("type")) ?? tableKind ?? kindLabelled(cells.map(({ label }) => label));
  const problems: Problem[] = [];
  const complain = (cause: string, slots = {}) =>
    problems.push({ line, name, text: { key: `IRONTITHE.Import.Bad.${cause}`, slots } });
  if (!name) complain("nameless");
  if (cells.some(({ text }) => text.includes("\uFFFD"))) complain("encoding");
  if (!kind) complain("kind");
  else {
    const entry: ImportEntry = { kind, name, values: {} };
    for (const cell of kind === "creature" ? [...cells, ...cellsInName(name, cells, line)] : cells) {
      try {
        readCell(entry, cell, decimal);
        const text = noteOn(fieldFor(kind, cell.label), cell.text);
        if (text) reading.notes.push({ line: cell.line, column: cell.column, name, text });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problems.push({ line: cell.line, column: cell.column, name, text: error.text });
      }
    }
    const missing = (field: ImportField) =>
      field.need === "always" &&
      !(field.path in entry.values) &&
      !cells.some(({ label }) => fieldFor(kind, label) === field);
    for (const { labels } of FIELDS[kind].filter(missing)) complain("missing", { label: labels[0] });
    if (kind === "weapon" && Number(entry.values.range) > 10 && !("category" in entry.values))
      complain("missing", { label: "Category" });
    if (entry.id && reading.form === "blocks" && kind === "creature") entry.powers ??= [];
    else if (entry.id && entry.powers)
      entry.omits = (["attacks", "powers"] as const).find(
        (one) => !cells.some(({ label }) => specialFor(label) === one),
      );
    if (problems.length === 0) reading.entries.push(entry);
  }
  reading.problems.push(...problems);
  if (problems.length > 0) reading.rejected++;
}
