import { ApplicationV2 } from "../api/application.ts";
import type { RenderOptions } from "../api/options.ts";
import { replaceContent } from "../dom.ts";
import { game, ui, type Data } from "../host.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout: this | undefined;

  get tabName() {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }
  get active() {
    return ui.sidebar.activeTab === this.tabName;
  }
  get isPopout() {
    return this.hasFrame;
  }
  /** It outlives its window, as Foundry's does until it is collected (#14153). */
  get popout(): this | undefined {
    return this.#popout;
  }

  activate() {
    ui.sidebar.changeTab(this.tabName);
  }

  renderPopout() {
    this.#popout ??= new (this.constructor as new (options: Data) => this)({
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true, resizable: true },
      position: { width: 318, height: 560, left: 16, top: 80 },
    });
    return this.#popout.render({ force: true });
  }

  override _initializeApplicationOptions(options: Data) {
    const merged = super._initializeApplicationOptions({ id: this.tabName, ...options });
    merged.classes.push(`${this.tabName}-sidebar`);
    return merged;
  }

  override async render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}) {
    await Promise.all([super.render(options, legacy), this.popout?.rendered && this.popout.render(options, legacy)]);
    return this;
  }

  override async _renderFrame(options: RenderOptions) {
    const frame = await super._renderFrame(options);
    if (!this.isPopout) frame.classList.toggle("active", this.active);
    return frame;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions) {
    replaceContent(content, result as Node[]);
  }

  _onActivate() {}
}
