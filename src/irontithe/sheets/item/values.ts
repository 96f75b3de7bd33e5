// What kind of control each field gets, and how what is typed into it is read.
import { parseFormula } from "../../../table/engine/formula.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { readAmount } from "../../../table/sheets/numbers.ts";
import { slugOf } from "../../models/items/base.ts";
import { words } from "../../rules/abilities/ability.ts";
import { isVariable } from "../../rules/character/stats.ts";
import type { Data, FormField } from "./draft.ts";
import { resultRuleOf } from "./relevance.ts";
import { type Grammar, readTags } from "./tags.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** One field of one record: the item's data, an ability, a modifier or a result. */
export interface Slot {
  key: string;
  field: FormField;
  record: Data;
}

export interface Picker {
  vocabulary: Vocabulary;
  /** None for names, which are kept as they are typed. */
  grammar?: Grammar;
}

const PICKERS: Partial<Record<string, Picker>> = {
  when: { vocabulary: "when", grammar: "logic" },
  only: { vocabulary: "only", grammar: "logic" },
  tags: { vocabulary: "tags", grammar: "words" },
  grants: { vocabulary: "grants", grammar: "words" },
  defence: { vocabulary: "skills", grammar: "words" },
  skill: { vocabulary: "skills", grammar: "word" },
  weakness: { vocabulary: "traits", grammar: "word" },
  requires: { vocabulary: "requires", grammar: "requires" },
};
const CHOICES: Partial<Record<string, Vocabulary>> = { melee: "categories", ranged: "categories", path: "paths" };
const FLAT_FORMULAS = ["ap", "tn", "bonus"];
const FORMULAS = [...FLAT_FORMULAS, "value", "damage", "healing"];

const whatOf = (record: Data) => resultRuleOf(record.do)?.fields.what;

export function pickerOf({ key, record }: Slot): Picker | undefined {
  if (key === "choices") return { vocabulary: CHOICES[String(record.picks)] ?? "free" };
  if (key === "what" && whatOf(record) === "conditions") return { vocabulary: "conditions", grammar: "words" };
  return PICKERS[key];
}

export const isNumber = ({ field }: Slot): boolean => field instanceof foundry.data.fields.NumberField;
export const isFormula = (slot: Slot): boolean => FORMULAS.includes(slot.key) && !isNumber(slot);

export function clausesOf({ key, record }: Slot): string[] {
  const value = record[key] as string | string[];
  return Array.isArray(value) ? value : [...words(value)];
}

export function setClauses({ key, field, record }: Slot, clauses: string[]): void {
  record[key] = field.element ? clauses : clauses.join(" ");
}

function checkFormula({ key, record }: Slot, formula: string): void {
  const { names, count, dice } = parseFormula(formula);
  const unknown = names.find((name) => !isVariable(name));
  if (unknown) throw new Refusal("IRONTITHE.Item.Refusal.Variable", { formula, name: `@${unknown}` });
  // The rules would silently ignore these dice, or roll them as d10s.
  if (count > 0 && FLAT_FORMULAS.includes(key)) throw new Refusal("IRONTITHE.Item.Refusal.Dice", { formula });
  if ("stat" in record && dice.some(({ sides }) => sides !== 10))
    throw new Refusal("IRONTITHE.Item.Refusal.D10", { formula });
}

/** A new kind of result starts afresh, so that no step leaves something that cannot work. */
function follow({ key, record }: Slot): void {
  if (key === "do")
    Object.assign(record, { what: whatOf(record) === "condition" ? "bleeding" : "", value: "", turns: 0 });
}

export function enter(slot: Slot, given: string | boolean): void {
  const { key, field, record } = slot;
  const picker = pickerOf(slot);
  if (typeof given === "boolean" || key === "description") record[key] = given;
  else if (isNumber(slot)) record[key] = readAmount(given, Number(record[key]) || 0, field);
  else if (picker?.grammar) setClauses(slot, readTags(given, picker.grammar));
  else if (picker)
    setClauses(
      slot,
      given.split(",").flatMap((name) => name.trim() || []),
    );
  else if (key === "slug" || key === "ammunition" || (key === "what" && whatOf(record) === "item"))
    record[key] = slugOf(given);
  else {
    if (isFormula(slot)) checkFormula(slot, given.trim());
    record[key] = given.trim();
  }
  follow(slot);
}
