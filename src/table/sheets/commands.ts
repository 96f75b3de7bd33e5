// What the buttons do that every ruleset's actor sheet has.
import { actorModelOf } from "../actor-model.ts";
import { confirm } from "../dialog/confirm.ts";
import { localize } from "../i18n.ts";
import type { Command, TableActorSheet } from "./actor-sheet.ts";
import { write } from "./controls.ts";
import { EFFECT_COMMANDS } from "./effects.ts";

async function deleteItem(sheet: TableActorSheet, target: HTMLElement): Promise<void> {
  const item = sheet.itemAt(target);
  if (!item) return;
  const question = localize("IRONTITHE.Sheet.Delete.question", { item: item.name, name: sheet.actor.name });
  if (await confirm("IRONTITHE.Sheet.Delete.title", question)) await sheet.actor.items.get(item.id ?? "")?.delete();
}

export const openItem = (item: Item.Implementation | undefined) =>
  (item?.sheet as foundry.applications.api.ApplicationV2 | null | undefined)?.render({ force: true });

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
    const key = target.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
    if (!sheet.expanded.delete(key)) sheet.expanded.add(key);
    return sheet.render();
  },
  openItem: (sheet, target) => openItem(sheet.itemAt(target)),
  deleteItem,
  async createItem({ actor }, { dataset: { what = "" } }) {
    const data = { type: what, name: localize(`TYPES.Item.${what}`) } as Item.CreateData;
    await openItem((await actor.createEmbeddedDocuments("Item", [data]))[0]);
  },
  openPack: (_sheet, { dataset: { what = "" } }) => game.packs.get(what)?.render(true),
  reveal: ({ actor }) => game.user.isGM && write(actor, { "system.revealed": actorModelOf(actor)?.statsHidden }),
};
