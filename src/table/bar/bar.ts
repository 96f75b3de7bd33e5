// The action bar above the hotbar. It is a plain element and not a window, so Escape and "close all" leave it be.
import { actorModelOf } from "../actor-model.ts";
import { followWorld } from "../apps/follow.ts";
import { patch } from "../apps/patch.ts";
import { isUnseen } from "../dialog/draft.ts";
import { heldKeys } from "../dialog/keys.ts";
import { encounterModelOf } from "../encounters/model.ts";
import { CLICKS } from "../encounters/tracker/clicks.ts";
import type { Fields } from "../engine/input.ts";
import { localize, warnIfRefused } from "../i18n.ts";
import { request } from "../relay/jobs.ts";
import { askAbout } from "../rulesets/calls.ts";
import { listenToKeyboard } from "../sheets/controls.ts";
import { currentTargets, isDefeated, referenceTo, type Subject, subjectOf } from "../subjects.ts";
import { SYSTEM, templatePath } from "../system.ts";
import { asksForTarget, oddsText, pickToken } from "./aim.ts";
import { askForEffect } from "../rulesets/quick-effect-form.ts";
import { type BarState, type BarView, combatantOf, listsView, statusView, useKey, rulesFor } from "./view.ts";

const TEMPLATE = templatePath("table/bar/bar");

const nextTask = () => new Promise((resume) => setTimeout(resume));

function isPlayable({ actor }: Subject): boolean {
  const model = actorModelOf(actor);
  return actor.isOwner && model?.prepared === true && !model.inanimate;
}

const selected = (): Subject[] =>
  (canvas.ready ? (canvas.tokens?.controlled ?? []) : [])
    .flatMap(({ actor, document: token }) => (actor ? { actor, token } : []))
    .filter(isPlayable);

function subjectInPlay(): Subject | undefined {
  if (!game.settings.get(SYSTEM, "actionBar")) return undefined;
  const { character } = game.user;
  return selected()[0] ?? (character ? [subjectOf(character)].find(isPlayable) : undefined);
}

class ActionBar {
  readonly element = document.createElement("section");
  #state: BarState | undefined;
  #view: BarView | undefined;
  /** By the action's key. They stay until new ones are known, so that they do not flicker. */
  #odds: Record<string, string | undefined> = {};
  #picking: { key: string; name: string; stop: AbortController } | undefined;
  #revision = 0;
  #isFolded = false;
  /** The open tab, by actor. */
  readonly #tabs = new WeakMap<Actor.Implementation, string>();

  constructor() {
    const { element } = this;
    Object.assign(element, { id: `${SYSTEM}-bar`, className: `${SYSTEM} action-bar`, hidden: true });
    element.setAttribute("aria-label", localize("IRONTITHE.Bar.name"));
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

  /** Draws the bar as things stand: first its numbers, then its actions, then their odds, as each takes longer. */
  async refresh(): Promise<void> {
    const revision = ++this.#revision;
    const wanted = () => revision === this.#revision;
    // Selecting many tokens asks once for each, and only the last need be answered.
    await Promise.resolve();
    if (!wanted()) return;
    const state = this.#follow();
    if (!state) return this.#draw();
    const status = await statusView(state);
    if (this.#view && wanted()) {
      this.#view = { ...this.#view, ...status };
      await this.#draw();
      await nextTask();
    }
    const lists = wanted() ? await listsView(state) : undefined;
    if (!lists || !wanted()) return;
    const view = (this.#view = { ...status, ...lists });
    await this.#draw();
    void this.#reckon(state, view, wanted);
  }

  focus(): void {
    this.element.querySelector<HTMLElement>(this.#isFolded ? "[data-action=fold]" : ".use")?.focus();
  }

  #follow(): BarState | undefined {
    const [before, subject] = [this.#state, subjectInPlay()];
    // A foe stays targeted after it has fallen, and the next attack should ask for another.
    const targets = currentTargets().filter((target) => !isUnseen(target) && !isDefeated(target));
    const isSame = subject?.actor === before?.subject.actor;
    if (!isSame) {
      this.#stopPicking();
      this.#view = undefined;
    }
    if (!isSame || targets.map(referenceTo).join() !== before?.targets.map(referenceTo).join()) this.#odds = {};
    const scrolled = isSame && before?.scrolled === true;
    return (this.#state = subject && { subject, targets, tab: this.#tabs.get(subject.actor), scrolled });
  }

  async #reckon({ subject, targets }: BarState, { pinned }: BarView, wanted: () => boolean): Promise<void> {
    if (targets.length === 0) return;
    await nextTask();
    const odds: Record<string, string | undefined> = {};
    for (const { key, use, why, isInView } of pinned.buttons)
      if (isInView && !why && wanted()) odds[key] = await oddsText(subject, use, targets, wanted);
    if (!wanted()) return;
    this.#odds = odds;
    await this.#draw();
  }

  async #draw(): Promise<void> {
    const { element } = this;
    const view = this.#view;
    const data = { ...view, odds: this.#odds, picking: this.#picking, folded: this.#isFolded };
    const html = view ? await foundry.applications.handlebars.renderTemplate(TEMPLATE, data) : "";
    if (view !== this.#view) return;
    const fresh = element.cloneNode() as HTMLElement;
    Object.assign(fresh, { innerHTML: html, hidden: !view });
    patch(element, fresh);
  }

  /** Foundry would take Tab to select another token, and Escape to release this one. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (["Tab", "Escape", " "].includes(event.key)) event.stopPropagation();
    if (event.key === "Escape") (event.target as HTMLElement).blur();
  };

  readonly #onScroll = (): void => {
    if (!this.#state || this.#state.scrolled) return;
    this.#state.scrolled = true;
    void this.refresh();
  };

  async #onClick(event: MouseEvent): Promise<unknown> {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const state = this.#state;
    if (!target || !state) return undefined;
    const { subject } = state;
    const { action, tab = "" } = target.dataset;
    // After a click with the mouse, the keys belong to the map again.
    if (event.detail > 0) target.blur();
    if (action === "use") return this.#use(state, target, event);
    if (action === "ask") return (await rulesFor(subject)).askForRoll?.();
    if (action === "grant") return askForEffect(subject, selected());
    if (action === "fold") {
      this.#isFolded = !this.#isFolded;
      return this.#draw();
    }
    if (action === "open") {
      this.#tabs.set(subject.actor, tab);
      state.scrolled = false;
      return this.refresh();
    }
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

  /** A second click on an action that is asking for its target uses it without one. */
  async #use({ subject, targets }: BarState, target: HTMLElement, event: Event): Promise<unknown> {
    const { kind = "", what = "" } = target.dataset;
    const [use, quick] = [{ kind, what }, heldKeys(event)];
    const launch = (more: Fields, keys = quick) =>
      askAbout(actorModelOf(subject.actor)?.ruleset ?? "", kind, { actor: referenceTo(subject), what, ...more }, keys);
    const wasAsking = this.#picking?.key === useKey(use);
    this.#stopPicking();
    if (wasAsking || targets.length > 0 || !(await asksForTarget(subject, use))) return launch({});
    this.#stopPicking();
    const stop = new AbortController();
    this.#picking = { key: useKey(use), name: target.querySelector("b")?.textContent ?? "", stop };
    pickToken(stop.signal, (token, click) => {
      this.#stopPicking();
      if (token) void warnIfRefused(() => launch({ targets: [token] }, quick ?? heldKeys(click)));
    });
    return this.#draw();
  }

  #stopPicking(): void {
    if (!this.#picking) return;
    this.#picking.stop.abort();
    this.#picking = undefined;
    void this.#draw();
  }
}

export const actionBar = new ActionBar();
