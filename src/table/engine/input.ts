// Readers for values that come from a macro or another client, and so may be anything.
import { Refusal } from "./text.ts";

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const absent = (value: unknown) => value === undefined || value === null;

function shown(value: unknown): string {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return String(value);
  if (!isFields(value)) return Array.isArray(value) ? "[…]" : typeof value;
  return typeof value.name === "string" ? value.name : "{…}";
}

export function reject(field: string, value: unknown, wanted: string): never {
  const slots = { field, value: shown(value).slice(0, 60), wanted: `IRONTITHE.Wanted.${wanted}` };
  throw new Refusal(absent(value) ? "IRONTITHE.Refusal.NoValue" : "IRONTITHE.Refusal.BadValue", slots);
}

const LARGEST = 1_000_000;

export function readInteger(fields: Fields, key: string, least = -LARGEST): number | undefined {
  const value = fields[key];
  if (absent(value)) return undefined;
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  const fits = typeof number === "number" && Number.isInteger(number) && number >= least && number <= LARGEST;
  return fits ? number : reject(key, value, least === 0 ? "count" : "integer");
}

export function readFlag(fields: Fields, key: string): boolean | undefined {
  const value = fields[key];
  return absent(value) ? undefined : typeof value === "boolean" ? value : reject(key, value, "flag");
}

export function readText(fields: Fields, key: string): string | undefined {
  const value = fields[key];
  return absent(value) ? undefined : typeof value === "string" ? value : reject(key, value, "text");
}

/** A name, or a document that has one. */
export function readName(fields: Fields, key: string): string {
  const value = fields[key];
  const name = isFields(value) ? value.name : value;
  return typeof name === "string" && name !== "" ? name : reject(key, value, "name");
}

export function readTexts(fields: Fields, key: string): string[] | undefined {
  const value = fields[key];
  if (absent(value)) return undefined;
  return Array.isArray(value) && value.every((one) => typeof one === "string") ? value : reject(key, value, "texts");
}

export function readFields(fields: Fields, key: string): Fields {
  const value = fields[key];
  return absent(value) ? {} : isFields(value) ? value : reject(key, value, "object");
}

export function requireKnownFields(given: readonly string[], known: readonly string[]): void {
  const field = given.find((key) => !known.includes(key));
  if (field) throw new Refusal("IRONTITHE.Refusal.UnknownField", { field });
}

/** A name with its case, spaces and punctuation gone, so that "Size-Up", "size up" and "sizeUp" are one. */
export const normaliseName = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The one of `choices` that a value names, however it is spelt. */
export function readChoice<T extends string>(fields: Fields, key: string, choices: readonly T[]): T | undefined {
  const value = readText(fields, key);
  if (value === undefined) return undefined;
  const choice = choices.find((one) => normaliseName(one) === normaliseName(value));
  if (choice) return choice;
  throw new Refusal("IRONTITHE.Refusal.BadChoice", {
    field: key,
    value: value.slice(0, 60),
    choices: choices.join(", "),
  });
}

export const requireChoice = <T extends string>(fields: Fields, key: string, choices: readonly T[]): T =>
  readChoice(fields, key, choices) ?? reject(key, undefined, "name");

/** For reading what a user may have damaged, such as their own card. Gives undefined if it cannot be read. */
export function tolerate<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Undefined for text that is not JSON. */
export const parseJson = (text = ""): unknown => tolerate(() => JSON.parse(text) as unknown);

export const isDocumentId = (text: string): boolean => /^[a-zA-Z0-9]{16}$/.test(text);
