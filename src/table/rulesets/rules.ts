// The part of a ruleset that loads on first use: its actions, its order of turns and its sheet.
import type { Staging } from "../actions/handlers.ts";
import type { ActionPreview } from "../dialog/form.ts";
import type { Adjustment } from "../engine/changes.ts";
import type { Roles } from "../engine/encounter.ts";
import type { Consequences } from "../engine/fold.ts";
import type { Fields } from "../engine/input.ts";
import type { Run } from "../engine/run.ts";
import type { Participant } from "../engine/state.ts";
import type { Text } from "../engine/text.ts";
import type { QuickEffect } from "../engine/timers.ts";
import type { Subject } from "../subjects.ts";
import type { ActionDefinition, ActionPlan } from "./action.ts";
import type { Listing, SheetPlan } from "./sheet-plan.ts";

export interface Turns<P extends Participant = Participant> {
  /** Those who join an encounter roll their initiative here, and keep it in a counter. `participants` holds everyone in it. */
  join(run: Run, joining: P[], participants: P[]): void;
  /** Lowest first. */
  place(who: P): number;
  /** By default each acts once a round, in order. With `ticks` the lowest place always acts next. */
  ticks?: boolean;
  /** With `ticks`: the round that a place falls in. */
  roundAt?(place: number): number;
  startRound?(run: Run, participants: P[], round: number): void;
  startTurn?(run: Run, who: P, participants: P[]): void;
  /** With `ticks`, it must move on one who has done nothing. */
  endTurn?(run: Run, who: P, participants: P[]): void;
  /** The tracker has stepped to a turn that was started before. Whoever had it is `active`. */
  revisit?(run: Run, participants: P[]): void;
  leave?(run: Run, participants: P[]): void;
  /** Its turn is passed over. */
  isOut(who: P): boolean;
  /** Its row in the tracker. Anyone sees `place`; `notes` are its secret. */
  row(who: P): { place: string | number; notes?: Text[] };
}

export interface Enlisted<P extends Participant = Participant, S = unknown> {
  subjects: Subject[];
  /** In the order of `subjects`, with those who act first. */
  participants: P[];
  /** Plain JSON that joins every action's roles. */
  setting: S;
}

/** `P`, `S` and `N` are as in ActionDefinition. */
export interface Rules<P extends Participant = Participant, S = unknown, N = unknown> {
  /** What a user can do. Each is also a macro call. */
  actions: Record<string, ActionDefinition<P, unknown, S, N>>;
  /** Actions that only the system's own windows and buttons start. */
  events?: Record<string, ActionDefinition<P, unknown, S, N>>;
  /** The names of hotbar icons for rows that have no picture, by what the row uses or its kind of action. */
  icons?: Record<string, string>;
  /** Further macro calls. */
  calls?: Record<string, (fields: Fields) => unknown>;
  /** Awaited before any of its actions reads a document. */
  ready?(): Promise<unknown>;
  /** An actor as its rules see it. `origin` is the one who acts. */
  participantOf(subject: Subject, origin?: Subject): P;
  /** Replaces `participantOf` for an action, where participants depend on each other. */
  enlist?(staging: Staging, plan: ActionPlan<unknown> & N): Enlisted<P, S>;
  /** What follows from a change to a participant, such as falling at 0. The fold of its history plays it. */
  consequences(who: P): Consequences<P>;
  /** For fights in which one acts after another. A ruleset that has `sides` leaves it out. */
  turnOrder?: Turns<P>;
  sheet?: SheetPlan;
  /** In place of `sheet`, for a ruleset with its own sheets: how its sheets' rows are listed. */
  listing?(): Promise<Listing>;

  /** A pool or a condition changed by hand, where the ruleset has more to do than `changeByHand`. */
  adjust?(run: Run, roles: Roles<P> & S, change: Adjustment): void;
  quickEffects: {
    /** A language key for each statistic that the GM can change for some turns. Its rules read them with `bonusesTo`. */
    stats: Record<string, string>;
    /** For a ruleset without `turnOrder`, whose timers the table does not keep. */
    give?(this: void, run: Run, roles: Roles<P> & S, effect: QuickEffect): void;
  };
  /** Opens the GM's window for asking the selected tokens for a roll. */
  askForRoll?(): Promise<void>;
  /** An effect ended by hand. By default it is only dropped. */
  dismiss?(run: Run, roles: Roles<P> & S, id: string): void;
  /** After a condition has been gained by hand. That posts no card, so any reaction to it needs an action of its own. */
  afflicted?(subject: Subject, condition: string): Promise<unknown>;
  /** The `condition` that a macro names. By default it goes by its id or its label. */
  readCondition?(fields: Fields): string;

  /** Its dialogs offer Advantage and Disadvantage, as the options `advantage` and `disadvantage`. */
  edges?: boolean;
  /** The words behind one of a dialog's toggles. */
  explain?(actor: Subject, id: string): string | undefined;
  /** The price that a dialog shows. By default it is what the action takes from each pool. */
  costs?(preview: ActionPreview): Text[];
}
