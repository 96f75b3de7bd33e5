// Between entries and the data of documents. Only what an entry states, and states differently, is ever changed.
import { fold, isFields } from "../../../table/engine/input.ts";
import { plainText } from "../../../table/prose.ts";
import { iconPath, SYSTEM } from "../../../table/system.ts";
import { compact } from "../../models/ability-schema.ts";
import { slugOf } from "../../models/items/base.ts";
import { CONDITION_NAMES } from "../../rules/conditions/conditions.ts";
import { isWritable } from "./text/block-form.ts";
import type { Entry } from "./text/entry.ts";
import { FIELDS, type Kind } from "./text/fields.ts";
import type { Power } from "./text/powers.ts";
import type { Value } from "./text/values.ts";

type Data = Record<string, unknown>;

export interface Source {
  _id?: string;
  name: string;
  type: string;
  img?: string;
  system: Data;
  items?: Source[];
  flags?: Record<string, Data | undefined>;
}

const { deepClone, escapeHTML, getProperty, mergeObject, setProperty } = foundry.utils;

const IMPORTED = { [SYSTEM]: { imported: true } };
export const wasImported = ({ flags }: Pick<Source, "flags">): boolean => flags?.[SYSTEM]?.imported === true;

export const documentNameOf = (kind: string) => (kind === "creature" ? "Actor" : "Item");

const squeeze = (value: unknown) => String(value).replace(/\s+/g, " ").trim();
const same = (a: unknown, b: unknown) => squeeze(a) === squeeze(b);
const paragraphs = (text: string) =>
  text
    .split(/\n+/)
    .map((line) => `<p>${escapeHTML(line.trim())}</p>`)
    .join("");

function stored(path: string, value: Value): unknown {
  if (path === "description") return paragraphs(String(value));
  if (path !== "immunities" || !Array.isArray(value)) return value;
  return value.map((word) => CONDITION_NAMES.find((condition) => fold(condition) === fold(word)) ?? slugOf(word));
}

function valuesOf({ type, system }: Source): Entry["values"] {
  const pairs = FIELDS[type as Kind].flatMap(({ path }) => {
    const value = getProperty(system, path) as Value | null | undefined;
    return value === null || value === undefined
      ? []
      : [[path, path === "description" && value ? plainText(String(value)) : value]];
  });
  return Object.fromEntries(pairs) as Entry["values"];
}

const abilitiesOf = ({ system }: Source) => (Array.isArray(system.abilities) ? (system.abilities as Data[]) : []);
const mainOf = (item: Source) => abilitiesOf(item).find(({ test }) => test === "attack") ?? abilitiesOf(item)[0];

function powerOf(item: Source): Power {
  const { text = "", ap = "", test, bonus = "", damage = "", range, magical } = mainOf(item) ?? {};
  const power = { name: item.name, text: squeeze(text), ap: /^\d+$/.test(String(ap)) ? Number(ap) : undefined };
  if (test !== "attack" || Number.isNaN(Number(bonus))) return power;
  return {
    ...power,
    attack: {
      bonus: Number(bonus),
      damage: String(damage),
      range: Number(range) || undefined,
      magical: magical === true,
    },
  };
}

function applyPower(item: Source, { text, ap, attack }: Power): void {
  const was = powerOf(item);
  const main = mainOf(item) ?? (attack ? {} : { narrative: true });
  if (abilitiesOf(item).length === 0) item.system.abilities = [main];
  if (text && !same(text.replace(/\.$/, ""), was.text.replace(/\.$/, ""))) main.text = text;
  if (ap !== undefined && ap !== (was.ap ?? 0)) main.ap = String(ap);
  if (!attack) return;
  if (!was.attack) Object.assign(main, { test: "attack", target: "chosen", narrative: false });
  if (attack.bonus !== was.attack?.bonus) main.bonus = String(attack.bonus);
  if (!same(attack.damage, was.attack?.damage)) main.damage = attack.damage;
  if (attack.range !== undefined) main.range = attack.range;
  main.magical = attack.magical;
}

/** Takes each wanted item's namesake out of a list, so that two of one name are matched in turn. */
function matcher(items: Source[]): (type: string, name: string) => Source | undefined {
  const left = Map.groupBy(items, ({ type, name }) => `${type} ${name.toLowerCase()}`);
  return (type, name) => left.get(`${type} ${name.toLowerCase()}`)?.shift();
}

function applyAutomation(source: Source, { img, system, items }: Data): void {
  if (typeof img === "string") source.img ??= img;
  if (isFields(system)) mergeObject(source.system, deepClone(system));
  const match = matcher(source.items ?? []);
  for (const given of Array.isArray(items) ? (items as Source[]) : []) {
    const item = match(given.type, given.name);
    if (item) mergeObject(item.system, deepClone(given.system));
    else
      (source.items ??= []).push(
        deepClone({ name: given.name, type: given.type, img: given.img, system: given.system }),
      );
  }
}

/** The data that a document should have once the entry is imported. `existing` is left as it is. */
export function sourceFor(entry: Entry, existing?: Source): Source {
  const source: Source = existing
    ? deepClone(existing)
    : { name: entry.name, type: entry.kind, system: {}, flags: IMPORTED };
  if (entry.automation) applyAutomation(source, entry.automation);
  const was = valuesOf(source);
  for (const [path, value] of Object.entries(entry.values)) {
    if (!(path in was) || !same(was[path], value)) setProperty(source.system, path, stored(path, value));
  }
  if (!entry.powers) return source;
  const items = source.items ?? [];
  const match = matcher(items);
  const listed = entry.powers.map((power) => {
    const img = iconPath(power.attack ? "crossed-swords" : "claw-slashes");
    const item = match("ability", power.name) ?? {
      name: power.name,
      type: "ability",
      img,
      system: {},
      flags: IMPORTED,
    };
    applyPower(item, power);
    return item;
  });
  // A power that an earlier import made, and that the source no longer lists, has been renamed or dropped there.
  source.items = [
    ...new Set([...items.filter((item) => !wasImported(item) || listed.includes(item) || entry.automation), ...listed]),
  ];
  return source;
}

/** State of play, which belongs to one world. */
const PLAY = ["format", "counters", "effects", "receipts", "prunedAt", "stacks", "essence", "revealed", "value"];

/** Data without what the model would fill in by itself. */
function beyondDefaults(data: Data, defaults: Data): Data {
  const entries = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const usual = defaults[key];
    if (PLAY.includes(key) || JSON.stringify(value) === JSON.stringify(usual)) return [];
    if (Array.isArray(value)) return [[key, value.map((one: unknown) => (isFields(one) ? compact(one) : one))]];
    const inner = isFields(value) && isFields(usual) ? beyondDefaults(value, usual) : undefined;
    return inner && Object.keys(inner).length === 0 ? [] : [[key, inner ?? value]];
  });
  return Object.fromEntries(entries);
}

export function cleanSystem(documentName: "Actor" | "Item", { type, system }: Pick<Source, "type" | "system">): Data {
  return CONFIG[documentName].dataModels[type]?.cleanData(deepClone(system)) as Data;
}

function essenceOf(documentName: "Actor" | "Item", source: Source): Data {
  const { type, items = [] } = source;
  const system = beyondDefaults(cleanSystem(documentName, source), cleanSystem(documentName, { type, system: {} }));
  const owned = items.map((item) => ({ name: item.name, type: item.type, img: item.img, ...essenceOf("Item", item) }));
  return { system, ...(owned.length > 0 && { items: owned }) };
}

/** A document as an entry, with Automation only where its labels would not bring all of it back. */
export function entryFor(source: Source): Entry {
  const kind = source.type as Kind;
  const powers = source.items
    ?.filter(({ type }) => type === "ability")
    .map(powerOf)
    .filter(isWritable);
  const entry = { kind, name: source.name, values: valuesOf(source), powers };
  const documentName = documentNameOf(kind);
  const whole = essenceOf(documentName, source);
  const complete = JSON.stringify(whole) === JSON.stringify(essenceOf(documentName, sourceFor(entry)));
  return complete ? entry : { ...entry, automation: { img: source.img, ...whole } };
}
