import { button, closest, h } from "../dom.ts";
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
  readonly #links: Map<string, HTMLElement>;
  readonly #content = h("div", { id: "sidebar-content" });

  constructor(tabs: Map<string, AbstractSidebarTab>) {
    this.#tabs = tabs;
    this.#links = new Map(
      Object.entries(TABS)
        .filter(([name]) => tabs.has(name))
        .map(([name, [label, glyph]]) => [name, button(label, glyph, { "data-tab": name })]),
    );
    const strip = h(
      "nav",
      { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar tabs" },
      ...this.#links.values(),
    );
    this.#content.append(...[...tabs.keys()].map((id) => h("template", { id })));
    this.element = h("aside", { id: "sidebar", "aria-label": "Sidebar" }, strip, this.#content);
    const tabAt = (event: Event) => tabs.get(closest(event, "[data-tab]")?.dataset.tab ?? "");
    strip.addEventListener("click", (event) => tabAt(event)?.activate());
    strip.addEventListener("contextmenu", (event) => void tabAt(event)?.renderPopout());
  }

  changeTab(name: string) {
    this.activeTab = name;
    for (const [tab, link] of this.#links) {
      const active = link.classList.toggle("active", tab === name);
      link.setAttribute("aria-pressed", String(active));
      if (active) link.classList.remove("unread");
    }
    for (const panel of this.#content.children) panel.classList.toggle("active", panel.id === name);
    this.#tabs.get(name)?._onActivate();
  }

  markUnread(name: string) {
    if (name !== this.activeTab) this.#links.get(name)?.classList.add("unread");
  }

  /** The stand-in's sidebar is never collapsed. */
  expand() {}
}
