// The compendium browser's window.
import type { Changed } from "../../../table/apps/follow.ts";
import { type Fields, readChoice, readText } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { dataAbove } from "../../../table/html.ts";
import { localize, notify, warnIfRefused } from "../../../table/i18n.ts";
import { makeQueue } from "../../../table/engine/queue.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { openSheet } from "../../../table/openers.ts";
import { resetControl } from "../../../table/sheets/controls.ts";
import { readNumber } from "../../../table/sheets/numbers.ts";
import { ViewWindow } from "../../../table/sheets/windows.ts";
import { actorAt, uuidOf } from "../../../table/subjects.ts";
import { templatePath } from "../../../table/system.ts";
import { stockWith } from "../../actions/shops.ts";
import { type CatalogueEntry, loadEntries, packsOf, filterEntries } from "./catalogue.ts";
import { KIND_NAMES, type KindName, BROWSER_KINDS, LIMITS } from "./kinds.ts";
import { addToActors, placeOnScene } from "./take.ts";
import { type Query, viewOf } from "./view.ts";

const PAGE = 50;
/** How near the end of the list, in pixels, scrolling draws the next page. */
const LOOKAHEAD = 300;

const freshQuery = (kind: KindName, search = ""): Query => ({ kind, search, filters: {}, limit: PAGE });

async function documentAt(target: HTMLElement): Promise<Item.Implementation | Actor.Implementation> {
  const { uuid = "", name = "" } = target.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
  const found: unknown = await fromUuid(uuid);
  if (found instanceof Item || found instanceof Actor) return found;
  throw new Refusal("IRONTITHE.Browser.Refusal.Gone", { name });
}

class CompendiumBrowser extends ViewWindow {
  static override DEFAULT_OPTIONS = {
    id: "irontithe-browser",
    classes: ["browser"],
    position: { width: 660, height: 600 },
    window: { title: "IRONTITHE.Browser.Title", icon: "fa-solid fa-magnifying-glass", resizable: true },
  };

  static override PARTS: Parts = { body: { template: templatePath("irontithe/tools/browser") } };

  query = freshQuery("spells");
  /** The UUID of the container that it was last opened for. */
  stocking = "";
  /** The entries in hand, and the kind and packs that they were gathered for. */
  #gathered: { key: string; entries: CatalogueEntry[] } | undefined;
  #changes = 0;
  readonly #queue = makeQueue();
  #drawnQuery = "";

  override async catchUp(changed: Changed): Promise<void> {
    if (!changed.has(BROWSER_KINDS[this.query.kind].documentName)) return;
    this.#changes++;
    await this.render();
  }

  protected async view(): Promise<object> {
    // It has not followed the world while it was closed.
    if (!this.rendered) this.#changes++;
    const query = { ...this.query };
    const kind = BROWSER_KINDS[query.kind];
    const key = [query.kind, this.#changes, ...packsOf(kind).map(({ collection }) => collection)].join();
    if (this.#gathered?.key !== key) this.#gathered = { key, entries: await loadEntries(kind) };
    const container = query.kind === "gear" && actorAt(this.stocking);
    const stock = container && localize("IRONTITHE.Loot.StockWith", { name: container.name });
    return { ...viewOf(this.#gathered.entries, query), stock };
  }

  protected override async _onRender(...args: Parameters<ViewWindow["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const query = JSON.stringify({ ...this.query, limit: 0 });
    const list = this.element.querySelector(".scroll");
    if (list && query !== this.#drawnQuery) list.scrollTop = 0;
    this.#drawnQuery = query;
  }

  #ask(changes: Partial<Query>): Promise<unknown> {
    this.query = { ...this.query, limit: PAGE, ...changes };
    return this.render();
  }

  protected override async changed(control: HTMLInputElement): Promise<void> {
    const { filter } = control.dataset;
    if (!filter) return;
    const typed = control.value.trim();
    const others = Object.entries(this.query.filters).filter(([key]) => key !== filter);
    const filters = Object.fromEntries(others);
    const read = await warnIfRefused(() => (typed && filter in LIMITS ? readNumber(typed, { min: 0 }) : typed));
    if (read === undefined) resetControl(control);
    else await this.#ask({ filters: read === "" ? filters : { ...filters, [filter]: read } });
  }

  #startDrag({ target, dataTransfer }: DragEvent): void {
    const row = (target as Node).nodeType === Node.ELEMENT_NODE ? (target as Element).closest("[data-uuid]") : null;
    const data = { type: BROWSER_KINDS[this.query.kind].documentName, uuid: row?.getAttribute("data-uuid") };
    if (row) dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  #drawAhead(list: Element): void {
    const drawn = list.querySelectorAll("[data-uuid]").length;
    const near = list.scrollHeight - list.scrollTop - list.clientHeight < LOOKAHEAD;
    if (near && drawn === this.query.limit) void this.#ask({ limit: drawn + PAGE });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("dragstart", (event) => this.#startDrag(event));
    element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.type === "search") void this.#ask({ search: input.value });
    });
    element.addEventListener("scroll", ({ target }) => this.#drawAhead(target as Element), { capture: true });
  }

  readonly #commands: Partial<Record<string, (target: HTMLElement) => Promise<unknown>>> = {
    kind: (target) => this.#ask(freshQuery(dataAbove(target, "kind") as KindName, this.query.search)),
    clear: () => this.#ask(freshQuery(this.query.kind)),
    more: () => this.#ask({ limit: this.query.limit + PAGE }),
    open: async (target) => openSheet(await documentAt(target)),
    stock: () =>
      this.#queue(async () => {
        const container = actorAt(this.stocking);
        if (!container) throw new Refusal("IRONTITHE.Refusal.ActorGone");
        const found = filterEntries(this.#gathered?.entries ?? [], this.query.search, this.query.filters);
        const count = await stockWith(
          container,
          found.map(({ uuid }) => uuid),
        );
        notify("info", { key: "IRONTITHE.Loot.Stocked", slots: { name: container.name, count } });
      }),
    // In turn, so that two quick clicks make one stack or one imported actor.
    take: (target) =>
      this.#queue(async () => {
        const found = await documentAt(target);
        await (found instanceof Item ? addToActors(found) : placeOnScene(found));
      }),
  };

  protected override press(action: string, _key: string, { target }: MouseEvent): unknown {
    return this.#commands[action]?.(target as HTMLElement);
  }
}

const browser = new CompendiumBrowser();

Hooks.on("updateCompendium", ({ documentName }) => void browser.catchUp(new Set([documentName])));
// The directory is redrawn when a pack is made, deleted, hidden or shown.
Hooks.on("renderCompendiumDirectory", () => void browser.render());

export async function browse(fields: Fields): Promise<CompendiumBrowser> {
  const kind = readChoice(fields, "kind", KIND_NAMES) ?? browser.query.kind;
  const search = readText(fields, "search");
  if (kind !== browser.query.kind || search !== undefined) browser.query = freshQuery(kind, search);
  return browser.render({ force: true });
}

/** Opens it on gear, with a button that puts all that the filters find into this container. */
export function browseFor(container: Actor.Implementation): Promise<CompendiumBrowser> {
  browser.stocking = uuidOf(container);
  return browse({ kind: "gear" });
}
