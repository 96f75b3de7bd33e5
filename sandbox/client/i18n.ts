import { type Data, expandObject, getProperty, mergeObject } from "../common/utils.ts";
import { ArrayField, type DataField, SchemaField, TypedObjectField } from "./data/fields.ts";
import type { DataModel } from "./data/model.ts";
import { isV14 } from "./data/operators.ts";
import { game } from "./globals.ts";
import { fault } from "./strict.ts";

/** Foundry also passes ordinary text through `localize`, so only what looks like a key counts as missing. */
const KEY = /^[A-Z][A-Z\d_]+(\.[\w-]*)+$/;

function label(field: DataField, strings: unknown): void {
  for (const part of ["label", "hint"] as const) {
    const text = getProperty(strings, part);
    if (typeof text === "string") field[part] = text;
  }
  if (field instanceof SchemaField)
    for (const [name, child] of field.entries()) label(child, getProperty(strings, name));
  if (field instanceof ArrayField || field instanceof TypedObjectField)
    label(field.element, getProperty(strings, "element"));
}

export class Localization {
  readonly lang = "en";
  readonly translations: Data = {};

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const strings: Data = {};
    for (const prefix of prefixes) mergeObject(strings, getProperty(game.i18n.translations, `${prefix}.FIELDS`) ?? {});
    label(model.schema, strings);
  }

  /** Merges a language file. A section that is new is taken as it is, which spares copying thousands of strings. */
  _add(file: Data): void {
    for (const [section, strings] of Object.entries(expandObject(file))) {
      if (section in this.translations) mergeObject(this.translations, { [section]: strings });
      else this.translations[section] = strings;
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Only V14 fills placeholders here. */
  localize(key: string, data?: Data): string {
    if (data && isV14()) return this.format(key, data);
    const text = typeof key === "string" ? getProperty(this.translations, key) : undefined;
    if (typeof text === "string") return text;
    if (KEY.test(key)) fault(`There is no translation for "${key}".`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_slot, name: string) => {
      if (data[name] === undefined) fault(`The text "${key}" was given no {${name}}.`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
