// The data of the sheet's controls, built from the schema.
import { recordOf } from "../../../table/engine/lists.ts";
import { localize } from "../../../table/i18n.ts";
import { words } from "../../rules/abilities/ability.ts";
import { isInterrupt } from "../../rules/abilities/defaults.ts";
import { CONDITION_NAMES } from "../../rules/conditions/conditions.ts";
import { type Data, type FormField, fieldAt, isBlank, listAt } from "./draft.ts";
import { type Layout, MODIFIER_FIELDS, resultFields, resultRuleOf } from "./relevance.ts";
import { JOINS } from "./tags.ts";
import { clausesOf, isFormula, isNumber, type Picker, pickerOf, type Slot } from "./values.ts";
import { ammunitionChoices, clauseLabel, isUnknown, VOCABULARIES, wordLabel } from "./vocabulary.ts";

/** What a form edits: the item's own data, or one ability. */
export interface FormSource {
  data: Data;
  schema: FormField;
  /** The path of the field whose picker is open. */
  picking?: string;
  /** What the rules take a blank field for, by its path. */
  placeholders?: Partial<Record<string, string>>;
  /** The same, for a picker. */
  usual?: Partial<Record<string, string>>;
}

export function slotAt({ data, schema }: FormSource, path: string): Slot | undefined {
  const steps = path.split(".");
  const key = steps.pop() ?? "";
  const record = steps.reduce<Data | undefined>((holder, step) => holder?.[step] as Data | undefined, data);
  const field = fieldAt(schema, path);
  return record && field && { key, field, record };
}

/** The language key of a field's label and hint. An ability shares most of its fields' with a spell. */
function stringsOf(path: string, { key, record }: Slot): string {
  const nearest = [
    "do" in record && `IRONTITHE.Ability.ResultField.${String(record.do)}-${key}`,
    "do" in record && `IRONTITHE.Ability.ResultField.${key}`,
    "stat" in record && `IRONTITHE.Ability.ModifierField.${key}`,
    "moment" in record && `IRONTITHE.Ability.Field.${key}`,
    "picks" in record && `IRONTITHE.Skill.Field.${key}`,
  ].find((one) => one && game.i18n.has(`${one}.label`, true));
  return nearest || `IRONTITHE.Item.FIELDS.${path}`;
}

function optionsOf(
  { key, field, record }: Slot,
  { data, placeholders }: FormSource,
): Record<string, string> | undefined {
  const none = { "": "—" };
  const what = key === "what" && resultRuleOf(record.do)?.fields.what;
  if (what === "weapon")
    return { "": localize("IRONTITHE.Ability.Summary.weaponInHand"), unarmed: wordLabel("unarmed") };
  if (what === "condition" || what === "optionalCondition") {
    const conditions = recordOf(CONDITION_NAMES, (name) => wordLabel(name));
    return what === "condition" && record.what ? conditions : { ...none, ...conditions };
  }
  if (!field.choices) return undefined;
  const fits = (value: string) =>
    key !== "do" ||
    value === record.do ||
    resultRuleOf(value)?.affects !== "blow" ||
    isInterrupt(data.moment as string);
  const choices = Object.entries(field.choices).filter(([value]) => fits(value));
  const meant = key === "target" && field.choices[placeholders?.target ?? ""];
  const usual = meant ? { "": localize("IRONTITHE.Item.Usual", { what: meant }) } : none;
  const blank = key === "on" ? { "": localize("IRONTITHE.Ability.Occasion.success") } : usual;
  return {
    ...(field.blank && key !== "per" && blank),
    ...Object.fromEntries(choices.map(([value, label]) => [value, localize(label)])),
  };
}

function pickerView(slot: Slot, { vocabulary, grammar }: Picker, label: string, open: boolean, usual?: string): object {
  const clauses = clausesOf(slot);
  const joins = grammar === "logic" ? JOINS : grammar === "requires" ? JOINS.slice(0, 2) : [];
  return {
    chips: clauses.map((clause) => {
      const text = grammar || vocabulary !== "free" ? clauseLabel(clause) : clause;
      const warning = isUnknown(clause, vocabulary) && localize("IRONTITHE.Item.Unknown", { word: clause });
      return { clause, text, warning, remove: localize("IRONTITHE.Item.Button.remove", { name: text }) };
    }),
    usual:
      usual && clauses.length === 0 && localize("IRONTITHE.Item.Usual", { what: clauseLabel(words(usual).join("|")) }),
    opener: localize("IRONTITHE.Item.Button.pick", { name: label }),
    open,
    typed: clauses.join(grammar ? " " : ", "),
    typedHint: localize(`IRONTITHE.Item.Typed.${grammar ?? "names"}`),
    groups: open ? VOCABULARIES[vocabulary]() : [],
    joins:
      joins.length > 0 && Object.fromEntries(joins.map((join) => [join, localize(`IRONTITHE.Ability.Join.${join}`)])),
    least: grammar === "requires",
  };
}

function ammunitionView(slug: string): object {
  const suggestions = ammunitionChoices();
  const isKnown = !slug || slug in suggestions;
  return {
    suggestions,
    warning: !isKnown && localize("IRONTITHE.Item.NoAmmunition", { word: slug }),
  };
}

function controlOf(subject: FormSource, path: string, slot: Slot): object {
  const strings = stringsOf(path, slot);
  const label = localize(`${strings}.label`);
  const hints = [`${strings}.hint`, isFormula(slot) ? "IRONTITHE.Item.FormulaHint" : ""];
  // The rules count uses by the encounter unless told otherwise.
  const value = slot.key === "per" && !slot.record.per ? "encounter" : slot.record[slot.key];
  const picker = pickerOf(slot);
  return {
    path,
    label,
    value,
    hint: hints.flatMap((key) => (key && game.i18n.has(key, true) ? localize(key) : [])).join(" "),
    placeholder: subject.placeholders?.[path],
    checkbox: typeof value === "boolean",
    numeric: isNumber(slot),
    long: ["text", "secret.looks", "secret.notes"].includes(path),
    wide: ["name", "moment", "test", "stat", "do"].includes(slot.key),
    options: optionsOf(slot, subject),
    ...(path === "ammunition" && ammunitionView(String(value))),
    picker: picker && pickerView(slot, picker, label, subject.picking === path, subject.usual?.[path]),
  };
}

function controlsOf(subject: FormSource, shown: Data, prefix = ""): object[] {
  return Object.entries(shown).flatMap(([key, matters]) => {
    const slot = slotAt(subject, prefix + key);
    return slot && (matters || !isBlank(slot.record[slot.key])) ? controlOf(subject, prefix + key, slot) : [];
  });
}

/** The buttons that move and remove one of a list. */
export function orderButtons(name: string, index: number, length: number, first = 0): object[] {
  return [
    { action: "moveUp", icon: "arrow-up", disabled: index <= first },
    { action: "moveDown", icon: "arrow-down", disabled: index === length - 1 },
    { action: "remove", icon: "trash" },
  ].map((button) => ({ ...button, label: localize(`IRONTITHE.Item.Button.${button.action}`, { name }) }));
}

function listView(subject: FormSource, list: string): object {
  const records = listAt(subject.data, list);
  const rows = records.map((record, index) => {
    const name = localize(`IRONTITHE.Item.List.${list}.one`, { number: index + 1 });
    const shown = list === "results" ? resultFields(record.do) : MODIFIER_FIELDS;
    const controls = controlsOf(subject, shown, `${list}.${index}.`);
    return { index, name, controls, buttons: orderButtons(name, index, records.length) };
  });
  return {
    list,
    rows,
    title: localize(`IRONTITHE.Item.List.${list}.title`),
    add: localize(`IRONTITHE.Item.List.${list}.add`),
  };
}

export function formOf(subject: FormSource, { lists = {}, ...groups }: Layout): object {
  const drawn = Object.entries(groups).map(([id, shown]) => ({
    id,
    title: id === "basics" ? "" : localize(`IRONTITHE.Item.Group.${id}`),
    controls: controlsOf(subject, shown),
  }));
  return {
    groups: drawn.filter(({ controls }) => controls.length > 0),
    lists: Object.keys(lists)
      .filter((list) => Boolean(lists[list]) || !isBlank(subject.data[list]))
      .map((list) => listView(subject, list)),
  };
}
