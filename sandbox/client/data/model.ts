import {
  applyChange,
  type Data,
  deepClone,
  deepEqual,
  expandObject,
  isEmpty,
  isPlainObject,
  messageOf,
} from "../../common/utils.ts";
import { Hooks } from "../hooks.ts";
import { fault } from "../strict.ts";
import { asData, type Schema, SchemaField } from "./container-fields.ts";
import { type CleanOptions, DataModelValidationError } from "./field.ts";
import { fromOperators, isV14, toOperators } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** False skips validation. */
  strict?: boolean;
  pack?: string | null;
  /** The data is part of a parent's source, already cleaned, and is shared with it. */
  cleaned?: boolean;
  /** The data comes from the database, so it is this model's to keep and may hold keys of an older version. */
  stored?: boolean;
}

export interface SourceUpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
  diff?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** The part of `change` that made a difference, with its values as they were cleaned. */
function effectiveChange(change: Data, before: Data, after: Data, diff: boolean): Data {
  const effective: Data = {};
  for (const [spelt, value] of Object.entries(change)) {
    const key = spelt.replace(/^[-=]=/, "");
    const [was, now] = [before[key], after[key]];
    if (spelt.startsWith("-=")) {
      if (now !== undefined) throw new DataModelValidationError(`The required key "${key}" cannot be deleted.`);
      if (was !== undefined || !diff) effective[spelt] = null;
    } else if (spelt === key && isPlainObject(value) && isPlainObject(was) && isPlainObject(now)) {
      const inner = effectiveChange(value, was, now, diff);
      if (!isEmpty(inner)) effective[key] = inner;
    } else if (now !== undefined && !(diff && deepEqual(was, now))) effective[spelt] = now;
  }
  return effective;
}

/** Subclasses prepare data inside this constructor, as Foundry's do, so their members must be `declare`d. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const source = context.cleaned ? data : this._initializeSource(data, context);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!context.cleaned && context.strict !== false) this.validate();
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) schemas.set(this, (schema = new SchemaField(this.defineSchema())));
    return schema;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  _configure(_context: ModelContext): void {}

  _initializeSource(data: object, { stored = false }: ModelContext = {}): Data {
    const model = this.constructor as typeof DataModel;
    const own = stored ? asData(data) : deepClone(asData(data));
    return model.cleanData(model.migrateDataSafe(own), { quiet: stored });
  }

  _initialize(_context: ModelContext = {}): void {
    const { fields } = this.schema;
    for (const name in fields) (this as unknown as Data)[name] = fields[name]?.initialize(this._source[name], this);
  }

  reset(): void {
    this._initialize();
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static validateJoint(_data: Data): void {}

  static migrateData(source: Data): Data | undefined {
    return this.schema._migrate(source, source) as Data;
  }

  /** V13 keeps what was mutated and V14 what was returned. */
  static migrateDataSafe(source: Data): Data {
    try {
      const migrated = this.migrateData(source);
      if (!isV14()) return source;
      if (!migrated) fault(`${this.name}.migrateData must return its source.`);
      return migrated ?? source;
    } catch (error) {
      Hooks.onError(`${this.name}.migrateData`, error);
      return source;
    }
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(deepClone(source), { ...context, stored: true });
  }

  static fromJSON(json: string): DataModel {
    return this.fromSource(JSON.parse(json) as Data);
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) this._planChange(fromOperators(expandObject(changes)));
      else this.#validateFields(this._source, this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  #validateFields(fields: Data, whole: Data): void {
    const model = this.constructor as typeof DataModel;
    try {
      const schema = this.schema.fields;
      for (const key in schema) {
        const failure =
          fields === whole || key in fields ? schema[key]?.validate(whole[key], { source: whole }) : undefined;
        if (failure) throw new Error(`${key}: ${failure.message}`);
      }
      model.validateJoint(whole);
    } catch (error) {
      throw new DataModelValidationError(`${model.name} validation errors: ${messageOf(error)}`, { cause: error });
    }
  }

  /** Cleans and validates an expanded change, and gives what it would really alter. */
  _planChange(change: Data, { recursive = true, diff = true }: SourceUpdateOptions = {}): Data {
    const spelt = recursive
      ? change
      : Object.fromEntries(Object.entries(change).map(([key, value]) => [key.replace(/^(?![-=]=)/, "=="), value]));
    const touched: Data = {};
    for (const key of Object.keys(spelt).map((name) => name.replace(/^[-=]=/, ""))) {
      touched[key] = deepClone(this._source[key]);
    }
    const after = applyChange({ ...this._source, ...touched }, spelt);
    for (const key of Object.keys(touched)) {
      const field = this.schema.get(key);
      if (!field) fault(`The unknown key "${key}" was dropped.`);
      after[key] = field?.clean(after[key], { source: after });
    }
    this.#validateFields(touched, after);
    return effectiveChange(spelt, this._source, after, diff);
  }

  updateSource(changes: object = {}, options: SourceUpdateOptions = {}): Data {
    const change = this._planChange(fromOperators(expandObject(changes)), options);
    if (!options.dryRun) {
      applyChange(this._source, change);
      this._initialize();
    }
    return toOperators(change);
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const data = applyChange(this.toObject(), fromOperators(expandObject(changes)));
    return new (this.constructor as typeof DataModel)(data, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
