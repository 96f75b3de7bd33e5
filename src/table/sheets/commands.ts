// What the buttons do that every ruleset's actor sheet has.
import { actorModelOf } from "../actor-model.ts";
import { dataAbove } from "../html.ts";
import { localize } from "../i18n.ts";
import { openSheet } from "../openers.ts";
import type { Command } from "./actor-sheet.ts";
import { addItem, write } from "./controls.ts";
import { deleteIfSure, EFFECT_COMMANDS } from "./effects.ts";

/** The second half of a double click would fall on whatever has moved under the pointer. */
export const singleClick =
  (command: Command): Command =>
  (sheet, target, event) =>
    (event as MouseEvent).detail < 2 && command(sheet, target, event);

/** What a click on a row's name or a tile launches. `narrowed` holds the field of a narrower use, if it is one. */
export function useAt(target: HTMLElement) {
  const { kind = "", what } = target.closest<HTMLElement>("[data-kind]")?.dataset ?? {};
  const { field } = target.dataset;
  return { kind, what, narrowed: field ? { field } : {} };
}

export const SHEET_COMMANDS: Record<string, Command> = {
  ...EFFECT_COMMANDS,
  toggleEditing(sheet) {
    sheet.editing = !sheet.editing;
    return sheet.render();
  },
  expand(sheet, target) {
    const key = dataAbove(target, "key");
    if (!sheet.expanded.delete(key)) sheet.expanded.add(key);
    return sheet.render();
  },
  openItem: (sheet, target) => openSheet(sheet.itemAt(target)),
  deleteItem: (sheet, target) => deleteIfSure("IRONTITHE.Sheet.Delete.title", () => sheet.itemAt(target)),
  createItem: async ({ actor }, { dataset: { what: type = "" } }) =>
    openSheet(await addItem(actor, { type, name: localize(`TYPES.Item.${type}`) })),
  openPack: (_sheet, { dataset: { what = "" } }) => game.packs.get(what)?.render(true),
  reveal: ({ actor }) => game.user.isGM && write(actor, { "system.revealed": actorModelOf(actor)?.statsHidden }),
};
