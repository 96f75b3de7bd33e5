// The actions on the bar, their odds, and what a click on one does. It loads with the rules.
import { isUnseen } from "../dialog/draft.ts";
import { heldKeys } from "../dialog/keys.ts";
import type { Fields } from "../engine/input.ts";
import { warnIfRefused } from "../i18n.ts";
import { askAbout } from "../rulesets/dialog.ts";
import { useKey } from "../rulesets/listing.ts";
import { rulesetIdOf, rulesOf } from "../rulesets/loader.ts";
import { askForEffect } from "../rulesets/quick-effect-form.ts";
import { currentTargets, isDefeated, referenceTo, type Subject } from "../subjects.ts";
import { asksForTarget, type Chance, chanceOf, pickToken } from "./aim.ts";
import { selected } from "./status.ts";
import { type BarState, listsView } from "./view.ts";

/** The open tab, by actor. */
const tabs = new WeakMap<Actor.Implementation, string>();

/** One lasts for as long as the bar shows the same subject. */
export class ActionList {
  readonly #state: BarState;
  readonly #redraw: () => void;
  #lists: Awaited<ReturnType<typeof listsView>> | undefined;
  /** By the action's key. They stay until new ones are known, so that they do not flicker. */
  #odds: Record<string, Chance | undefined> = {};
  #picking: { key: string; name: string; stop: AbortController } | undefined;

  constructor(subject: Subject, redraw: () => void) {
    this.#state = { subject, targets: [], tab: tabs.get(subject.actor), scrolled: new Set() };
    this.#redraw = redraw;
  }

  get view(): object {
    return { ...this.#lists, odds: this.#odds, picking: this.#picking };
  }

  async update(wanted: () => boolean): Promise<void> {
    const state = this.#state;
    // A foe stays targeted after it has fallen, and the next attack should ask for another.
    const targets = currentTargets().filter((target) => !isUnseen(target) && !isDefeated(target));
    if (targets.map(referenceTo).join() !== state.targets.map(referenceTo).join()) this.#odds = {};
    state.targets = targets;
    const lists = await listsView({ ...state });
    if (!wanted()) return;
    this.#lists = lists;
    const asking = [...lists.pinned.buttons, ...lists.open.buttons].find(({ key }) => key === this.#picking?.key);
    if (!asking || asking.why) this.stopPicking();
  }

  /** The odds take longer than the rest, so they follow it. */
  async addOdds(wanted: () => boolean): Promise<void> {
    const { subject, targets } = this.#state;
    if (targets.length === 0) return;
    const odds: Record<string, Chance | undefined> = {};
    const { pinned, open } = this.#lists ?? {};
    for (const { key, use, why, isInView } of [pinned, open].flatMap((list) => list?.buttons ?? []))
      if (isInView && !why && wanted()) odds[key] = await chanceOf(subject, use, targets, wanted);
    if (!wanted()) return;
    this.#odds = odds;
    this.#redraw();
  }

  open(tab: string): void {
    tabs.set(this.#state.subject.actor, tab);
    this.#state.tab = tab;
  }

  /** Returns whether more rows may now be in view than were put to the gate. */
  scroll({ dataset: { key = "" } }: HTMLElement): boolean {
    const { scrolled } = this.#state;
    return scrolled.size < scrolled.add(key).size;
  }

  askForRoll = async () => (await rulesOf(rulesetIdOf(this.#state.subject))).askForRoll?.();

  askForEffect = () => askForEffect(this.#state.subject, selected());

  /** A second click on an action that is asking for its target uses it without one. */
  async use(target: HTMLElement, event: Event): Promise<unknown> {
    const { subject, targets } = this.#state;
    const { kind = "", what = "" } = target.dataset;
    const [use, quick] = [{ kind, what }, heldKeys(event)];
    const launch = (more: Fields, keys = quick) =>
      askAbout(rulesetIdOf(subject), kind, { actor: referenceTo(subject), what, ...more }, keys);
    const wasAsking = this.#picking?.key === useKey(use);
    this.stopPicking();
    if (wasAsking || targets.length > 0 || !(await asksForTarget(subject, use))) return launch({});
    this.stopPicking();
    const stop = new AbortController();
    this.#picking = { key: useKey(use), name: target.querySelector("b")?.textContent ?? "", stop };
    pickToken(stop.signal, (token, click) => {
      this.stopPicking();
      if (token) void warnIfRefused(() => launch({ targets: [token] }, quick ?? heldKeys(click)));
    });
    this.#redraw();
    return undefined;
  }

  stopPicking(): void {
    if (!this.#picking) return;
    this.#picking.stop.abort();
    this.#picking = undefined;
    this.#redraw();
  }
}
