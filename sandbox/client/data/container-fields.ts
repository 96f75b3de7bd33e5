import { type Data, deepClone, expandObject, isArray, isPlainObject, isSet } from "../../common/utils.ts";
import { fault } from "../strict.ts";
import { type CleanOptions, DataField, refuseAny } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

function mapValues<From>(object: Record<string, From>, transform: (value: From, key: string) => unknown): Data {
  const mapped: Data = {};
  for (const key in object) mapped[key] = transform(object[key] as From, key);
  return mapped;
}

/** Plain data from plain data, a model or another class's instance. */
export function asData(value: unknown): Data {
  if (isPlainObject(value)) return value;
  if (typeof value !== "object" || value === null || isArray(value)) return {};
  return "toObject" in value ? (value as DataModel).toObject() : { ...value };
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    return asData(value);
  }

  override _validateType(value: unknown, _options: CleanOptions): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class SchemaField extends DataField {
  declare fields: Schema;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Schema, options: Data = {}, context = {}) {
    super(options, context);
    this.fields = {};
    for (const name in fields) this.fields[name] = this.adopt(fields[name] as DataField, name);
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  protected override _emptyValue(source: Data): unknown {
    return this._cleanType({}, { source });
  }

  override _cast(value: unknown): Data {
    return asData(value);
  }

  override _cleanType(data: Data, options: CleanOptions): Data {
    const inner = options.source ? options : { ...options, source: data };
    const { fields } = this;
    for (const key in data) {
      if (Object.hasOwn(fields, key)) continue;
      if (!options.quiet) fault(`The unknown key "${[this.fieldPath, key].filter(Boolean).join(".")}" was dropped.`);
      Reflect.deleteProperty(data, key);
    }
    for (const key in fields) {
      if (options.partial && !(key in data)) continue;
      const given = data[key];
      const value = fields[key]?.clean(given, inner);
      if (value === undefined) Reflect.deleteProperty(data, key);
      else if (!Object.is(value, given)) data[key] = value;
    }
    return data;
  }

  override _validateType(data: unknown, options: CleanOptions): void {
    if (!isPlainObject(data)) throw new Error("must be an object");
    const inner = options.source ? options : { ...options, source: data };
    const failures: Parameters<typeof refuseAny>[0] = [];
    const { fields } = this;
    for (const key in fields) {
      const failure = options.partial && !(key in data) ? undefined : fields[key]?.validate(data[key], inner);
      if (failure) failures.push([key, failure]);
    }
    if (failures.length) refuseAny(failures);
  }

  override _migrate(data: unknown, source: Data): unknown {
    if (!isPlainObject(data)) return data;
    for (const key in data) {
      const value = data[key];
      // Only an object or a list can hold a model.
      const field = typeof value === "object" ? this.get(key) : undefined;
      if (field) data[key] = field._migrate(value, source);
    }
    return data;
  }

  override initialize(data: unknown, model: DataModel): unknown {
    return data && mapValues(this.fields, (field, key) => field.initialize((data as Data)[key], model));
  }

  override toObject(data: unknown): unknown {
    return data && mapValues(this.fields, (field, key) => field.toObject((data as Data)[key]));
  }
}

export class EmbeddedDataField extends SchemaField {
  declare model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}, context = {}) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  override _validateType(data: Data, options: CleanOptions): void {
    super._validateType(data, options);
    if (!options.partial) this.model.validateJoint(data);
  }

  override _migrate(data: unknown): unknown {
    return isPlainObject(data) ? this.model.migrateDataSafe(data) : data;
  }

  override initialize(data: unknown, parent: DataModel): unknown {
    return data && new this.model(data, { parent, cleaned: true });
  }
}

export class TypedObjectField extends ObjectField {
  declare element: DataField;

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = this.adopt(element, "element");
  }

  override _cleanType(data: Data, options: CleanOptions): Data {
    const { validateKey } = this.options as { validateKey?: (key: string) => unknown };
    const dotted = Object.keys(data).some((key) => key.includes("."));
    const entries = Object.entries(dotted ? expandObject(data) : data).filter(([key]) => {
      const valid = validateKey?.(key) !== false;
      if (!valid && !options.quiet) fault(`The invalid key "${this.fieldPath}.${key}" was dropped.`);
      return valid;
    });
    return Object.fromEntries(entries.map(([key, value]) => [key, this.element.clean(value, options)]));
  }

  override _validateType(data: Data, options: CleanOptions): void {
    super._validateType(data, options);
    refuseAny(Object.entries(data).map(([key, value]) => [key, this.element.validate(value, options)]));
  }

  override _migrate(data: unknown, source: Data): unknown {
    return isPlainObject(data) ? mapValues(data, (value) => this.element._migrate(value, source)) : data;
  }

  override initialize(data: unknown, model: DataModel): unknown {
    return data && mapValues(data as Data, (value) => this.element.initialize(value, model));
  }

  override toObject(data: unknown): unknown {
    return data && mapValues(data as Data, (value) => this.element.toObject(value));
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class ArrayField extends DataField {
  declare element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = this.adopt(element, "element");
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** An object with numeric keys, which is what "list.0.x" expands to, becomes a whole new list. */
  override _cast(value: unknown): unknown[] {
    if (isArray(value)) return value;
    if (isSet(value)) return [...value].map(deepClone);
    if (!isPlainObject(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = entry;
    return list;
  }

  override _cleanType(list: unknown[], options: CleanOptions): unknown[] {
    return Array.from(list, (entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  override _validateType(list: unknown, options: CleanOptions): void {
    if (!isArray(list)) throw new Error("must be an Array");
    const { min = 0, max = Infinity } = this.options as { min?: number; max?: number };
    if (list.length < min) throw new Error(`cannot have fewer than ${min} elements`);
    if (list.length > max) throw new Error(`cannot have more than ${max} elements`);
    refuseAny(list.map((entry, index) => [index, this.element.validate(entry, { ...options, partial: false })]));
  }

  override _migrate(list: unknown, source: Data): unknown {
    return isArray(list) ? list.map((entry) => this.element._migrate(entry, source)) : list;
  }

  override initialize(list: unknown, model: DataModel): unknown {
    return isArray(list) ? list.map((entry) => this.element.initialize(entry, model)) : list;
  }

  override toObject(list: unknown): unknown {
    return list && Array.from(list as unknown[], (entry) => this.element.toObject(entry));
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path[0] === "element" ? path.slice(1) : path) : this;
  }
}

export class SetField extends ArrayField {
  override initialize(list: unknown, model: DataModel): unknown {
    return list && new Set(super.initialize(list, model) as unknown[]);
  }
}
