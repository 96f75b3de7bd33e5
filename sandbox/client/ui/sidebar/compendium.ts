import { ApplicationV2 } from "../api/application.ts";
import { h, icon, replaceContent, text } from "../dom.ts";
import { fromUuid, game, getProperty, localize, type CompendiumCollection, type Data } from "../host.ts";
import { openDocument } from "../sheets/registry.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { DragDrop, getDragEventData } from "../ux/drag-drop.ts";
import { DOCUMENT_ICONS } from "../ux/text-editor.ts";
import { confirmDeletion, entryId, EntryList, type Entry } from "./entry-list.ts";
import { AbstractSidebarTab } from "./tab.ts";

function toEntry(record: object): Entry {
  const read = (key: string) => text(getProperty(record, `_source.${key}`) ?? getProperty(record, key));
  return { id: read("_id"), uuid: read("uuid"), name: read("name"), img: read("img"), folder: read("folder") };
}

export class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "sidebar-popout"],
    window: { resizable: true },
    position: { width: 320, height: 560, left: 16, top: 80 },
    actions: {
      async activateEntry(this: Compendium, _event: Event, target: HTMLElement) {
        await openDocument(await this.collection.getDocument(entryId(target)));
      },
    },
  };

  readonly #entries = new EntryList(this.collection.documentName);

  get collection() {
    return this.options.collection as CompendiumCollection;
  }
  override get id() {
    return `compendium-${this.collection.collection.replaceAll(".", "_")}`;
  }
  override get title() {
    return this.collection.title;
  }

  override _renderHTML() {
    const { search, list } = this.#entries.draw(
      this.collection.index.map(toEntry),
      this.collection.folders.map(toEntry),
    );
    return [h("div", { class: "directory-header" }, search), list];
  }

  override _replaceHTML(result: Node[], content: HTMLElement) {
    replaceContent(content, result);
  }

  override _attachFrameListeners() {
    super._attachFrameListeners();
    const pack = this.collection;
    const world = game.collections.get(pack.documentName);
    const writable = () => game.user.isGM && !pack.locked;
    const entries = [
      menuEntry(
        "Import",
        "fa-download",
        (row) => world?.importFromCompendium(pack, entryId(row)),
        Boolean(world) && game.user.isGM,
      ),
      menuEntry("Delete", "fa-trash", async (row) => confirmDeletion(await pack.getDocument(entryId(row))), writable),
    ];
    this._createContextMenu(() => entries, ".entry");
    const drop = async (event: DragEvent) => {
      const { type, uuid } = getDragEventData(event);
      const dropped = writable() && type === pack.documentName && uuid ? await fromUuid(uuid) : null;
      if (dropped && dropped.pack !== pack.collection)
        await pack.documentClass.create(dropped.toObject(), { pack: pack.collection });
    };
    new DragDrop({ callbacks: { drop } }).bind(this.element);
  }
}

/** Foundry makes each pack's window after `setup`, so that `pack.render(true)` opens it (foundryvtt/foundryvtt#8291). */
function givePackWindow(pack: CompendiumCollection) {
  if (!pack.apps.some((app) => app instanceof Compendium)) pack.apps.push(new Compendium({ collection: pack }));
}

const packAt = (target: HTMLElement) => game.packs.get(target.closest<HTMLElement>("[data-pack]")?.dataset.pack);

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    window: { title: "Compendium Packs" },
    actions: {
      activateEntry(_event: Event, target: HTMLElement) {
        packAt(target)?.render(true);
      },
    },
  };

  override _renderHTML() {
    // This tab is drawn at start-up, and again when a pack is made.
    for (const pack of game.packs) givePackWindow(pack);
    const rows = game.packs._listed.map((pack) => {
      const details = `${localize(`DOCUMENT.${pack.documentName}`)} · ${pack.index.size}${pack.locked ? "" : " · unlocked"}`;
      const link = h(
        "a",
        { class: "entry-name", role: "button", tabindex: 0, "data-action": "activateEntry" },
        icon(`fa-solid ${DOCUMENT_ICONS[pack.documentName] ?? ""}`),
        h("span", {}, pack.title, h("small", {}, details)),
      );
      return h("li", { class: "directory-item entry compendium", "data-pack": pack.collection }, link);
    });
    return [
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons" }),
        h("p", { class: "hint" }, "Open a compendium pack, then drag an entry onto the scene or a sheet."),
      ),
      h("ol", { class: "directory-list plain" }, ...rows),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override _attachFrameListeners() {
    super._attachFrameListeners();
    const toggleLock = async (row: HTMLElement) => {
      await packAt(row)?.configure({ locked: !packAt(row)?.locked });
      await this.render();
    };
    this._createContextMenu(
      () => [menuEntry("Toggle Edit Lock", "fa-lock", toggleLock, game.user.isGM)],
      "[data-pack]",
    );
  }

  override _onActivate() {
    void this.render();
  }
}
