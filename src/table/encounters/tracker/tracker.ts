// The sidebar's tracker. It draws an ordered encounter; a ruleset whose fights run otherwise extends it.
import { localize, warnIfRefused } from "../../i18n.ts";
import { SYSTEM, templatePath } from "../../system.ts";
import { orderedBy, orderOf } from "../order.ts";
import { CLICKS, type Clicks, dataAbove } from "./clicks.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Base = foundry.applications.sidebar.tabs.CombatTracker;
type Options = Parameters<Base["render"]>[1];

/** Milliseconds of quiet before a redraw. A change of turn updates every actor, and each update asks for one. */
const REDRAW_DELAY = 30;

const part = (name: string) => templatePath(`table/tracker/${name}`);

/** `insets` are the templates that a subclass's views name. */
export const trackerParts = (insets: string[] = []) => ({
  header: { template: part("header"), templates: insets },
  tracker: { template: part("body"), templates: [part("row"), part("button"), ...insets], scrollable: [""] },
  footer: { template: part("footer"), templates: [part("button")] },
});

/** A window's actions for these clicks, each on the encounter in view. */
export function actionsFor(clicks: Clicks) {
  function onClick(this: TableTracker, event: PointerEvent, target: HTMLElement): void {
    const combat = this.viewed;
    const click = clicks[target.dataset.action ?? ""];
    if (combat) void warnIfRefused(() => click?.({ combat, event, target, stepNow: () => this.stepOf(combat) }));
  }
  return Object.fromEntries(Object.keys(clicks).map((name) => [name, onClick]));
}

/** The id of the row whose GM's tools are open, in the sidebar and its popout alike. */
let openTools: string | undefined;

function showTools(this: TableTracker, _event: PointerEvent, target: HTMLElement): void {
  const id = dataAbove(target, "combatant-id");
  openTools = openTools === id ? undefined : id;
  void this.render();
}

export class TableTracker extends CombatTracker {
  static override DEFAULT_OPTIONS: typeof CombatTracker.DEFAULT_OPTIONS = {
    classes: [SYSTEM, "table-tracker"],
    actions: { ...actionsFor(CLICKS), showTools },
  };

  static override PARTS = trackerParts();

  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: ((drawn: Promise<this>) => void)[] = [];

  stepOf(combat: Combat.Implementation): number {
    return orderOf(combat).step;
  }

  /** The data of the header and the footer. */
  protected async controlsOf(combat: Combat.Implementation): Promise<object> {
    return (await import("./view.ts")).orderedControls(combat);
  }

  protected async bodyOf(combat: Combat.Implementation, tools?: string): Promise<object> {
    return (await import("./view.ts")).orderedRows(combat, orderedBy(combat) ?? "", tools);
  }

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
    const controls = viewed ? await this.controlsOf(viewed) : { title: localize("IRONTITHE.Tracker.none") };
    Object.assign(args[0], controls, { encounters: encounters.length > 1 ? encounters : [] });
    return prepared;
  }

  protected override async _prepareTrackerContext(
    ...[context]: Parameters<Base["_prepareTrackerContext"]>
  ): Promise<void> {
    if (this.viewed) Object.assign(context, await this.bodyOf(this.viewed, openTools));
  }

  /** Foundry looks in an update for a turn to scroll to, and throws if it is not that of the encounter in view. */
  protected override _onRender(...[context, options]: Parameters<Base["_onRender"]>): Promise<void> {
    return super._onRender(context, { ...options, renderContext: "", renderData: {} } as typeof options);
  }
}
