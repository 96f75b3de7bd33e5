// The sidebar's tracker. The encounter's turn order supplies what it shows.
import { recordOf } from "../../engine/lists.ts";
import { dataAbove } from "../../html.ts";
import { localize, warnIfRefused } from "../../i18n.ts";
import { SYSTEM, templatePath } from "../../system.ts";
import { encounterModelOf } from "../model.ts";
import { actingCombatants, loadedTurnOrder, type TrackerClicks, type TrackerView, turnOrderOf } from "../turn-order.ts";
import { CLICKS } from "./clicks.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Base = foundry.applications.sidebar.tabs.CombatTracker;
type Options = Parameters<Base["render"]>[1];

/** Milliseconds of quiet before a redraw. A change of turn updates every actor, and each update asks for one. */
const REDRAW_DELAY = 30;

const part = (name: string) => templatePath(`table/tracker/${name}`);

/** The id of the row whose GM's tools are open, in the sidebar and its popout alike. */
let openTools: string | undefined;

const clicks: TrackerClicks = {
  ...CLICKS,
  showTools({ target, redraw }) {
    const id = dataAbove(target, "combatant-id");
    openTools = openTools === id ? undefined : id;
    redraw();
  },
};

async function viewOf(combat: Combat.Implementation): Promise<TrackerView> {
  const { tracker } = await turnOrderOf(combat);
  await foundry.applications.handlebars.loadTemplates(Object.values(tracker.insets ?? {}));
  return tracker;
}

async function controlsOf(combat: Combat.Implementation): Promise<object> {
  const view = await viewOf(combat);
  const { step, turns } = encounterModelOf(combat);
  const { isGM } = game.user;
  const acting = actingCombatants(combat);
  const mine = step > 0 && (isGM || acting.some(({ actor }) => actor?.isOwner));
  const mayEnd = mine && (isGM || !acting.some((one) => loadedTurnOrder(combat)?.isAwaited?.(one)));
  return { ...view.controls(combat), insets: view.insets, step, mine, mayEnd, resumes: turns.length > 0 };
}

function onClick(this: TableTracker, event: PointerEvent, target: HTMLElement): void {
  const { viewed: combat } = this;
  const { action = "" } = target.dataset;
  const click = clicks[action] ?? (combat && loadedTurnOrder(combat)?.tracker.clicks?.[action]);
  if (combat) void warnIfRefused(() => click?.({ combat, event, target, redraw: () => void this.render() }));
}

export class TableTracker extends CombatTracker {
  static override DEFAULT_OPTIONS: typeof CombatTracker.DEFAULT_OPTIONS = {
    classes: [SYSTEM, "table-tracker"],
    actions: recordOf(Object.keys(clicks), () => onClick),
  };

  static override PARTS = {
    header: { template: part("header") },
    tracker: { template: part("body"), templates: [part("row"), part("button")], scrollable: [""] },
    footer: { template: part("footer"), templates: [part("button")] },
  };

  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: ((drawn: Promise<this>) => void)[] = [];

  /** Plain redraws are gathered into one. Any with options is Foundry's own business, and goes through at once. */
  override render(options?: Options | boolean, legacy?: Options): Promise<this> {
    if (options !== undefined) return super.render(options as boolean, legacy);
    const draw = () => {
      const drawn = super.render();
      for (const resolve of this.#waiting.splice(0)) resolve(drawn);
    };
    clearTimeout(this.#timer);
    // In two halves, as one slow update can outlast a single wait while the next is already queued.
    this.#timer = setTimeout(() => (this.#timer = setTimeout(draw, REDRAW_DELAY / 2)), REDRAW_DELAY / 2);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  protected override async _prepareCombatContext(
    ...args: Parameters<Base["_prepareCombatContext"]>
  ): ReturnType<Base["_prepareCombatContext"]> {
    const prepared = await super._prepareCombatContext(...args);
    const { viewed, combats } = this;
    const encounters = combats.map(({ id }, index) => ({ id, number: index + 1, viewed: id === viewed?.id }));
    const controls = viewed ? await controlsOf(viewed) : { title: localize("IRONTITHE.Tracker.none") };
    Object.assign(args[0], controls, { encounters: encounters.length > 1 ? encounters : [] });
    return prepared;
  }

  protected override async _prepareTrackerContext(
    ...[context]: Parameters<Base["_prepareTrackerContext"]>
  ): Promise<void> {
    const { viewed } = this;
    if (!viewed) return;
    const view = await viewOf(viewed);
    Object.assign(context, await view.body(viewed, openTools), { insets: view.insets });
  }

  /** A turn order's own buttons are not known until it has loaded, so they are not among `actions`. */
  protected override async _onClickAction(...[event, target]: Parameters<Base["_onClickAction"]>): Promise<void> {
    const own = this.viewed && loadedTurnOrder(this.viewed)?.tracker.clicks?.[target.dataset.action];
    if (!own) await super._onClickAction(event, target);
    else if (event.button === 0) onClick.call(this, event, target);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.name.startsWith("system."))
        void this.viewed?.update({ [target.name]: target.value });
    });
  }

  /** Foundry looks in an update for a turn to scroll to, and throws if it is not that of the encounter in view. */
  protected override _onRender(...[context, options]: Parameters<Base["_onRender"]>): Promise<void> {
    return super._onRender(context, { ...options, renderContext: "", renderData: {} } as typeof options);
  }
}
