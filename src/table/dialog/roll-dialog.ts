// The window that stands between a click and a roll. It writes nothing: it gives an intent, or nothing.
import { isSameJson } from "../engine/json.ts";
import type { Intent } from "../intent.ts";
import { followWorld } from "../apps/follow.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { type Parts, WindowBase } from "../apps/bases.ts";
import { SYSTEM, templatePath } from "../system.ts";
import type { ActionDraft } from "./draft.ts";
import { type DraftPreview, hasDice, previewDraft } from "./preview.ts";
import { runInSlices } from "../slices.ts";
import { showAim, startAiming } from "./aiming.ts";
import type { Aim } from "./form.ts";
import type { Point } from "../engine/geometry/grid.ts";
import { isMapRuleOn } from "../map/settings.ts";
import { fixedViews, liveViews, oddsView } from "./view.ts";

const PARTS = ["targets", "fields", "modifiers", "options", "odds", "remarks", "footer"];

/** In milliseconds: how long the pointer rests before the targets and odds follow it. */
const POINTER_REST = 60;

let current: RollDialog | undefined;

export class RollDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SYSTEM, "roll-dialog"],
    window: { icon: "fa-solid fa-dice" },
    position: { width: 400 },
  };

  static override PARTS: Parts = Object.fromEntries(
    PARTS.map((part) => [
      part,
      { template: templatePath(`table/dialog/${part}`), templates: [templatePath("table/dialog/control")] },
    ]),
  );

  readonly #draft: ActionDraft;
  #answer?: (intent?: Intent) => void;
  #views: Record<string, object>;
  #draftPreview: DraftPreview;
  #picking?: AbortController;
  #aim?: Aim;
  #resting?: ReturnType<typeof setTimeout>;
  #revision = 0;

  private constructor(draft: ActionDraft, draftPreview: DraftPreview, answer: (intent?: Intent) => void) {
    // Beside the sidebar, where it leaves the map free for targeting and has room to grow. To aim, it covers the sidebar.
    const left = window.innerWidth - (draft.form.aim ? 404 : 790);
    super({ window: { title: localizeLabel(draft.form.title) }, position: { top: 60, left } });
    [this.#draft, this.#draftPreview, this.#answer] = [draft, draftPreview, answer];
    this.#views = { ...fixedViews(draft), ...liveViews(draft, draftPreview, false) };
  }

  /** Opens the dialog, and closes any that is still open. */
  static open(draft: ActionDraft, draftPreview: DraftPreview): Promise<Intent | undefined> {
    return new Promise((resolve, reject) => {
      void current?.close();
      current = new RollDialog(draft, draftPreview, resolve);
      current.render({ force: true }).catch(reject);
    });
  }

  protected _preparePartContext(part: string): Promise<object> {
    return Promise.resolve({ ...this.#views[part] });
  }

  protected override async _onFirstRender(...args: Parameters<RollDialog["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    for (const type of ["input", "change"]) element.addEventListener(type, this.#onInput);
    element.addEventListener("keydown", this.#onKey);
    followWorld(this, () => this.#refresh());
    this.#showState();
    element.querySelector<HTMLElement>("[type=submit]:enabled, [data-action=cancel]")?.focus();
    if (this.#draftPreview.caught) this.#aim = this.#draft.area();
    this.#pick(this.#draft.isUnaimed && isMapRuleOn("areas"), true);
  }

  protected override async _preClose(...args: Parameters<InstanceType<typeof WindowBase>["_preClose"]>): Promise<void> {
    this.#finish();
    await super._preClose(...args);
  }

  protected override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.action === "cancel") void this.close();
    else if (dataset.action === "pick") this.#pick(!this.#picking);
    else if (dataset.action === "step") this.#step(dataset.name ?? "", Number(dataset.by));
    else if (dataset.action === "unpick") {
      this.#draft.point = undefined;
      this.#pick(false);
    }
  }

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const { intent, refusal } = await previewDraft(this.#draft);
    if (refusal) return this.#refresh();
    this.#finish(intent);
    await this.close();
  }

  /** Only the first answer counts. */
  #finish(intent?: Intent): void {
    this.#answer?.(intent);
    this.#answer = undefined;
    this.#picking?.abort();
    clearTimeout(this.#resting);
    if (current === this) showAim();
    this.#revision++;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const enters =
      event.key === "Enter" &&
      !event.isComposing &&
      !(event.target as Element).closest("button:not([data-action=step])");
    if (!enters && event.key !== "Escape") return;
    // Foundry's own Escape would close the sheet behind it too.
    event.stopPropagation();
    event.preventDefault();
    if (enters) void this._onSubmitForm({}, event);
    else void this.close();
  };

  readonly #onInput = ({ target }: Event): void => {
    const { name, value, checked, type, dataset } = target as HTMLInputElement;
    const draft = this.#draft;
    if (dataset.modifier) draft.switches.set(dataset.modifier, checked);
    else if (dataset.target) draft.leftOut[checked ? "delete" : "add"](dataset.target);
    else if (name === "edge") draft.edge = value;
    else if (name === "override") draft.override = checked;
    else draft.values.set(name, type === "checkbox" ? checked : value);
    void this.#refresh();
  };

  #step(name: string, by: number): void {
    const { controls, values } = this.#draft;
    const { min = -Infinity, max = Infinity } = controls.find((control) => control.name === name) ?? {};
    const value = String(Math.clamp((Math.trunc(Number(values.get(name))) || 0) + by, min, max));
    values.set(name, value);
    for (const input of this.element.querySelectorAll("input")) if (input.name === name) input.value = value;
    void this.#refresh();
  }

  /** Starts or stops aiming. With `cancels`, backing out of it closes the dialog too. */
  #pick(on: boolean, cancels = false): void {
    const [draft, before] = [this.#draft, this.#draft.point];
    this.#picking?.abort();
    this.#picking = on && this.#aim ? new AbortController() : undefined;
    const moved = (point: Point) => {
      showAim(this.#aim, (draft.point = point));
      clearTimeout(this.#resting);
      this.#resting = setTimeout(() => void this.#refresh(), POINTER_REST);
    };
    const done = (point?: Point) => {
      draft.point = point ?? before;
      if (!point && cancels) return void this.close();
      this.#pick(false);
      // It may still be disabled for an earlier point, and would then leave the focus on Cancel.
      const submit = this.element.querySelector<HTMLButtonElement>("[type=submit]");
      if (submit) submit.disabled = false;
      submit?.focus();
    };
    if (this.#picking && this.#aim) startAiming(this.#aim.user, this.#picking.signal, { moved, done }, before);
    void this.#refresh();
  }

  async #refresh(): Promise<void> {
    const revision = ++this.#revision;
    const wanted = () => revision === this.#revision && this.#answer !== undefined;
    const draft = this.#draft;
    const { point } = draft;
    const draftPreview = await previewDraft(draft);
    if (!wanted()) return;
    this.#draftPreview = draftPreview;
    if (draftPreview.caught) this.#aim = draft.area();
    showAim(this.#aim, draft.point);
    this.#showState();
    this.element.classList.add("computing");
    await this.#show(liveViews(draft, draftPreview, this.#picking !== undefined));
    const odds = draftPreview.preview && draft.form.odds?.(draftPreview.preview);
    const rows = odds && (await runInSlices(odds, wanted));
    if (!wanted()) return;
    this.element.classList.remove("computing");
    if (draft.point === point) showAim(this.#aim, point, rows);
    await this.#show(oddsView(rows));
  }

  /** Draws only the parts that have changed. */
  async #show(views: Record<string, object>): Promise<void> {
    const parts = Object.keys(views).filter((part) => !isSameJson(views[part], this.#views[part]));
    this.#views = { ...this.#views, ...views };
    if (parts.length > 0) await this.render({ parts } as object);
  }

  /** The changes to the parts that are never drawn again. */
  #showState(): void {
    const { controls, refusal, preview } = this.#draftPreview;
    const all = <E extends HTMLElement>(selector: string) => this.element.querySelectorAll<E>(selector);
    const rolls = hasDice(this.#draftPreview);
    for (const one of controls ? all("[data-control]") : []) {
      one.hidden = !controls?.some(({ name }) => name === one.dataset.control);
    }
    for (const one of preview ? all(".edges, [data-control=bonus]") : []) one.hidden = !rolls;
    for (const one of preview ? all("[type=submit] span") : []) {
      one.textContent = localize(rolls ? "IRONTITHE.Card.Roll" : "IRONTITHE.Dialog.Use");
    }
    for (const one of all(".override")) one.hidden = !refusal && !this.#draft.override;
    for (const one of all<HTMLButtonElement>("[type=submit]")) {
      if (refusal && one.matches(":focus")) all("[data-action=cancel]")[0]?.focus();
      one.disabled = refusal !== undefined;
    }
  }
}
