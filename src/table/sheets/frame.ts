// The data of templates/table/sheets/sidebar.hbs and header.hbs that every ruleset gives alike.
import type { Gauge } from "../actor-model.ts";
import { localize } from "../i18n.ts";
import { shownOn } from "../tokens/statuses.ts";
import type { TableActorSheet } from "./actor-sheet.ts";
import { byName } from "./rows.ts";

interface Condition {
  key: string;
  name: string;
  stacks: number;
  stacking?: boolean;
  derived?: boolean;
}

/** The key under which the list of conditions to add is open. */
const PICKER = "conditions";

/** A pool that holds nothing when full has no bar. `tips` are HTML, by pool. */
export const barsOf = (pools: readonly Gauge[], tips: Partial<Record<string, string>> = {}): object[] =>
  pools.flatMap((pool) =>
    pool.max > 0
      ? { ...pool, label: localize(pool.label), tip: tips[pool.key], share: Math.round((100 * pool.value) / pool.max) }
      : [],
  );

/** Those that the actor has, and while the picker is open those that can be added. */
export const conditionsOf = ({ actor, playable, expanded }: TableActorSheet, all: readonly Condition[]) => ({
  conditions: all
    .filter(({ stacks }) => stacks > 0)
    .map((one) => ({ ...one, term: shownOn(actor).find(({ id }) => id === one.key)?.term })),
  picker:
    playable && expanded.has(PICKER) && all.filter(({ stacks, derived }) => stacks === 0 && !derived).sort(byName),
});

export function closePicker(sheet: TableActorSheet): void {
  if (sheet.expanded.delete(PICKER)) void sheet.render();
}

/** `revealed` is left out for an actor that keeps no secrets. Each tab's label is a language key. */
export const headerOf = (
  sheet: TableActorSheet,
  tabs: readonly { id: string; label: string }[],
  revealed?: boolean,
) => ({
  name: sheet.actor.name,
  reveal: revealed !== undefined && game.user.isGM && sheet.isEditable && String(revealed),
  tabs: tabs.map(({ id, label }) => ({
    id,
    label: localize(label),
    active: id === (sheet.tabGroups.primary ?? "actions"),
  })),
});
