import { DialogV2 } from "../api/dialog.ts";
import { button, h, text } from "../dom.ts";
import { fromUuid, game, localize, type ClientDocument, type Data, type WorldCollection } from "../host.ts";
import { openDocument } from "../sheets/registry.ts";
import { createFormGroup, createSelectInput, createTextInput } from "../templates/inputs.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { DragDrop, getDragEventData } from "../ux/drag-drop.ts";
import { runMacro } from "../ux/run-macro.ts";
import { confirmDeletion, entryId, EntryList, type Entry } from "./entry-list.ts";
import { AbstractSidebarTab } from "./tab.ts";

function toEntry({ id, uuid, _source }: ClientDocument): Entry {
  return { id, uuid, name: text(_source.name), img: text(_source.img), folder: text(_source.folder) };
}

export class DocumentDirectory extends AbstractSidebarTab {
  static documentName = "";
  /** What a user needs in order to be offered the button that creates an entry. */
  static createPermission: string | undefined;
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    actions: {
      activateEntry(this: DocumentDirectory, _event: Event, target: HTMLElement) {
        void openDocument(this.collection.get(entryId(target)));
      },
      createEntry(this: DocumentDirectory) {
        void this._onCreateEntry();
      },
    },
  };

  readonly #class = this.constructor as typeof DocumentDirectory;
  readonly #entries = new EntryList(this.documentName);

  get documentName() {
    return this.#class.documentName;
  }
  get collection() {
    return game.collections.get(this.documentName) as WorldCollection;
  }
  override get title() {
    return localize(`DOCUMENT.${this.documentName}`);
  }

  override _renderHTML() {
    const folders = game.folders.filter((folder) => folder._source.type === this.documentName);
    const { search, list } = this.#entries.draw(
      this.collection.filter((entry) => entry.visible).map(toEntry),
      folders.map(toEntry),
    );
    const { createPermission } = this.#class;
    const create =
      createPermission !== undefined &&
      game.user.can(createPermission) &&
      button(`Create ${this.title}`, "fa-plus", { class: "create-entry", "data-action": "createEntry" });
    return [
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }, create), search),
      list,
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override _attachFrameListeners() {
    super._attachFrameListeners();
    const at = (row: HTMLElement) => this.collection.get(entryId(row));
    const forGM = () => game.user.isGM;
    const entries = [
      menuEntry(
        "Activate",
        "fa-bullseye",
        (row) => game.scenes.get(entryId(row))?.activate(),
        this.documentName === "Scene" && forGM,
      ),
      menuEntry("Run", "fa-play", (row) => runMacro(game.macros.get(entryId(row))), this.documentName === "Macro"),
      menuEntry("Configure Ownership", "fa-lock", (row) => configureOwnership(at(row)), forGM),
      menuEntry(
        "Duplicate",
        "fa-copy",
        (row) => at(row)?.clone({ name: `${text(at(row)?.name)} (Copy)` }, { save: true }),
        forGM,
      ),
      menuEntry(
        "Delete",
        "fa-trash",
        (row) => confirmDeletion(at(row)),
        (row) => at(row)?.canUserModify(game.user, "delete") === true,
      ),
    ];
    this._createContextMenu(() => entries, ".entry", { hookName: `get${this.documentName}ContextOptions` });
    new DragDrop({ callbacks: { drop: this.#onDrop.bind(this) } }).bind(this.element);
  }

  async #onDrop(event: DragEvent) {
    const { type, uuid } = getDragEventData(event);
    const dropped = type === this.documentName && uuid ? await fromUuid(uuid) : null;
    if (dropped && (dropped.pack ?? dropped.parent) && game.user.isGM) {
      await this.collection.documentClass.create(this.collection.fromCompendium(dropped));
    }
  }

  async _onCreateEntry() {
    await this.collection.documentClass.createDialog();
  }
}

export async function askToCreate(kind: typeof ClientDocument, given: Data, operation: Data, offered?: string[]) {
  const { documentName } = kind;
  const types = (offered ?? game.documentTypes[documentName] ?? []).filter((type) => type !== "base");
  const options = types.map((value) => ({ value, label: `TYPES.${documentName}.${value}` }));
  const group = (label: string, input: HTMLElement) => createFormGroup({ label, input, rootId: "create-entry" });
  const name = group("Name", createTextInput({ name: "name", autofocus: true }));
  const type =
    types.length > 0 && group("Type", createSelectInput({ name: "type", options, localize: true, sort: true }));
  const title = `Create ${documentName}`;
  const content = h("div", {}, name, type);
  const data = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Data | null;
  if (!data) return null;
  const created = await kind.create(
    { ...given, ...data, name: text(data.name).trim() || `New ${documentName}` },
    operation,
  );
  await openDocument(created);
  return created;
}

async function configureOwnership(document: ClientDocument | undefined) {
  const levels = document?._source.ownership as Record<string, number>;
  const players = [{ id: "default", name: "All players" }, ...game.users.filter((user) => !user.isGM)];
  const groups = players.map(({ id, name }) => {
    const options = ["None", "Limited", "Observer", "Owner"];
    const input = createSelectInput({
      name: id,
      options,
      value: levels[id] ?? levels.default,
      dataset: { dtype: "Number" },
    });
    return createFormGroup({ label: name, input, rootId: "ownership" });
  });
  const ownership = await DialogV2.input({ window: { title: "Ownership" }, content: h("div", {}, ...groups) });
  if (ownership) await document?.update({ ownership });
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override documentName = "Actor";
  static override createPermission = "ACTOR_CREATE";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override documentName = "Item";
  static override createPermission = "ITEM_CREATE";
}

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";
  static override documentName = "Scene";
  static override createPermission = "SETTINGS_MODIFY";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  static override documentName = "JournalEntry";
  static override createPermission = "JOURNAL_CREATE";
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";
  static override documentName = "RollTable";
}

export class MacroDirectory extends DocumentDirectory {
  static override tabName = "macros";
  static override documentName = "Macro";
  static override createPermission = "MACRO_SCRIPT";

  override async _onCreateEntry() {
    await this.collection.documentClass.createDialog({ type: "script" });
  }
}
