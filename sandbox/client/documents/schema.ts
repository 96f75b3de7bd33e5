// The fields that only documents have, and short ways to write the ones that their schemas repeat.
import { kindOf } from "../../common/kinds.ts";
import { type Data, deepClone, isArray, isPlainObject } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import type { CleanOptions } from "../data/field.ts";
import {
  BooleanField,
  DataField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { isV14 } from "../data/operators.ts";
import { CONFIG, game } from "../globals.ts";
import type { DocumentConfig } from "../config.ts";

export const configOf = (documentName: string): DocumentConfig => Reflect.get(CONFIG, documentName) as DocumentConfig;

/** Holds an id, and reads as the document. */
export class ForeignDocumentField extends DocumentIdField {
  declare documentName: string;

  constructor(documentName: string, options: Data = {}) {
    super({ readonly: false, ...options });
    this.documentName = documentName;
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value);
  }
}

/** Its entries are cleaned and validated by the documents that they become. */
export class EmbeddedCollectionField extends DataField {
  declare documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  override _cast(value: unknown): unknown[] {
    return isArray(value) ? value : Array.from(value as Iterable<unknown>);
  }

  override toObject(value: unknown): unknown {
    return Array.from(value as Iterable<DataModel>, (document) => document.toObject(false));
  }
}

/** `system`: the registered model of the document's sub-type, or plain data if there is none. */
export class TypeDataField extends ObjectField {
  declare documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  getModelForType(type: unknown): typeof DataModel | undefined {
    const { dataModels } = configOf(this.documentName);
    const name = typeof type === "string" ? type : "base";
    return Object.hasOwn(dataModels, name) ? dataModels[name] : undefined;
  }

  override _cleanType(data: Data, { source, ...options }: CleanOptions): Data {
    return this.getModelForType(source?.type)?.cleanData(data, options) ?? data;
  }

  override _validateType(data: Data, { source }: CleanOptions): void {
    const model = this.getModelForType(source?.type);
    const failure = model?.schema.validate(data);
    if (failure) throw failure.asError();
    model?.validateJoint(data);
  }

  override _migrate(data: unknown, source: Data): unknown {
    return (isPlainObject(data) ? this.getModelForType(source.type)?.migrateDataSafe(data) : undefined) ?? data;
  }

  override initialize(data: unknown, parent: DataModel): unknown {
    const Model = this.getModelForType(parent._source.type);
    return Model ? new Model(data as Data, { parent, cleaned: true }) : deepClone(data);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : deepClone(value);
  }
}

export const text = (initial = "") => new StringField({ required: true, initial });
export const textOrNull = () => new StringField({ required: true, nullable: true, initial: null });
export const requiredName = () => new StringField({ required: true, blank: false });
export const toggle = (initial = false) => new BooleanField({ initial });
export const number = (initial: number | null, options: Data = {}) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const integer = (initial: number | null, options: Data = {}) => number(initial, { integer: true, ...options });
export const image = (initial: unknown = null) => new FilePathField({ categories: ["IMAGE"], initial });
export const reference = () => new DocumentIdField({ readonly: false });
export const ownership = (level = 0) => new ObjectField({ initial: { default: level } });

/** Parts of core's data that the sandbox stores but does not act on. */
export const inert = (...names: string[]): Schema =>
  Object.fromEntries(names.map((name) => [name, new DataField({ nullable: true })]));

export const embedded = (documentName: string): Schema =>
  Object.fromEntries(
    (kindOf(documentName).embedded ?? [])
      .filter((name) => name !== "Level" || isV14())
      .map((name) => [kindOf(name).collection, new EmbeddedCollectionField(name)]),
  );

export const typed = (documentName: string): Schema => ({
  type: new StringField({
    required: true,
    initial: kindOf(documentName).coreTypes?.[0],
    choices: () => game.documentTypes[documentName],
  }),
  system: new TypeDataField(documentName),
});

export const common = (): Schema => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  _stats: new SchemaField({
    coreVersion: textOrNull(),
    systemId: textOrNull(),
    systemVersion: textOrNull(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: reference(),
    compendiumSource: new DocumentUUIDField(),
    duplicateSource: new DocumentUUIDField(),
    exportSource: new DataField({ nullable: true, initial: null }),
  }),
});

/** What every document in a sidebar directory has. */
export const listed = (): Schema => ({
  ...common(),
  name: requiredName(),
  folder: new ForeignDocumentField("Folder"),
  sort: integer(0),
  ownership: ownership(),
});
