import { CONST } from "../../common/constants.ts";
import { kindOf } from "../../common/kinds.ts";
import { levelNamed, mayWrite, type Subject, userLevel } from "../../common/permissions.ts";
import type { Source, Write } from "../../common/protocol.ts";
import { applyChange, type Data, deepClone, expandObject, getProperty, isArray, randomID } from "../../common/utils.ts";
import { DataModel, type ModelContext, type SourceUpdateOptions, TypeDataModel } from "../data/model.ts";
import { ForcedDeletion, fromOperators, isV14 } from "../data/operators.ts";
import { game, type Renderable, screen } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { type DocumentCollection, EmbeddedCollection, worldCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { createDocuments, deleteDocuments, lifecycle, type Operation, updateDocuments } from "./database.ts";
import { probe } from "./hostile.ts";
import { configOf, EmbeddedCollectionField, ForeignDocumentField } from "./schema.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

const spentOptions = new WeakSet<Operation>();

const { NONE, LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

const modelOf = ({ system }: ClientDocument) => (system instanceof TypeDataModel ? system : undefined);

export class ClientDocument extends DataModel {
  declare readonly parent: ClientDocument | null;
  declare _source: Source;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system: unknown;
  declare flags: Data;
  declare _stats: Data;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, Renderable>;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _state: { built: boolean; initializing: boolean };

  static documentName = "";

  static get implementation(): typeof ClientDocument {
    return configOf(this.documentName).documentClass;
  }

  static get collectionName(): string {
    return kindOf(this.documentName).collection;
  }

  static get hasTypeData(): boolean {
    return kindOf(this.documentName).coreTypes !== undefined;
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static get metadata(): Data {
    return {
      name: this.documentName,
      collection: this.collectionName,
      label: `DOCUMENT.${this.documentName}`,
      labelPlural: `DOCUMENT.${this.documentName}s`,
    };
  }

  override _configure({ pack }: ModelContext): void {
    const hidden = {
      pack: pack ?? this.parent?.pack ?? null,
      apps: {},
      collections: {},
      _state: { built: false, initializing: false },
    };
    for (const [name, value] of Object.entries(hidden)) Object.defineProperty(this, name, { value });
  }

  override _initialize(context: ModelContext = { stored: true }): void {
    probe(this, "source");
    this._state.initializing = true;
    const { fields } = this.schema;
    for (const name in fields) {
      const field = fields[name];
      if (field instanceof EmbeddedCollectionField) {
        const collection = (this.collections[name] ??= new EmbeddedCollection(field.documentName, this));
        if (!this._state.built) Object.defineProperty(this, name, { value: collection });
        collection._sync(context);
      } else if (!(field instanceof ForeignDocumentField)) {
        (this as unknown as Data)[name] = field?.initialize(this._source[name], this);
      } else if (!this._state.built) {
        const holder = () =>
          this.pack && name === "folder" ? this.compendium?.folders : worldCollection(field.documentName);
        Object.defineProperty(this, name, {
          get: () => holder()?.get(this._source[name] as string) ?? null,
          enumerable: true,
        });
      }
    }
    Object.assign(this._state, { built: true, initializing: false });
    probe(this, "fields");
    if (lifecycle.documentsReady && !this.parent?._state.initializing) this._safePrepareData();
  }

  /** Embedded documents in a change are merged by id, and added if they are new. */
  override _planChange(change: Data, options: SourceUpdateOptions = {}): Data {
    const { _id, ...own } = change;
    if (
      "type" in own &&
      own.type !== this.type &&
      "system" in this._source &&
      !("==system" in own) &&
      options.recursive !== false
    ) {
      throw new Error("The type of a Document can be changed only if the system field is force-replaced.");
    }
    for (const [name, collection] of Object.entries(this.collections)) {
      const given = own[name];
      if (!isArray(given)) continue;
      const kept = options.recursive === false ? [] : deepClone(this._source[name] as Source[]);
      const merged = new Map<unknown, Data>(kept.map((source) => [source._id, source]));
      for (const entry of given as Data[]) {
        const id = entry._id ?? randomID();
        const data = applyChange(merged.get(id) ?? {}, { ...entry, _id: id });
        merged.set(id, new collection.documentClass(data, { parent: this }).toObject());
      }
      own[name] = [...merged.values()];
    }
    return super._planChange(this.id || _id === undefined ? own : { ...own, _id }, options);
  }

  get id(): string {
    return this._source._id;
  }

  get documentName(): string {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  get collectionName(): string {
    return kindOf(this.documentName).collection;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this._id ?? "null"].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | null {
    return this.pack ? (game.packs.get(this.pack) ?? null) : null;
  }

  get collection(): DocumentCollection | undefined {
    return this.parent
      ? this.parent.collections[this.collectionName]
      : (this.compendium ?? worldCollection(this.documentName));
  }

  get sheet(): Renderable | null {
    return screen.sheetFor(this);
  }

  /** This document as the permission rules see it. */
  get _subject(): Subject {
    const actor = () => (Reflect.get(this, "actor") as ClientDocument | null)?._subject ?? null;
    return { documentName: this.documentName, source: this._source, parent: this.parent?._subject ?? null, actor };
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? userLevel(user, this._subject);
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNER : Math.max(NONE, this.getUserLevel(user));
    return exact ? level === levelNamed(permission) : level >= levelNamed(permission);
  }

  canUserModify(user: User, action: Write["action"], data: Data = {}): boolean {
    if (this.compendium) return this.compendium.getUserLevel(user) === OWNER;
    return mayWrite(user, action, this._subject, expandObject(data));
  }

  static canUserCreate(user: User): boolean {
    return mayWrite(user, "create", {
      documentName: this.documentName,
      source: { author: user.id },
      parent: null,
      actor: () => null,
    });
  }

  get permission(): number {
    return game.user.isGM ? OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, OWNER);
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, LIMITED, { exact: true });
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, LIMITED);
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, OWNER));
  }

  _safePrepareData(): void {
    lifecycle.preparing++;
    try {
      this.prepareData();
      probe(this, "prepared");
    } catch (error) {
      Hooks.onError("ClientDocument#_safePrepareData", error, { msg: `Failed data preparation for ${this.uuid}.` });
    } finally {
      lifecycle.preparing--;
    }
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    probe(this, "modelBase");
    this.prepareBaseData();
    probe(this, "base");
    this.prepareEmbeddedDocuments();
    probe(this, "effects");
    modelOf(this)?.prepareDerivedData();
    probe(this, "modelDerived");
    this.prepareDerivedData();
    probe(this, "derived");
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  static async fromDropData({ uuid, data }: Data): Promise<ClientDocument> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve a Document from the dropped data.");
    return document;
  }

  override clone(
    changes: Data = {},
    { save = false, keepId = false, ...context }: ModelContext & { save?: boolean; keepId?: boolean } = {},
  ): unknown {
    const data = applyChange(this.toObject(), fromOperators(expandObject(changes)));
    if (!keepId) delete data._id;
    const Class = this.constructor as typeof ClientDocument;
    const place = { parent: this.parent, pack: this.pack, ...context };
    return save ? Class.create(data, { ...place, keepId } as Operation) : new Class(data, place);
  }

  static #checkScope(scope: string): void {
    if (!["core", "world", game.system.id].includes(scope))
      throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }

  getFlag(scope: string, key: string): unknown {
    ClientDocument.#checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    ClientDocument.#checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    ClientDocument.#checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  static createDocuments<T extends typeof ClientDocument>(this: T, data: object[] = [], operation: Operation = {}) {
    return createDocuments(this.implementation, data, operation) as Promise<InstanceType<T>[]>;
  }

  static updateDocuments<T extends typeof ClientDocument>(this: T, updates: Data[] = [], operation: Operation = {}) {
    return updateDocuments(this.implementation, updates, operation) as Promise<InstanceType<T>[]>;
  }

  static deleteDocuments<T extends typeof ClientDocument>(this: T, ids: string[] = [], operation: Operation = {}) {
    return deleteDocuments(this.implementation, ids, operation) as Promise<InstanceType<T>[]>;
  }

  static createDialog(data: Data = {}, operation: Data = {}, { types }: { types?: string[] } = {}) {
    return screen.askToCreate(this, data, operation, types);
  }

  static async create<T extends typeof ClientDocument>(this: T, data: object, operation: Operation = {}) {
    const created = await this.implementation.createDocuments(isArray(data) ? (data as object[]) : [data], operation);
    return (isArray(data) ? created : created[0]) as InstanceType<T> | undefined;
  }

  async update(data: Data = {}, operation: Operation = {}): Promise<this | undefined> {
    const { implementation } = this.constructor as typeof ClientDocument;
    // Foundry writes the parent into these options, and the next document would inherit it.
    if (spentOptions.has(operation)) throw new Error("Each update needs an options object of its own.");
    spentOptions.add(operation);
    const place = { ...operation, parent: this.parent, pack: this.pack };
    return (await implementation.updateDocuments([{ ...data, _id: this.id }], place))[0] as this | undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const { implementation } = this.constructor as typeof ClientDocument;
    return (
      await implementation.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0] as this | undefined;
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection =
      this.collections[name] ?? Object.values(this.collections).find(({ documentName }) => documentName === name);
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options = {}): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(
    name: string,
    data: object[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(
    name: string,
    updates: Data[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(
    name: string,
    ids: string[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    modelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    modelOf(this)?._onDelete(options, userId);
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    for (const collection of Object.values(this.collections)) for (const child of collection) child._closeApps();
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this.#renderAfter("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this.#renderAfter("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this.#renderAfter("delete", event);
  }

  #renderAfter(action: string, [, collection, , renderData, options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}`, renderData });
  }
}

export type DescendantEvent = [
  parent: ClientDocument,
  collection: string,
  documents: ClientDocument[],
  data: unknown[],
  options: Data,
  userId: string,
];
