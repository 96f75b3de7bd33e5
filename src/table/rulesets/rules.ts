// The contract between a companion's rules and the table layer, which gives them cards, dialogs, macros and turns.
import type { Frozen, Procedure, Staging } from "../actions/procedure.ts";
import type { Control, RollForm } from "../dialog/form.ts";
import type { Fields } from "../engine/input.ts";
import type { Actors, EncounterParticipant } from "../engine/encounter.ts";
import type { Run } from "../engine/run.ts";
import type { State } from "../engine/state.ts";
import type { Text } from "../engine/text.ts";
import type { Command, Edit, TableActorSheet } from "../sheets/actor-sheet.ts";
import type { Figure, Section } from "../sheets/rows.ts";
import type { Subject } from "../subjects.ts";

export interface Plan<O> extends Pick<Frozen, "title" | "img" | "item" | "prose" | "wantsTarget"> {
  /** Plain JSON: all that the rule needs beside its participants. */
  order: O;
  /** Others who may take part. `othersNear` gives those in the actor's encounter, or else on its scene. */
  bystanders?: Subject[];
}

export interface GameAction<P extends EncounterParticipant = EncounterParticipant, O = unknown> extends Pick<
  Procedure,
  "quiet" | "terse" | "immediate" | "gmOnly"
> {
  /** Reads the documents. `options` holds the macro call's other fields, with each item as its id. */
  plan(staging: Staging & { actor: Subject }): Plan<O> | Promise<Plan<O>>;
  play(run: Run, actors: Actors<P>, order: O): boolean;
  /** What its dialog asks beside the modifiers' toggles, a one-off `bonus` and the visibility. */
  controls?(actor: Subject, options: Fields): Control[];
  odds?: RollForm["odds"];
  /** It has no roll of its own to bend, so with no controls and no dice it needs no dialog. */
  plain?: boolean;
  /** Only the GM sees its card, whoever rolls it. */
  blind?: boolean;
  /** It takes no notice of targets, always or with these options. */
  untargeted?: boolean | ((actor: Subject, options: Fields) => boolean);
}

export interface Turns<P extends EncounterParticipant = EncounterParticipant> {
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
  leave?(run: Run, participants: P[]): void;
  /** Its turn is passed over. */
  isOut(who: P): boolean;
  /** Its row in the tracker. Anyone sees `place`; `notes` are its secret. */
  row(who: P): { place: string | number; notes?: Text[] };
}

/** A big number at the top of a page. A click launches `use`, and in edit mode `path` is typed in below it. */
export interface Tile {
  key: string;
  name: string;
  value: string | number;
  /** A few letters beside the value. */
  note?: string;
  /** HTML. */
  tip?: string;
  use?: { kind: string; what: string };
  path?: string;
}

export interface Page {
  tiles?: Tile[];
  /** How many tiles stand in a row; by default up to eight. */
  tileCount?: number;
  /** A table of tiles, column by column. The first tile of each is its heading. */
  table?: Tile[][];
  /** Paths under `system` that are typed in, in edit mode. Their labels and choices come from the schema. */
  fields?: string[];
  /** A row's `use` names an action, which gets `use.what` as its option `what`. */
  sections: Section[];
  /** It has a search box, whose text is `sheet.search`. */
  searchable?: boolean;
}

export const TAB_IDS = ["actions", "skills", "powers", "gear", "notes"] as const;

export interface SheetPlan {
  /** The sidebar has the pools, conditions and effects by itself. */
  summary(sheet: TableActorSheet): {
    subtitle: string;
    stats: Figure[];
    sections: Section[];
    fate?: string;
    poolTips?: Record<string, string>;
  };
  /** The first must be `actions`. Notes are added. */
  tabs: { id: (typeof TAB_IDS)[number]; label: string; page(sheet: TableActorSheet): Page | Promise<Page> }[];
  commands?: Record<string, Command>;
  edits?: Record<string, Edit>;
  /** By default a dropped item of this ruleset is simply copied. */
  receive?(sheet: TableActorSheet, item: Item.Implementation): Promise<unknown>;
}

export interface Game<P extends EncounterParticipant = EncounterParticipant> {
  /** What only this ruleset knows of an actor, as plain JSON. */
  traitsOf(actor: Actor.Implementation): Omit<P, keyof EncounterParticipant>;
  /** Each is also a macro call. */
  actions: Record<string, GameAction<P>>;
  /** Further macro calls. */
  calls?: Record<string, (fields: Fields) => unknown>;
  /** A pool or a condition changed by hand. By default it is only shifted. */
  adjust?(run: Run, who: P, group: "pools" | "stacks", key: string, delta: number): void;
  /** After a condition has been gained by hand. That posts no card, so any reaction to it needs an action of its own. */
  afflicted?(subject: Subject, condition: string): Promise<unknown>;
  /** Before a card is played again. By default the first pool is refreshed, and all pools and counters of one who may still answer. */
  refresh?(frozen: P, live: State, answering: boolean): void;
  turns: Turns<P>;
  sheet: SheetPlan;
  /** Its dialogs offer Advantage and Disadvantage, as the options `advantage` and `disadvantage`. */
  edges?: boolean;
}

/** Lets each action keep its own type of order. */
export const gameAction = <P extends EncounterParticipant, O>(action: GameAction<P, O>): GameAction<P> => action;
