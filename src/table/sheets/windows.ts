// The bases of windows that are no document's sheet. Each is one template, patched in place so that focus and scroll survive.
import { PatchedWindow } from "../apps/bases.ts";
import { type Changed, followWorld } from "../apps/follow.ts";
import { dataAbove } from "../html.ts";
import { warnIfRefused } from "../i18n.ts";
import { SYSTEM } from "../system.ts";
import { type InputElement, listenToKeyboard } from "./controls.ts";

type Base = InstanceType<typeof PatchedWindow>;
type RenderContext = Awaited<ReturnType<Base["_prepareContext"]>>;

/** It is drawn from `view`, and again whenever the world changes. */
export abstract class ViewWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = { classes: [SYSTEM] };

  protected abstract view(): object | Promise<object>;

  /** A click on a control with this `data-action`. `key` is that of its row. */
  protected press?(action: string, key: string, event: MouseEvent): unknown;

  /** A control's `change` event. */
  protected changed?(control: HTMLInputElement): unknown;

  /** Something in the world has changed. */
  protected async catchUp(_changed: Changed): Promise<void> {
    await this.render();
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    followWorld(this, (changed) => this.catchUp(changed));
  }

  protected override async _prepareContext(): Promise<RenderContext> {
    return this.view();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToKeyboard(this.element);
    this.element.addEventListener(
      "change",
      ({ target }) => void warnIfRefused(() => this.changed?.(target as HTMLInputElement)),
    );
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const press = () => this.press?.(target.dataset.action ?? "", dataAbove(target, "key"), event);
    if (event.button === 0) void warnIfRefused(press).then(() => this.render());
  }
}

/** It keeps what is typed into it and which tab is open, and is redrawn at every key. */
export abstract class LiveWindow extends ViewWindow {
  static override DEFAULT_OPTIONS: typeof ViewWindow.DEFAULT_OPTIONS = {
    classes: ["advancement"],
    window: { resizable: true },
  };

  /** What the user has typed or chosen, by the control's name. An unticked box is blank. */
  protected entered: Partial<Record<string, string>> = {};
  protected tab = "";
  #writing = false;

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

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const control = target as InputElement;
      this.enter(control.name, control.type === "checkbox" && !control.checked ? "" : control.value);
      void this.render();
    });
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0 && target.dataset.action === "show")
      [this.tab, this.entered.search] = [dataAbove(target, "key"), ""];
    super._onClickAction(event, target);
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
