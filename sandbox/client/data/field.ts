import { type Data, deepClone, messageOf } from "../../common/utils.ts";
import type { DataModel } from "./model.ts";

export interface CleanOptions {
  /** Leaves missing keys missing. */
  partial?: boolean;
  /** The whole model's data, for initial values and sub-types. */
  source?: Data;
  /** Drops unknown keys without reporting them, as suits data that an older version stored. */
  quiet?: boolean;
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export class DataModelValidationFailure {
  readonly message: string;

  constructor({ message }: { message: string }) {
    this.message = message;
  }

  asError(): DataModelValidationError {
    return new DataModelValidationError(this.message);
  }

  toString(): string {
    return this.message;
  }
}

/** Throws one error that lists the failures among a field's children. */
export function refuseAny(children: [key: string | number, failure: DataModelValidationFailure | undefined][]): void {
  const lines = children.flatMap(([key, failure]) => (failure ? `${key}: ${failure.message}` : []));
  if (lines.length) throw new Error(lines.join("; "));
}

/** The entries of each class's `_defaults`, as a client builds thousands of fields when it starts. */
const defaultsByClass = new Map<typeof DataField, [string, unknown][]>();

function defaultsOf(fieldClass: typeof DataField): [string, unknown][] {
  const defaults = defaultsByClass.get(fieldClass) ?? Object.entries(fieldClass._defaults);
  defaultsByClass.set(fieldClass, defaults);
  return defaults;
}

export class DataField {
  declare options: Data;
  declare name: string | undefined;
  declare parent: DataField | undefined;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare gmOnly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  constructor(options: Data = {}, { name, parent }: { name?: string; parent?: DataField } = {}) {
    this.options = options;
    this.name = name;
    this.parent = parent;
    // Without destructuring or an iterator, which are slow in code that has not been optimised.
    defaultsOf(this.constructor as typeof DataField).forEach((entry) => {
      const key = entry[0];
      (this as Data)[key] = key in options ? options[key] : entry[1];
    });
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  protected adopt<Child extends DataField>(child: Child, name: string): Child {
    if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (child.parent) throw new Error(`The "${name}" field already belongs to some other parent.`);
    child.name = name;
    child.parent = this;
    return child;
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue(source) : undefined;
  }

  /** What a required field with no `initial` starts as. */
  protected _emptyValue(_source: Data): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value?: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this._cleanInitial(options);
    return this._cleanType(this._cast(value), options);
  }

  protected _cleanInitial(options: CleanOptions): unknown {
    const initial = this.getInitialValue(options.source);
    if (initial === null || initial === undefined) return initial;
    return this._cleanType(this._cast(initial), { ...options, partial: false });
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  validate(value: unknown, options: CleanOptions = {}): DataModelValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const custom = this.options.validate as ((value: unknown, options: CleanOptions) => unknown) | undefined;
      if (this._validateType(value, options) === false || custom?.(value, options) === false) {
        throw new Error(this.validationError);
      }
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure({ message: messageOf(error) });
    }
  }

  _validateType(_value: unknown, _options: CleanOptions): unknown {
    return undefined;
  }

  /** Gives the migrated value; containers pass the call on to the models inside them. */
  _migrate(value: unknown, _source: Data): unknown {
    return value;
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }
}
