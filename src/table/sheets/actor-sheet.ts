// What every ruleset's actor sheet shares. The class holds the window's state; what it shows and does is its
// SheetContent, which loads when a sheet first opens.
import { actorModelOf } from "../actor-model.ts";
import { shortcutAt } from "../dialog/hotbar.ts";
import { recordOf } from "../engine/lists.ts";
import { dataAbove, enrichText } from "../html.ts";
import { warnIfRefused } from "../i18n.ts";
import { makeQueue } from "../engine/queue.ts";
import { nameOf } from "../subjects.ts";
import { SYSTEM, templatePath } from "../system.ts";
import { ActorSheetBase, type Parts } from "../apps/bases.ts";
import { type InputElement, listenToKeyboard, resetControl, saveControl } from "./controls.ts";

type Base = InstanceType<typeof ActorSheetBase>;
type RenderOptions = Parameters<Base["_prepareContext"]>[0];
type RenderContext = Awaited<ReturnType<Base["_prepareContext"]>>;

export type Command = (sheet: TableActorSheet, target: HTMLElement, event: Event) => unknown;
export type Edit = (sheet: TableActorSheet, control: InputElement) => Promise<unknown>;

export interface SheetContent {
  /** Plain data for each part that is in view. A part is redrawn only when its data has changed. */
  views(sheet: TableActorSheet): Promise<Record<string, object>>;
  /** By `data-action`. Only a control marked `data-viewer` works for one who may not edit. */
  commands: Record<string, Command>;
  /** By `data-change`, for controls that are not simply saved under their `name`. */
  edits: Record<string, Edit>;
  /** An item has been dropped, perhaps by one who does not own this actor. */
  receive(sheet: TableActorSheet, item: Item.Implementation): Promise<unknown>;
}

export interface RichText {
  html: string;
  /** Changes when the text does. */
  stamp: number;
}

const shared = (name: string) => templatePath(`table/sheets/${name}`);
const PARTIALS = ["sections", "row", "figures", "field", "fields", "buttons", "notes"].map(shared);

export const sheetPart = (name: string, template = shared(name)) => ({ template, templates: PARTIALS });

/** An actor sheet's parts. A view may name one of the ruleset's own `insets` as its `inset`, which its part includes. */
export function sheetParts(tabs: readonly string[], insets: readonly string[] = []): Parts {
  const part = (name: string) => ({ template: shared(name), templates: [...PARTIALS, ...insets] });
  return {
    limited: part("limited"),
    sidebar: part("sidebar"),
    header: part("header"),
    ...recordOf(tabs, () => part("tab")),
  };
}

const LIMITED_SIZE = { width: 420, height: 460 };

let stamps = 0;

export abstract class TableActorSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: typeof ActorSheetBase.DEFAULT_OPTIONS = {
    classes: [SYSTEM, "actor-sheet"],
    window: { resizable: true },
    // Foundry's portrait picker submits only a form that says so.
    form: { submitOnChange: true },
  };

  /** The keys of the rows that are open. */
  readonly expanded = new Set<string>();
  search = "";
  #editing = false;
  #content: SheetContent | undefined;
  /** What the user was allowed when it was last drawn. */
  #access = "";
  #small = false;
  readonly #drawn = new Map<string, string>();
  readonly #richTexts = new Map<string, RichText & { source: string }>();
  #views: Record<string, object> = {};
  /** Runs a write after those before it, so that quick edits each start from the last one's result. */
  readonly inTurn = makeQueue();

  protected abstract loadContent(): Promise<SheetContent>;

  get editing(): boolean {
    return this.#editing && this.isEditable;
  }

  set editing(editing: boolean) {
    this.#editing = editing;
  }

  get limited(): boolean {
    return !this.actor.testUserPermission(game.user, "OBSERVER");
  }

  /** Whether the user may act with it, which nobody can in a compendium. */
  get playable(): boolean {
    return this.isEditable && !this.actor.pack;
  }

  override get title(): string {
    return this.limited ? nameOf({ actor: this.actor, token: this.actor.token }) : super.title;
  }

  itemAt(target: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(dataAbove(target, "item-id"));
  }

  effectAt(target: HTMLElement): ActiveEffect.Implementation | undefined {
    return [...this.actor.allApplicableEffects()].find(({ uuid }) => uuid === dataAbove(target, "key"));
  }

  /** Enriches each text once. Secret blocks are left out for all but owners. */
  async enrich(key: string, source: string, relativeTo: Actor.Implementation | Item.Implementation): Promise<RichText> {
    let known = this.#richTexts.get(key);
    if (known?.source !== source) {
      const options = { secrets: this.actor.isOwner, rollData: this.actor.getRollData(), relativeTo };
      const html = await enrichText(source, options);
      this.#richTexts.set(key, (known = { source, html, stamp: ++stamps }));
    }
    return { html: known.html, stamp: known.stamp };
  }

  #forget(): void {
    this.#drawn.clear();
    this.#richTexts.clear();
  }

  async #limitedView(): Promise<object> {
    const { actor } = this;
    const description = actorModelOf(actor)?.description ?? "";
    return { name: this.title, img: actor.img, description: await this.enrich("description", description, actor) };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    const content = (this.#content ??= await this.loadContent());
    const { limited, isEditable: editable, editing, playable } = this;
    const access = [limited, editable, this.actor.isOwner, game.user.isGM].join();
    if (options.isFirstRender || access !== this.#access) this.#forget();
    this.#access = access;
    if (limited !== this.#small) {
      const { width, height } = limited ? LIMITED_SIZE : this.options.position;
      options.position = { ...options.position, width, height };
      this.#small = limited;
    }

    const views = limited ? { limited: await this.#limitedView() } : await content.views(this);
    const whole = Object.entries(views).map(
      ([part, view]) => [part, { ...view, editable, editing, playable }] as const,
    );
    this.#views = Object.fromEntries(whole.filter(([part, view]) => this.#drawn.get(part) !== JSON.stringify(view)));
    Object.assign(options, { parts: Object.keys(this.#views) });
    return context;
  }

  protected _preparePartContext(part: string): Promise<object | undefined> {
    return Promise.resolve(this.#views[part]);
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    if (this.#drawn.size === 0) for (const part of content.querySelectorAll("[data-application-part]")) part.remove();
    const changed = Object.entries(result).filter(([part]) => part in this.#views);
    super._replaceHTML(Object.fromEntries(changed), content, options);
    for (const [part] of changed) this.#drawn.set(part, JSON.stringify(this.#views[part]));
    // A render may name another tab, and the one that it leaves is not redrawn.
    for (const tab of content.querySelectorAll<HTMLElement>(".tab[data-application-part]"))
      tab.classList.toggle("active", this.tabGroups[tab.dataset.group ?? ""] === tab.dataset.tab);
  }

  override changeTab(...args: Parameters<Base["changeTab"]>): void {
    super.changeTab(...args);
    void this.render();
  }

  /** Foundry would also disable the tabs and the rows' details. */
  protected override _toggleDisabled(disabled: boolean): void {
    const controls = this.element.querySelectorAll(
      "[data-application-part] :is(button, input, select):not([data-viewer])",
    );
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    listenToKeyboard(element);
    element.addEventListener("dragstart", (event) => this.#startDrag(event));
    element.addEventListener("input", ({ target }) => {
      if ((target as HTMLElement).matches("input[type=search]")) {
        this.search = (target as HTMLInputElement).value;
        void this.render();
      }
    });
    // An editor that was open has missed any change that others made to its text.
    const catchUp = ({ target }: Event) => {
      if ((target as HTMLElement).localName !== "prose-mirror") return;
      for (const part of this.#drawn.keys()) this.#drawn.set(part, "");
      void this.render();
    };
    element.addEventListener("close", catchUp, { capture: true });
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const command = this.#content?.commands[target.dataset.action ?? ""];
    if (command && event.button === 0 && (this.isEditable || "viewer" in target.dataset))
      void warnIfRefused(() => command(this, target, event));
  }

  protected override _onChangeForm(...[config, event]: Parameters<Base["_onChangeForm"]>): void {
    const control = event.target as InputElement;
    // Foundry itself saves the revealing of a secret block.
    if (control.localName === "secret-block") {
      super._onChangeForm(config, event);
      return;
    }
    const { change = "", itemField } = control.dataset;
    const path = itemField ?? control.getAttribute("name");
    const edit = this.#content?.edits[change];
    const document = itemField ? this.itemAt(control) : this.actor;
    const save = edit ? () => edit(this, control) : path && document && (() => saveControl(document, path, control));
    if (save && this.isEditable) void this.#commit(control, save);
  }

  /** Whether it is saved or refused, the control ends by showing what is stored. */
  async #commit(control: InputElement, save: () => Promise<unknown>): Promise<void> {
    const { value } = control;
    try {
      await warnIfRefused(save);
    } finally {
      await this.render();
      if (control.value === value) resetControl(control);
    }
  }

  /** Every other field is saved as it changes. */
  protected override _processFormData(...[, , { object }]: Parameters<Base["_processFormData"]>): object {
    return "img" in object ? { img: object.img } : {};
  }

  #startDrag({ target, dataTransfer }: DragEvent): void {
    const row = target as HTMLElement;
    if (row.nodeType !== Node.ELEMENT_NODE || !row.matches("[data-drag]")) return;
    const shortcut = this.playable ? shortcutAt(row, this.actor) : undefined;
    const dragged = this.itemAt(row) ?? this.effectAt(row);
    dataTransfer?.setData("text/plain", JSON.stringify({ ...dragged?.toDragData(), [SYSTEM]: shortcut }));
  }

  /** Anyone may try to hand something over. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect.Implementation): Promise<null> {
    if (!this.isEditable || effect.target === this.actor) return null;
    // V14 notes when an effect began, and the copy begins now.
    const { _id, start: _start, ...data } = effect.toObject() as ActiveEffect.CreateData & { start?: object };
    await this.actor.createEmbeddedDocuments("ActiveEffect", [data]);
    return null;
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    const content = this.#content;
    if (content && item.actor !== this.actor) await warnIfRefused(() => this.inTurn(() => content.receive(this, item)));
    return null;
  }
}
