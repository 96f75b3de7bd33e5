import { kindOf } from "../../common/kinds.ts";
import { levelNamed, packLevel } from "../../common/permissions.ts";
import type { PackContents, PackListing, PackMetadata, Source, Write } from "../../common/protocol.ts";
import {
  applyChange,
  Collection,
  type Data,
  deepEqual,
  getProperty,
  isArray,
  mergeObject,
} from "../../common/utils.ts";
import { indexEntry } from "../../common/writes.ts";
import type { ModelContext } from "../data/model.ts";
import { game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { slugify } from "../primitives.ts";
import { ask } from "../socket.ts";
import { DirectoryCollection, DocumentCollection } from "./collections.ts";
import type { ClientDocument } from "./document.ts";
import { configOf } from "./schema.ts";
import type { User } from "./user.ts";

interface PackConfig {
  locked?: boolean;
  ownership?: Record<string, string>;
}

const configurations = () => game.settings.get("core", "compendiumConfiguration") as Record<string, PackConfig>;

export function renderPackDirectory(): void {
  (ui.compendium as { render(): unknown } | undefined)?.render();
}

class PackFolders extends DocumentCollection {
  readonly #pack: string;

  constructor(pack: string) {
    super("Folder");
    this.#pack = pack;
  }

  override get _context(): ModelContext {
    return { pack: this.#pack };
  }
}

/** A pack. As a collection it holds only the documents that have been loaded. */
export class CompendiumCollection extends DirectoryCollection {
  readonly metadata: PackListing;
  readonly index = new Collection<Source>();
  readonly folders: DocumentCollection;
  readonly #indexed = new Set<string>();

  constructor({ metadata, index, folders }: PackContents) {
    super(metadata.type);
    this.metadata = { flags: {}, ...metadata };
    this.folders = new PackFolders(metadata.id);
    for (const folder of folders) this.folders._admit(folder);
    for (const entry of index) this.#addToIndex(entry);
    for (const field of kindOf(metadata.type).index ?? []) this.#indexed.add(field);
  }

  static _register(contents: PackContents): CompendiumCollection {
    const pack = new CompendiumCollection(contents);
    game.packs.set(pack.collection, pack);
    renderPackDirectory();
    return pack;
  }

  static _unregister(id: string): void {
    game.packs.delete(id);
    renderPackDirectory();
  }

  static async createCompendium(
    metadata: Omit<PackMetadata, "name"> & { name?: string },
  ): Promise<CompendiumCollection> {
    const name = metadata.name ?? slugify(metadata.label, { strict: true });
    return this._register(await ask("createPack", { metadata: { ...metadata, name } }));
  }

  async deleteCompendium(): Promise<this> {
    await ask("deletePack", { pack: this.collection });
    CompendiumCollection._unregister(this.collection);
    return this;
  }

  override get name(): string {
    return this.metadata.id;
  }

  override get _context(): ModelContext {
    return { pack: this.collection };
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get config(): PackConfig {
    return configurations()[this.collection] ?? {};
  }

  get locked(): boolean {
    return this.config.locked ?? this.metadata.packageType !== "world";
  }

  get ownership(): Record<string, string> | undefined {
    return this.config.ownership ?? this.metadata.ownership;
  }

  get visible(): boolean {
    return this.getUserLevel() >= levelNamed("OBSERVER");
  }

  get indexFields(): Set<string> {
    return new Set([...(kindOf(this.documentName).index ?? []), ...configOf(this.documentName).compendiumIndexFields]);
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(user, { ...this.metadata, ownership: this.ownership });
  }

  testUserPermission(user: User, permission: string | number): boolean {
    return user.isGM || this.getUserLevel(user) >= levelNamed(permission);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure(config: PackConfig): Promise<void> {
    await game.settings.set("core", "compendiumConfiguration", {
      ...configurations(),
      [this.collection]: { ...this.config, ...config },
    });
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    const wanted = [...this.indexFields, ...fields];
    if (wanted.every((field) => this.#indexed.has(field))) return this.index;
    for (const entry of await ask("readPack", { pack: this.collection, fields: wanted })) this.#addToIndex(entry);
    for (const field of wanted) this.#indexed.add(field);
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A query matches paths to values, or with the suffix `__in` to lists of values. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const ids = (query._id__in ?? (query._id === undefined ? undefined : [query._id])) as string[] | undefined;
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") && isArray(wanted) ? wanted.includes(value) : deepEqual(value, wanted);
      });
    const sources = await ask("readPack", { pack: this.collection, ids });
    return sources.filter(matches).flatMap((source) => this.get(source._id) ?? this._admit(source) ?? []);
  }

  /** The system's own entries are held to the schema as it is now: an unknown key in one is reported. */
  override _admit(source: Source): ClientDocument | undefined {
    if (this.metadata.packageType === "world") return super._admit(source);
    try {
      this.set(source._id, new this.documentClass(source, this._context));
    } catch (error) {
      Hooks.onError(this.getUuid(source._id), error);
      this._invalid.set(source._id, source);
    }
    return this.get(source._id);
  }

  override _load(id: string): Promise<ClientDocument | null> {
    return this.getDocument(id);
  }

  async importDocument(document: ClientDocument): Promise<ClientDocument | undefined> {
    const { ownership, folder, ...data } = document.toObject();
    return this.documentClass.create(data, { pack: this.collection });
  }

  _reindex({ action, entries }: Write): void {
    for (const entry of entries) {
      if (action === "delete") this.index.delete(entry._id);
      else this.#addToIndex(indexEntry(applyChange({}, entry) as Source, [...this.#indexed]));
    }
  }

  #addToIndex(entry: Source): void {
    const known = this.index.get(entry._id);
    if (known) mergeObject(known, entry);
    else this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }
}

export class CompendiumPacks extends Collection<CompendiumCollection> {
  /** What the sidebar lists. As in Foundry, it follows `visible` only when the tree is built again. */
  _listed: CompendiumCollection[] = [];

  initializeTree(): void {
    this._listed = this.filter((pack) => pack.visible);
  }
}
