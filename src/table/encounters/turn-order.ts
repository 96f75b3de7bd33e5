// What differs between rulesets in how an encounter runs. `bySides` and `oneByOne` each make a TurnOrder.
import { encounterModelOf, type Entrant, rulesetOfEncounter, type Turn } from "./model.ts";

export interface TrackerClick {
  combat: Combat.Implementation;
  event: PointerEvent;
  target: HTMLElement;
  redraw: () => void;
}

/** By `data-action`. */
export type TrackerClicks = Partial<Record<string, (click: TrackerClick) => unknown>>;

export interface TrackerView {
  /** The paths of templates that the tracker includes: `header`, `body`, and each row's `state` and `marks`. */
  insets?: Record<string, string>;
  clicks?: TrackerClicks;
  /** The data of the header and the footer, with the `title` of the turn in view. */
  controls(combat: Combat.Implementation): object;
  /** `tools` is the id of the row whose GM's tools are open. */
  body(combat: Combat.Implementation, tools?: string): object | Promise<object>;
}

/** Whatever plays a card here does so under an id from `cardId`, so it can be run again. */
export interface TurnOrder {
  /** Gives newcomers their initiative or their opening AP. */
  admit(combat: Combat.Implementation, id: string, newcomers: Entrant[]): Promise<unknown>;
  /** Ends the latest turn and starts the next, which it gives. It calls `admit` before that one starts. */
  passTurn(combat: Combat.Implementation, admit: () => Promise<void>): Promise<Turn>;
  /** The turn that would follow the latest, as things stand. */
  upNext(combat: Combat.Implementation): Turn;
  /** The initiative card has changed. */
  followInitiative?(combat: Combat.Implementation): Promise<void>;
  /** The turn in view is one that was started before. Running it twice changes nothing, so it needs no fixed id. */
  revisit?(combat: Combat.Implementation): Promise<void>;
  close(id: string, roster: Entrant[]): Promise<unknown>;
  /** Players cannot end the turn until this one is marked done. */
  isAwaited?(combatant: Combatant.Implementation): boolean;
  tracker: TrackerView;
}

/** What a ruleset gives at world start. */
export interface TurnOrderSource {
  load(): Promise<TurnOrder>;
  /** Only in a fight of sides. */
  sideOf?(combatant: Combatant.Implementation): string;
}

const sources = new Map<string, TurnOrderSource>();
const loaded = new Map<string, TurnOrder>();

export function defineTurnOrder(ruleset: string, source: TurnOrderSource): void {
  sources.set(ruleset, source);
}

export const hasSides = (combat: Combat.Implementation): boolean =>
  sources.get(rulesetOfEncounter(combat))?.sideOf !== undefined;

export const sideIn = (combat: Combat.Implementation, combatant: Combatant.Implementation): string | undefined =>
  sources.get(rulesetOfEncounter(combat))?.sideOf?.(combatant);

/** What a turn's `acting` is when this combatant has it. */
export const actsAs = (combat: Combat.Implementation, combatant: Combatant.Implementation): string | null =>
  sideIn(combat, combatant) ?? combatant.id;

/** Those who have the turn in view. */
export const actingCombatants = (combat: Combat.Implementation): Combatant.Implementation[] =>
  combat.combatants.filter((one) => actsAs(combat, one) === encounterModelOf(combat).acting);

export async function loadTurnOrder(ruleset: string): Promise<TurnOrder> {
  const order = loaded.get(ruleset) ?? (await sources.get(ruleset)?.load());
  if (!order) throw new Error(`There is no ruleset "${ruleset}".`);
  loaded.set(ruleset, order);
  return order;
}

export const turnOrderOf = (combat: Combat.Implementation): Promise<TurnOrder> =>
  loadTurnOrder(rulesetOfEncounter(combat));

/** For callers that cannot wait. It is there once the tracker has drawn the encounter. */
export const loadedTurnOrder = (combat: Combat.Implementation): TurnOrder | undefined =>
  loaded.get(rulesetOfEncounter(combat));
