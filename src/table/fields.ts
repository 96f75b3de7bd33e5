// Schema fields with every option stated, since Foundry's defaults allow null and undefined.
import { parseFormula } from "./engine/formula.ts";
import { tolerate } from "./engine/input.ts";
import { recordOf } from "./engine/lists.ts";
import { FORMAT } from "./system.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, StringField } = foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;

/** The arguments of a data model's `_preUpdate`. */
export type PreUpdate = Parameters<foundry.abstract.TypeDataModel.Any["_preUpdate"]>;

export const integer = (initial = 0, min?: number) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min });

export const count = (initial = 0) => integer(initial, 0);

export const optionalInteger = () => new NumberField({ required: true, nullable: true, integer: true, initial: null });

export const decimal = () => new NumberField({ required: true, nullable: false, initial: 0, min: 0 });

export const text = (initial = "") => new StringField({ required: true, nullable: false, blank: true, initial });

export const flag = (initial = false) => new BooleanField({ initial });

export const html = () => new HTMLField({ required: true, blank: true, initial: "" });

export const texts = () => new ArrayField(text());

/** A list of records that only our code writes. */
export const records = () => new ArrayField(new ObjectField());

type ChoiceField<T extends string> = foundry.data.fields.StringField<{ required: true }, T, T, T>;

/** One of `values`, each labelled by the language key `<labels>.<value>`. A blank `initial` allows none. */
export function choice<const T extends string, const I extends T | "">(
  values: readonly T[],
  labels: string,
  initial: I,
) {
  const choices = recordOf(values, (value) => `${labels}.${value}`);
  const options = { required: true, nullable: false, blank: initial === "", initial, choices };
  // Foundry's types cannot infer the choices from a generic list.
  return new StringField(options as { required: true }) as unknown as ChoiceField<T | I>;
}

/** Labels each field `<labels>.<key>`, so that fields which stand in several places share one set of labels. */
export function labelled<S extends Schema>(fields: S, labels: string): S {
  for (const [key, field] of Object.entries(fields)) Object.assign(field, { label: `${labels}.${key}` });
  return fields;
}

/** A formula that the rules can read, using only the @names that `isVariable` knows. */
export function formula(isVariable: (name: string) => boolean, initial = "") {
  const validate = (source: unknown) => tolerate(() => parseFormula(String(source)))?.names.every(isVariable) === true;
  const validationError = "is not a formula such as 1d10 + @physique";
  return new StringField({ required: true, nullable: false, blank: true, initial, validate, validationError });
}

/** The version of the stored format that a document was written in. */
export const format = () => count(FORMAT);

/** What every item has. */
export const plainItemSchema = () => ({ format: format(), slug: text(), description: html() });
