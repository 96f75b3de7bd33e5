// What a ruleset without sheets of its own shows in the shared actor sheet.
import type { Command, Edit, TableActorSheet } from "../sheets/actor-sheet.ts";
import type { Figure, Section } from "../sheets/rows.ts";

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

/** Actions that are listed together. Its rows are worked out only when they are wanted. */
export interface ActionGroup {
  id: string;
  title: string;
  page(): Page | Promise<Page>;
}

export interface Listing {
  /** The action bar keeps the first in view, and gives each of the others a tab. */
  groups(sheet: TableActorSheet): Promise<ActionGroup[]>;
  /** What the bar shows of a turn: a pool that is drawn as pips, and any further figures. */
  turn?(
    actor: Actor.Implementation,
    combatant?: Combatant.Implementation,
  ): { points: { pool: string; label: string; pips: { full: boolean }[] }; figures: Figure[] };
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
  /**
   * The action bar's first tabs: by each one's language key, the ids of its sections. `skills` stands for that whole
   * page, and `tiles` for all tiles. Any other section gets a tab under its own title.
   */
  barTabs?: Record<string, string[]>;
  commands?: Record<string, Command>;
  edits?: Record<string, Edit>;
  /** By default a dropped item of this ruleset is simply copied. */
  receive?(sheet: TableActorSheet, item: Item.Implementation): Promise<unknown>;
}
