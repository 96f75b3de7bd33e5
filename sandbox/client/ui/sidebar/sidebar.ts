import { all, button, closest, h, having } from "../dom.ts";
import type { AbstractSidebarTab } from "./tab.ts";

export const TABS = {
  chat: ["Chat", "fa-comments"],
  combat: ["Combat", "fa-shield-halved"],
  actors: ["Actors", "fa-user"],
  items: ["Items", "fa-suitcase"],
  scenes: ["Scenes", "fa-map"],
  journal: ["Journal", "fa-book-open"],
  tables: ["Tables", "fa-table-list"],
  macros: ["Macros", "fa-code"],
  compendium: ["Packs", "fa-book-atlas"],
  settings: ["Settings", "fa-gears"],
} as const;

/** The strip of tabs and their panels. A right click pops a tab out into a window. */
export class Sidebar {
  /** Foundry's can be collapsed, with a tab still active. */
  readonly expanded = true;

  readonly element: HTMLElement;
  activeTab = "chat";
  readonly #tabs: Map<string, AbstractSidebarTab>;

  constructor(tabs: Map<string, AbstractSidebarTab>) {
    this.#tabs = tabs;
    const links = Object.entries(TABS)
      .filter(([name]) => tabs.has(name))
      .map(([name, [label, glyph]]) => button(label, glyph, { "data-tab": name }));
    const strip = h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar tabs" }, ...links);
    const panels = [...tabs.keys()].map((id) => h("template", { id }));
    this.element = h(
      "aside",
      { id: "sidebar", "aria-label": "Sidebar" },
      strip,
      h("div", { id: "sidebar-content" }, ...panels),
    );
    const tabAt = (event: Event) => tabs.get(closest(event, "[data-tab]")?.dataset.tab ?? "");
    strip.addEventListener("click", (event) => tabAt(event)?.activate());
    strip.addEventListener("contextmenu", (event) => void tabAt(event)?.renderPopout());
  }

  changeTab(name: string) {
    this.activeTab = name;
    for (const link of all(this.element, "#sidebar-tabs [data-tab]")) {
      const active = link.classList.toggle("active", link.dataset.tab === name);
      link.setAttribute("aria-pressed", String(active));
      if (active) link.classList.remove("unread");
    }
    for (const panel of all(this.element, "#sidebar-content > *")) panel.classList.toggle("active", panel.id === name);
    this.#tabs.get(name)?._onActivate();
  }

  markUnread(name: string) {
    this.element.querySelector(`#sidebar-tabs ${having("data-tab", name)}:not(.active)`)?.classList.add("unread");
  }

  /** The stand-in's sidebar is never collapsed. */
  expand() {}
}
