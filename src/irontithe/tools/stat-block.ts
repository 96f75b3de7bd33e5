// Makes an actor from the short stat block that macros give.
import { parseFormula } from "../../table/engine/formula.ts";
import {
  type Fields,
  isFields,
  readChoice,
  readFields,
  readFlag,
  readInteger,
  readText,
  readTexts,
  reject,
  requireChoice,
  requireKnownFields,
} from "../../table/engine/input.ts";
import { asJson } from "../../table/engine/json.ts";
import { Refusal } from "../../table/engine/text.ts";
import { requireSystem } from "../../table/narrow.ts";
import { packItems } from "../../table/packs.ts";
import { isItem } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { findNamed } from "../../table/rulesets/items.ts";
import { readCondition } from "../actions/names.ts";
import { CONTAINER_KINDS } from "../models/container.ts";
import { definitionsOf, definitionsReady, slugOfItem } from "../models/definitions.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { ITEM_MODELS } from "../models/register.ts";
import { PICK_LISTS } from "../rules/character/advancement.ts";
import { CATEGORIES, CHARACTERISTICS, SIZES, TEMPERS, TIERS } from "../rules/terms.ts";
import { isRangedCategory } from "../rules/combat/weapons.ts";
import { readyMade } from "./builder/ready-made.ts";
import { keysOf, recordOf } from "../../table/engine/lists.ts";

type Data = Record<string, unknown>;

const ITEM_PACKS = ["equipment", "spells", "masteries", "bloodlines"];

function named(items: Item.Implementation[], name: string, refusal = "UnknownItem"): Item.Implementation {
  const item = findNamed(items, name);
  if (!item) throw new Refusal(`IRONTITHE.Refusal.${refusal}`, { what: name });
  return item;
}

/** A skill or mastery keeps only what is its owner's. Anything else is copied whole, and equipped. */
function copyOf(item: Item.Implementation, system: Data = {}): Data {
  const { name, type, img, uuid } = item;
  if (type === "skill" || type === "mastery")
    return { name, type, img, system: { slug: slugOfItem(item), ...system }, _stats: { compendiumSource: uuid } };
  // Foundry's types leave an item's source without its model's fields.
  const data = game.items.fromCompendium(item) as unknown as { system: Data };
  return { ...data, system: { ...data.system, ...("equipped" in data.system && { equipped: true }) } };
}

/** Coins, a price or a weight: a number that need not be whole. */
function readAmountIn(fields: Fields, key: string): number {
  const given = fields[key] ?? 0;
  const amount = typeof given === "string" && given.trim() !== "" ? Number(given) : given;
  return typeof amount === "number" && amount >= 0 && Number.isFinite(amount) ? amount : reject(key, given, "count");
}

/** Foundry would silently drop an unknown field and clamp a bad value, so each is checked against the schema first. */
function readField(field: unknown, fields: Fields, key: string): unknown {
  const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
  if (!field) throw new Refusal("IRONTITHE.Refusal.UnknownField", { field: key });
  if (field instanceof BooleanField) return readFlag(fields, key);
  if (field instanceof NumberField)
    return field.integer ? readInteger(fields, key, field.min) : readAmountIn(fields, key);
  if (field instanceof SchemaField) return readRecord(field, readFields(fields, key));
  if (field instanceof ArrayField) {
    const list = fields[key];
    if (!Array.isArray(list)) return reject(key, list, "list");
    return list.map((entry: unknown) => readField(field.element, { [key]: entry }, key));
  }
  if (!(field instanceof StringField)) return fields[key];
  if (field.choices && fields[key] !== "") return readChoice(fields, key, Object.keys(field.choices));
  if (["damage", "healing", "bonus"].includes(key)) parseFormula(String(fields[key]));
  return fields[key];
}

function readRecord(schema: { get(key: string): unknown }, fields: Fields): Data {
  const stated = Object.keys(fields).filter((key) => fields[key] !== undefined && fields[key] !== null);
  const record = recordOf(stated, (key) => readField(schema.get(key), fields, key));
  return record.do === "condition" ? { ...record, what: readCondition(record, "what") } : record;
}

function writtenItem({ type: _type, name, img, ...fields }: Fields, type: keyof typeof ITEM_MODELS): Data {
  const { schema } = ITEM_MODELS[type];
  const system = { ...(schema.has("equipped") && { equipped: true }), ...readRecord(schema, fields) };
  return {
    type,
    name: readText({ name }, "name") ?? reject("name", name, "name"),
    img: img ?? iconPath(ITEM_MODELS[type].icon),
    system,
  };
}

function skillsOf(block: Fields): Data[] {
  const ranks = readFields(block, "skills");
  const skills = new Map(
    Object.keys(ranks).map((name) => [
      named(definitionsOf("skill"), name),
      { rank: readInteger(ranks, name, 0) ?? 0, choices: [] as string[] },
    ]),
  );
  for (const proficiency of readTexts(block, "proficiencies") ?? []) {
    const category = readChoice({ proficiencies: proficiency }, "proficiencies", CATEGORIES) ?? "edged";
    const skill = named(definitionsOf("skill"), isRangedCategory(category) ? "combat-ranged" : "combat-melee");
    const { rank = 0, choices = [] } = skills.get(skill) ?? {};
    skills.set(skill, { rank: Math.max(rank, choices.length + 1), choices: [...choices, category] });
  }
  const choices = readFields(block, "choices");
  for (const name of Object.keys(choices)) {
    const skill = named(definitionsOf("skill"), name);
    const { pick } = requireSystem(skill, SkillModel);
    if (!pick) throw new Refusal("IRONTITHE.Refusal.NoChoices", { what: skill.name });
    const list = PICK_LISTS[pick];
    const given = (readTexts(choices, name) ?? []).map(
      (one) => (list && readChoice({ [name]: one }, name, list)) ?? one,
    );
    const { rank = given.length, choices: earlier = [] } = skills.get(skill) ?? {};
    skills.set(skill, { rank, choices: [...earlier, ...given] });
  }
  return [...skills].map(([skill, system]) => copyOf(skill, system));
}

async function itemsOf(block: Fields): Promise<Data[]> {
  const listed = block.items ?? [];
  if (!Array.isArray(listed)) return reject("items", listed, "list");
  const wanted: unknown[] = block.bloodline ? [block.bloodline, ...(listed as unknown[])] : listed;
  const shipped = wanted.some((entry) => typeof entry === "string")
    ? (await Promise.all(ITEM_PACKS.map(packItems))).flat()
    : [];
  const types = keysOf(ITEM_MODELS);
  const known = [...shipped, ...game.items];
  const bloodlines = known.filter(({ type }) => type === "bloodline");
  return wanted.map((entry) => {
    if (isItem(entry)) return copyOf(entry);
    if (typeof entry === "string")
      return copyOf(entry === block.bloodline ? named(bloodlines, entry, "UnknownBloodline") : named(known, entry));
    return isFields(entry) ? writtenItem(entry, requireChoice(entry, "type", types)) : reject("items", entry, "name");
  });
}

const CREATURE_NUMBERS = [
  "defense",
  "mitigation",
  "magicalMitigation",
  "resist",
  "initiative",
  "movement",
  "fear",
  "strength",
];
const COMMON_KEYS = [
  "type",
  "name",
  "img",
  "size",
  "traits",
  "characteristics",
  "skills",
  "proficiencies",
  "choices",
  "items",
  "coins",
];
const KEYS = {
  container: ["type", "name", "img", "items", "coins", "kind", "markup", "dv"],
  character: [...COMMON_KEYS, "bloodline"],
  creature: [...COMMON_KEYS, ...CREATURE_NUMBERS, "tier", "temper", "wounds", "ap", "immunities"],
};

function creatureOf(block: Fields): Data {
  return {
    ...recordOf(CREATURE_NUMBERS, (key) => readInteger(block, key, key === "initiative" ? undefined : 0)),
    temper: readChoice(block, "temper", TEMPERS),
    tier: readChoice(block, "tier", TIERS),
    wounds: { max: readInteger(block, "wounds", 0) },
    ap: { max: readInteger(block, "ap", 0) },
    immunities: readTexts(block, "immunities"),
  };
}

/** The stash is the party's, so it is open to them from the start. */
function containerOf(block: Fields): Data {
  const kind = readChoice(block, "kind", CONTAINER_KINDS);
  return {
    system: {
      kind,
      coin: readAmountIn(block, "coins"),
      markup: readInteger(block, "markup", -100),
      dv: readInteger(block, "dv", 0),
    },
    ...(kind === "stash" && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }),
  };
}

function unequipped(item: Data): Data {
  const system = item.system as Data;
  return "equipped" in system ? { ...item, system: { ...system, equipped: false } } : item;
}

function fromArchetypeBlock(block: Fields): Promise<Data> {
  requireKnownFields(Object.keys(block), ["archetype", "xp", "name", "img", "type"]);
  readChoice(block, "type", ["character"]);
  return readyMade(block);
}

async function fromStatBlock(block: Fields): Promise<Data> {
  const type = requireChoice(block, "type", ["character", "creature", "container"] as const);
  requireKnownFields(Object.keys(block), KEYS[type]);
  const given = readFields(block, "characteristics");
  const characteristics = Object.keys(given).map((name) => [
    readChoice({ characteristics: name }, "characteristics", CHARACTERISTICS),
    readInteger(given, name),
  ]);
  const system = {
    characteristics: Object.fromEntries(characteristics) as Data,
    size: readChoice(block, "size", SIZES),
    traits: readTexts(block, "traits"),
    ...(type === "creature" && creatureOf(block)),
    coin: readAmountIn(block, "coins"),
  };
  const container = type === "container" && containerOf(block);
  const name = readText(block, "name")?.trim() || reject("name", block.name, "name");
  return {
    type,
    name,
    img: readText(block, "img"),
    system,
    items: [...skillsOf(block), ...(await itemsOf(block)).map((item) => (container ? unequipped(item) : item))],
    ...container,
  };
}

export async function importActor(block: Fields): Promise<Actor.Implementation> {
  await definitionsReady();
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("IRONTITHE.Refusal.CannotCreate");
  const data = await (block.archetype === undefined ? fromStatBlock(block) : fromArchetypeBlock(block));
  const actor = await Actor.create(asJson(data) as Actor.CreateData);
  if (!actor) throw new Refusal("IRONTITHE.Refusal.NotCreated", { name: String(data.name) });
  return actor;
}
