// Between entries and the data of documents. Only what an entry states, and states differently, is ever changed.
import { isFields } from "../../../table/engine/input.ts";
import { isSameJson } from "../../../table/engine/json.ts";
import { unlessRefused } from "../../../table/engine/text.ts";
import { plainText } from "../../../table/html.ts";
import { iconPath, SYSTEM } from "../../../table/system.ts";
import { compact } from "../../models/ability-schema.ts";
import { conditionOrTag } from "../../models/creature.ts";
import { ITEM_MODELS } from "../../models/register.ts";
import type { Ability } from "../../rules/abilities/ability.ts";
import { withDefaults } from "../../rules/abilities/defaults.ts";
import { isWritable } from "./text/block-form.ts";
import type { ImportEntry } from "./text/entry.ts";
import { FIELDS, type ImportKind } from "./text/fields.ts";
import { isBeyondReach, type Power, readPowers, writePower } from "./text/powers.ts";
import type { Value } from "./text/values.ts";

type Data = Record<string, unknown>;

export interface Source {
  _id?: string;
  name: string;
  type: string;
  img?: string;
  prototypeToken?: { texture?: { src?: string } };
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
  return path === "immunities" && Array.isArray(value) ? value.map(conditionOrTag) : value;
}

function valuesOf({ type, system }: Source): ImportEntry["values"] {
  const pairs = FIELDS[type as ImportKind].flatMap(({ path }) => {
    const value = getProperty(system, path) as Value | null | undefined;
    return value === null || value === undefined
      ? []
      : [[path, path === "description" && value ? plainText(String(value)) : value]];
  });
  return Object.fromEntries(pairs) as ImportEntry["values"];
}

const abilitiesOf = ({ system }: Source) => (Array.isArray(system.abilities) ? (system.abilities as Data[]) : []);
const mainOf = (item: Source) => abilitiesOf(item).find(({ test }) => test === "attack") ?? abilitiesOf(item)[0];

/** An attack's text without the figures that it starts with, which would go stale beside the ones that are rolled. */
function withoutFigures(text: string): string {
  const [read, ...more] = unlessRefused(() => readPowers(`Attack: ${text}`)) ?? [];
  return read?.attack && more.length === 0 ? read.text : text;
}

const tagsOf = ({ tags }: Data) => (typeof tags === "string" ? tags.split(" ").filter(Boolean) : []);

function powerOf(item: Source): Power {
  const main = mainOf(item) ?? {};
  const { text = "", test, bonus = "", damage = "", range, magical } = main;
  const { ap = "", uses, per = "encounter" } = withDefaults(compact(main) as Partial<Ability>);
  const power = {
    name: item.name,
    text: squeeze(text),
    limit: uses ? { uses, per } : undefined,
    ap: /^\d+$/.test(ap) ? Number(ap) : undefined,
  };
  if (test !== "attack" || Number.isNaN(Number(bonus))) return power;
  return {
    ...power,
    text: withoutFigures(power.text),
    attack: {
      bonus: Number(bonus),
      damage: String(damage),
      range: Number(range) || undefined,
      melee: (isBeyondReach(Number(range)) && tagsOf(main).includes("melee")) || undefined,
      magical: magical === true,
    },
  };
}

/** An export states all of a power, so there a text or a limit that is missing has been deleted. */
function applyPower(item: Source, power: Power, isExport: boolean): void {
  const { text, ap, limit, attack } = power;
  const was = powerOf(item);
  const main = mainOf(item) ?? (attack ? {} : { narrative: true });
  if (abilitiesOf(item).length === 0) item.system.abilities = [main];
  else if (sameFigures(power, was)) return;
  main.text = text || isExport ? text : was.text;
  if (ap !== undefined && ap !== (was.ap ?? (attack ? undefined : 0))) main.ap = String(ap);
  if (limit ?? (isExport && was.limit)) Object.assign(main, limit ?? { uses: 0 });
  if (!attack) {
    if (was.attack) Object.assign(main, { test: "", bonus: "", damage: "", range: 0, narrative: true });
    return;
  }
  if (!was.attack) Object.assign(main, { test: "attack", target: "chosen", narrative: false });
  if (attack.bonus !== was.attack?.bonus) main.bonus = String(attack.bonus);
  if (attack.melee !== was.attack?.melee)
    main.tags = [...tagsOf(main).filter((tag) => tag !== "melee"), ...(attack.melee ? ["melee"] : [])].join(" ");
  Object.assign(main, { damage: attack.damage, range: attack.range ?? 0, magical: attack.magical });
}

const figuresOf = (power: Power) => writePower({ ...power, name: "" }).replace(/\.$/, "");
const sameFigures = (a: Power, b: Power) => same(figuresOf(a), figuresOf(b));

/** Takes each wanted item's namesake out of a list, so that two of one name are matched in turn. */
function matcher(items: Source[]): (type: string, name: string) => Source | undefined {
  const left = Map.groupBy(items, ({ type, name }) => `${type} ${name.toLowerCase()}`);
  return (type, name) => left.get(`${type} ${name.toLowerCase()}`)?.shift();
}

/** Gives the items that the Automation speaks of. */
function applyAutomation(source: Source, { img, token, system, items }: Data): Source[] {
  if (typeof img === "string") source.img ??= img;
  if (typeof token === "string") source.prototypeToken ??= { texture: { src: token } };
  if (isFields(system)) mergeObject(source.system, deepClone(system));
  const match = matcher(source.items ?? []);
  return (Array.isArray(items) ? (items as Source[]) : []).map((given) => {
    const item = match(given.type, given.name);
    if (item) mergeObject(item.system, deepClone(given.system));
    const made = item ?? deepClone({ name: given.name, type: given.type, img: given.img, system: given.system });
    if (!item) (source.items ??= []).push(made);
    return made;
  });
}

/** Makes a creature's powers those that are listed. `exported` are the items that it had when it was exported. */
function applyPowers(source: Source, { powers = [], automation, id, omits }: ImportEntry, exported: Source[]): void {
  const items = source.items ?? [];
  const match = matcher(items);
  const matched = powers.map(({ name }) => match("ability", name));
  // What the source would list and does not has been renamed or dropped there.
  const unlisted = items.filter((item) => {
    if (item.type !== "ability" || matched.includes(item) || !(wasImported(item) || exported.includes(item)))
      return false;
    const power = powerOf(item);
    return omits !== (power.attack ? "attacks" : "powers") && (!(automation ?? id) || isWritable(power));
  });
  const listed = powers.map((power, place) => {
    const former = matched[place] ? -1 : unlisted.findIndex((item) => sameFigures(powerOf(item), power));
    const [renamed] = former < 0 ? [] : unlisted.splice(former, 1);
    if (renamed) renamed.name = power.name;
    const img = iconPath(power.attack ? "crossed-swords" : "claw-slashes");
    const item = matched[place] ?? renamed ?? { name: power.name, type: "ability", img, system: {}, flags: IMPORTED };
    applyPower(item, power, id !== undefined);
    return item;
  });
  source.items = [...new Set([...items.filter((item) => !unlisted.includes(item)), ...listed])];
}

/** The data that a document should have once the entry is imported. `existing` is left as it is. */
export function sourceFor(entry: ImportEntry, existing?: Source): Source {
  const source: Source = existing
    ? deepClone(existing)
    : { name: entry.name, type: entry.kind, system: {}, flags: IMPORTED };
  if (entry.id && !same(source.name, entry.name)) source.name = entry.name;
  const exported = entry.automation ? applyAutomation(source, entry.automation) : [];
  const was = valuesOf(source);
  for (const [path, value] of Object.entries(entry.values)) {
    if (!(path in was) || !same(was[path], value)) setProperty(source.system, path, stored(path, value));
  }
  if (entry.powers) applyPowers(source, entry, exported);
  return source;
}

/** State of play, which belongs to one world. */
const PLAY = ["format", "counters", "effects", "history", "stacks", "essence", "revealed", "value"];

/** Data without what the model would fill in by itself. */
function beyondDefaults(data: Data, defaults: Data): Data {
  const entries = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const usual = defaults[key];
    if (PLAY.includes(key) || isSameJson(value, usual)) return [];
    if (Array.isArray(value)) return [[key, value.map((one: unknown) => (isFields(one) ? compact(one) : one))]];
    const inner = isFields(value) && isFields(usual) ? beyondDefaults(value, usual) : undefined;
    return inner && Object.keys(inner).length === 0 ? [] : [[key, inner ?? value]];
  });
  return Object.fromEntries(entries);
}

export function cleanSystem(documentName: "Actor" | "Item", { type, system }: Pick<Source, "type" | "system">): Data {
  return CONFIG[documentName].dataModels[type]?.cleanData(deepClone(system)) as Data;
}

function exportedItem({ name, type, img, system }: Source): Data {
  const usual = cleanSystem("Item", { type, system: {} });
  return { name, type, img, system: beyondDefaults(cleanSystem("Item", { type, system }), usual) };
}

function artOf({ type, img, prototypeToken }: Source): Data {
  const kind = type as ImportKind;
  const token = prototypeToken?.texture?.src;
  const isUsual =
    kind === "creature"
      ? [img, token].every((path) => path?.endsWith("/horned-skull.svg"))
      : img === iconPath(ITEM_MODELS[kind].icon);
  return isUsual ? {} : { img, token };
}

/** A document as an entry. Its Automation holds only what the labels would not bring back. */
export function entryFor(source: Source): ImportEntry {
  const kind = source.type as ImportKind;
  const { items = [] } = source;
  const powers = source.items
    ?.filter(({ type }) => type === "ability")
    .map(powerOf)
    .filter(isWritable);
  const entry = { kind, name: source.name, id: source._id, values: valuesOf(source), powers };
  const documentName = documentNameOf(kind);
  const rebuilt = sourceFor(entry);
  const system = beyondDefaults(cleanSystem(documentName, source), cleanSystem(documentName, rebuilt));
  const owned = items.map(exportedItem);
  const areListed = items.every(wasImported) && isSameJson(owned, rebuilt.items?.map(exportedItem) ?? []);
  const automation = {
    ...artOf(source),
    ...(Object.keys(system).length > 0 && { system }),
    ...(!areListed && { items: owned }),
  };
  return Object.keys(automation).length > 0 ? { ...entry, automation } : entry;
}
