import type { Binding } from "../keyboard.ts";
import { ApplicationV2 } from "./api/application.ts";
import { closest, h, replaceContent } from "./dom.ts";
import { CONFIG, documents, fromUuid, game, Hooks, ui, type ClientDocument, type Data } from "./host.ts";
import { openDocument } from "./sheets/registry.ts";
import { menuEntry } from "./ux/context-menu.ts";
import { DragDrop, getDragEventData, setDragData } from "./ux/drag-drop.ts";
import { runMacro } from "./ux/run-macro.ts";

const PAGES = 5;
const slotAt = (target: HTMLElement | null) => Number(target?.closest<HTMLElement>("[data-slot]")?.dataset.slot);

const macroIn = (slot: number) => game.macros.get(game.user.hotbar[slot]);

/** What Foundry puts in a slot when no hook takes the drop: the macro itself, or one that opens the document. */
async function macroFor(dropped: ClientDocument) {
  const Macro = CONFIG.Macro.documentClass;
  if (dropped instanceof documents.Macro)
    return dropped.pack ? Macro.create(game.macros.fromCompendium(dropped)) : dropped;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
  return Macro.create({ name: `Display ${dropped.name}`, type: "script", img: dropped._source.img, command });
}

/** A click on an empty slot starts a new macro there. */
async function useSlot(slot: number) {
  if (macroIn(slot)) return runMacro(macroIn(slot));
  const macro = await CONFIG.Macro.documentClass.create({ name: "New Macro", type: "script" }, { renderSheet: true });
  if (macro instanceof documents.Macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Core's keys: a bare number runs a slot, and Alt with 1 to 5 turns the page. */
export function registerHotbarKeys() {
  const bind = (action: string, binding: Binding, run: () => Promise<void>) => {
    const onDown = () => {
      void run();
      return true;
    };
    game.keybindings.register("core", action, { name: action, editable: [binding], onDown });
  };
  for (let number = 1; number <= 10; number++) {
    const key = `Digit${number % 10}`;
    bind(`executeMacro${number % 10}`, { key }, () => runMacro(macroIn((ui.hotbar.page - 1) * 10 + number)));
    if (number <= PAGES)
      bind(`swapMacroPage${number}`, { key, modifiers: ["Alt"] }, () => ui.hotbar.changePage(number));
  }
}

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "hotbar",
    window: { frame: false, positioned: false },
    actions: {
      execute: (_event: Event, target: HTMLElement) => useSlot(slotAt(target)),
      turnPage: () => ui.hotbar.changePage((ui.hotbar.page % PAGES) + 1),
    },
  };

  #page = 1;

  get page() {
    return this.#page;
  }

  async changePage(page: number) {
    this.#page = page;
    await this.render();
  }

  override _renderHTML() {
    const slots = game.user.getHotbarMacros(this.page).map(({ slot, macro }) => {
      const label = macro?.name ?? "Make a macro";
      const control = h(
        "button",
        {
          type: "button",
          "data-action": "execute",
          "aria-label": `${slot % 10}: ${label}`,
          "data-tooltip-text": label,
        },
        macro && h("img", { class: "slot-icon", src: macro.img, alt: "" }),
        h("span", { class: "key" }, String(slot % 10)),
      );
      return h(
        "li",
        { class: `slot ${macro ? "full" : "open"}`, "data-slot": slot, draggable: String(Boolean(macro)) },
        control,
      );
    });
    const label = `Page ${this.page} of ${PAGES}`;
    const turn = { type: "button", "data-action": "turnPage", "aria-label": label, "data-tooltip-text": label };
    const pager = h("li", { class: "pager" }, h("button", turn, String(this.page)));
    return [h("menu", { id: "action-bar", class: "plain", "aria-label": "Hotbar" }, ...slots, pager)];
  }

  override _replaceHTML(result: Node[], content: HTMLElement) {
    replaceContent(content, result);
  }

  override _attachFrameListeners() {
    super._attachFrameListeners();
    new DragDrop({ callbacks: { drop: this.#onDrop.bind(this) } }).bind(this.element);
    this.element.addEventListener("dragstart", (event) => {
      const slot = slotAt(closest(event, "[data-slot]"));
      setDragData(event, { ...macroIn(slot)?.toDragData(), slot });
    });
    const entries = [
      menuEntry("Edit Macro", "fa-pen-to-square", (row) => openDocument(macroIn(slotAt(row)))),
      menuEntry("Remove from the hotbar", "fa-xmark", (row) => game.user.assignHotbarMacro(null, slotAt(row))),
    ];
    this._createContextMenu(() => entries, ".slot.full");
  }

  async #onDrop(event: DragEvent) {
    const slot = slotAt(closest(event, "[data-slot]"));
    const data = getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    const macro = dropped && (await macroFor(dropped));
    if (macro instanceof documents.Macro)
      await game.user.assignHotbarMacro(macro, slot, { fromSlot: data.slot as number | undefined });
  }
}
