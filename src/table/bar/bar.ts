// The action bar above the hotbar. It is a plain element and not a window, so Escape and "close all" leave it be.
import { followWorld } from "../apps/follow.ts";
import { patch } from "../apps/patch.ts";
import { encounterModelOf } from "../encounters/model.ts";
import { CLICKS } from "../encounters/tracker/clicks.ts";
import { fillTemplate } from "../html.ts";
import { localize, warnIfRefused } from "../i18n.ts";
import { request } from "../relay/jobs.ts";
import { listenToKeyboard } from "../sheets/controls.ts";
import type { Subject } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import type { ActionList } from "./list.ts";
import { combatantOf, selected, statusView, subjectInPlay } from "./status.ts";

/** Most changes leave the lists as they were, and parsing them is the dearest step of a redraw. */
class Part {
  readonly element = Object.assign(document.createElement("div"), { className: "part" });
  #html = "";

  draw(html: string): void {
    if (html === this.#html) return;
    this.#html = html;
    patch(this.element, Object.assign(this.element.cloneNode(), { innerHTML: html }));
  }
}

class ActionBar {
  readonly element = document.createElement("section");
  readonly #head = new Part();
  readonly #lists = new Part();
  #subject: Subject | undefined;
  #status: object | undefined;
  #list: ActionList | undefined;
  /** Until it wakes it is one line, which needs none of the rules. */
  #isAwake = false;
  #isFolded = false;
  #revision = 0;
  #drawing = 0;

  constructor() {
    const { element } = this;
    Object.assign(element, { id: `${SYSTEM}-bar`, className: `${SYSTEM} action-bar`, hidden: true });
    element.setAttribute("aria-label", localize("IRONTITHE.Bar.name"));
    element.append(this.#head.element, this.#lists.element);
    listenToKeyboard(element);
    element.addEventListener("click", (event) => void warnIfRefused(() => this.#onClick(event)));
    element.addEventListener("keydown", this.#onKey);
    element.addEventListener("scroll", this.#onScroll, { capture: true });
    followWorld(element, () => this.refresh());
    Hooks.on("canvasReady", () => void this.refresh());
    const hotbar = document.getElementById("hotbar");
    if (hotbar) hotbar.before(element);
    else document.getElementById("ui-bottom")?.append(element);
  }

  async refresh(): Promise<void> {
    const revision = ++this.#revision;
    const wanted = () => revision === this.#revision;
    // Selecting many tokens asks once for each, and only the last need be answered.
    await Promise.resolve();
    const subject = wanted() ? subjectInPlay() : undefined;
    const isSame = subject?.actor === this.#subject?.actor && subject?.token === this.#subject?.token;
    const list = subject && this.#isAwake ? (isSame && this.#list) || (await this.#listFor(subject)) : undefined;
    if (wanted()) await list?.update(wanted);
    const status = subject && wanted() ? await statusView(subject) : undefined;
    if (!wanted()) return;
    if (list !== this.#list) this.#list?.stopPicking();
    [this.#subject, this.#status, this.#list] = [subject, status, list];
    await this.#draw();
    void list?.addOdds(wanted);
  }

  wake(): Promise<void> {
    this.#isAwake = true;
    return this.refresh();
  }

  async focus(): Promise<void> {
    if (!this.#list) await this.wake();
    this.element.querySelector<HTMLElement>(this.#isFolded ? "[data-action=fold]" : ".use")?.focus();
  }

  async #listFor(subject: Subject): Promise<ActionList> {
    return new (await import("./list.ts")).ActionList(subject, () => void this.#draw());
  }

  async #draw(): Promise<void> {
    const [drawing, status] = [++this.#drawing, this.#status];
    const data = { ...status, ...this.#list?.view, folded: this.#isFolded || !this.#list };
    const lists = data.folded ? "" : await fillTemplate("table/bar/lists", data);
    const head = status ? await fillTemplate("table/bar/bar", data) : "";
    if (drawing !== this.#drawing) return;
    this.element.hidden = !status;
    this.#head.draw(head);
    this.#lists.draw(lists);
  }

  readonly #onScroll = ({ target }: Event): void => {
    if (this.#list?.scroll(target as HTMLElement)) void this.refresh();
  };

  /** Foundry would take Tab to select another token, and Escape to release this one. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (["Tab", "Escape", " "].includes(event.key)) event.stopPropagation();
    if (event.key === "Escape") (event.target as HTMLElement).blur();
  };

  async #onClick(event: MouseEvent): Promise<unknown> {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const [subject, list] = [this.#subject, this.#list];
    if (!target || !subject) return undefined;
    const { action, tab = "" } = target.dataset;
    // After a click with the mouse, the keys belong to the map again.
    if (event.detail > 0) target.blur();
    if (action === "use") return list?.use(target, event);
    if (action === "ask") return list?.askForRoll();
    if (action === "grant") return list?.askForEffect();
    if (action === "open") list?.open(tab);
    if (action === "fold") this.#isFolded = list !== undefined && !this.#isFolded;
    if (action === "open" || action === "fold") return this.wake();
    const combat = combatantOf(subject)?.combat;
    if (!combat) return undefined;
    if (action === "endTurn")
      return CLICKS.endTurn?.({ combat, event: event as PointerEvent, target, redraw: () => void this.refresh() });
    const members = [subject, ...selected()].flatMap((one) => combatantOf(one) ?? []);
    return request("encounter.done", {
      combat: combat.id,
      step: encounterModelOf(combat).step,
      members: [...new Set(members)].flatMap(({ id, combat: own }) => (own === combat ? id : [])),
      done: target.getAttribute("aria-pressed") !== "true",
    });
  }
}

export const actionBar = new ActionBar();
