// What the windows of advancement share. Each is one template, patched in place so that focus and scroll survive.
import { type Changed, followWorld } from "../../table/apps/follow.ts";
import { warnIfRefused } from "../../table/i18n.ts";
import { PatchedWindow } from "../../table/apps/bases.ts";
import { type InputElement, listenToKeyboard } from "../../table/sheets/controls.ts";
import { SYSTEM } from "../../table/system.ts";

type Base = InstanceType<typeof PatchedWindow>;
type RenderContext = Awaited<ReturnType<Base["_prepareContext"]>>;

export abstract class LiveWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: [SYSTEM, "advancement"],
    window: { resizable: true },
  };

  /** What the user has typed or chosen, by the control's name. An unticked box is blank. */
  protected entered: Partial<Record<string, string>> = {};
  protected tab = "";
  #writing = false;

  protected abstract view(): object;

  /** A click on a control with this `data-action`. `key` is that of its row. */
  protected abstract press(action: string, key: string, event: MouseEvent): unknown;

  protected enter(name: string, value: string): void {
    this.entered[name] = value;
  }

  /** One write at a time, and none for the second half of a double click, which may land on a fresh offer. */
  protected async once(event: MouseEvent, write: () => Promise<unknown>): Promise<void> {
    if (this.#writing || event.detail > 1) return;
    this.#writing = true;
    this.element.setAttribute("aria-busy", "true");
    try {
      await write();
    } finally {
      this.#writing = false;
      if (this.rendered) this.element.removeAttribute("aria-busy");
    }
  }

  /** Something in the world has changed. */
  protected async catchUp(_changed: Changed): Promise<void> {
    await this.render();
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    followWorld(this, (changed) => this.catchUp(changed));
  }

  protected override _prepareContext(): Promise<RenderContext> {
    return Promise.resolve(this.view() as RenderContext);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToKeyboard(this.element);
    this.element.addEventListener("input", ({ target }) => {
      const control = target as InputElement;
      this.enter(control.name, control.type === "checkbox" && !control.checked ? "" : control.value);
      void this.render();
    });
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    const key = target.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
    const { action = "" } = target.dataset;
    if (action === "show") [this.tab, this.entered.search] = [key, ""];
    void warnIfRefused(() => this.press(action, key, event)).then(() => this.render());
  }
}

/** Foundry redraws it when its actor changes, and closes it when the actor is deleted. */
export abstract class ActorWindow extends LiveWindow {
  readonly actor: Actor.Implementation;

  constructor(id: string, actor: Actor.Implementation) {
    super({ id });
    this.actor = actor;
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.actor.apps[this.id] = this;
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    Reflect.deleteProperty(this.actor.apps, this.id);
  }
}
