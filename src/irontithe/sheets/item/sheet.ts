// The window of every item. It holds only the window's state; what it shows and does loads when one first opens.
import { warnIfRefused } from "../../../table/i18n.ts";
import { makeQueue } from "../../../table/engine/queue.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { type InputElement, listenToKeyboard, resetControl } from "../../../table/sheets/controls.ts";
import { TableItemSheet } from "../../../table/sheets/item-sheet.ts";
import { templatePath } from "../../../table/system.ts";
import { isGuarded } from "../../models/items/secret.ts";

type Base = TableItemSheet;
type RenderOptions = Parameters<Base["_prepareContext"]>[0];
type RenderContext = Awaited<ReturnType<Base["_prepareContext"]>>;

const template = (name: string) => templatePath(`irontithe/sheets/item/${name}`);

export class IronTitheItemSheet extends TableItemSheet {
  static override PARTS: Parts = {
    body: { template: template("body"), templates: ["ability", "form", "controls"].map(template) },
  };

  editing: boolean | undefined;
  opened = "";
  picking = "";
  readonly #queue = makeQueue();

  override get isEditable(): boolean {
    return super.isEditable && !isGuarded(this.item);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { itemSheetView } = await import("./content.ts");
    return Object.assign(await super._prepareContext(options), await itemSheetView(this));
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    // Once typed in, a textarea no longer follows its markup.
    for (const area of this.element.querySelectorAll<HTMLTextAreaElement>("textarea[data-field]:not(:focus)"))
      area.value = area.defaultValue;
    await super._onRender(...args);
  }

  protected override _toggleDisabled(): void {
    // One who may not edit is drawn no controls, and the buttons in a description should still work.
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToKeyboard(this.element);
  }

  /** Each edit starts from the result of the one before, however quickly they come. */
  #inTurn(work: (content: typeof import("./content.ts")) => unknown): Promise<unknown> {
    return this.#queue(async () => {
      const content = await import("./content.ts");
      if (this.isEditable) await warnIfRefused(() => work(content));
    }).finally(() => this.render());
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void this.#inTurn(({ command }) => command(this, target, event));
  }

  protected override _onChangeForm(...[config, event]: Parameters<Base["_onChangeForm"]>): void {
    super._onChangeForm(config, event);
    const control = event.target as InputElement;
    if (!control.dataset.field) return;
    const value = control.type === "checkbox" ? control.checked : control.value;
    void this.#inTurn(({ change }) => change(this, control, value)).finally(() => {
      // Whether it was saved or refused, the control ends by showing what is stored.
      if (typeof value === "boolean" || control.value === value) resetControl(control);
    });
  }
}
