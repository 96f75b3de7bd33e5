// Fills the shared sheet from a ruleset's SheetPlan.
import { Refusal } from "../engine/text.ts";
import { localizeLabel } from "../i18n.ts";
import type { SheetContent, TableActorSheet } from "../sheets/actor-sheet.ts";
import { effectSections } from "../sheets/effects.ts";
import { barsOf, conditionsOf, headerOf } from "../sheets/frame.ts";
import { notesOf } from "../sheets/notes.ts";
import { effectsShownOn } from "../tokens/statuses.ts";
import { ACTOR_COMMANDS, ACTOR_EDITS } from "./commands.ts";
import { copyItem } from "./items.ts";
import { rulesOf } from "./loader.ts";
import { type PooledModel, pooledModelOf } from "./pooled-model.ts";
import { type Ruleset, rulesetOf, rulesets } from "./ruleset.ts";
import { fieldView } from "./schema-views.ts";
import type { Page, SheetPlan, Tile } from "./sheet-plan.ts";

function sidebarView(sheet: TableActorSheet, { statuses }: Ruleset, summary: ReturnType<SheetPlan["summary"]>) {
  const model = pooledModelOf(sheet.actor) as PooledModel;
  const state = model.state();
  const conditions = statuses.map(({ id, label, stacking, derived }) => ({
    key: id,
    name: localizeLabel(label),
    stacks: model.conditions[id] ?? 0,
    stacking,
    derived,
  }));
  return {
    ...summary,
    img: sheet.actor.img,
    bars: barsOf(model.gauges, summary.poolTips),
    sections: [...effectSections(sheet), ...summary.sections],
    ...conditionsOf(sheet, conditions),
    effects: effectsShownOn(sheet.actor).map((shown) => {
      const { note, binding } = state.effects.find(({ id }) => id === shown.id) ?? {};
      return { ...shown, binding: binding && !game.user.isGM, note: note && localizeLabel(note) };
    }),
  };
}

function pageView(
  { actor, editing, search }: TableActorSheet,
  { tiles, table, fields = [], ...page }: Page,
  first: boolean,
) {
  const paths = first && game.user.isGM ? ["foe", ...fields] : fields;
  const tileView = (tile: Tile) => {
    const typed = tile.path ? fieldView(actor, tile.path) : undefined;
    return { ...tile, base: typed?.value, text: typed?.text };
  };
  return {
    ...page,
    search,
    tileCount: page.tileCount ?? (tiles && Math.min(8, tiles.length)),
    tiles: tiles?.map(tileView),
    table: table?.map((column) => ({ name: column[0]?.name, tiles: column.map(tileView) })),
    fields: editing && paths.map((path) => fieldView(actor, path)),
  };
}

export async function contentFor(type: string): Promise<SheetContent> {
  const [{ sheet: plan }, ruleset] = [await rulesOf(type), rulesets.get(type) as Ruleset];
  if (!plan) throw new Error(`${type} has no sheet plan.`);
  const tabs = [...plan.tabs, { id: "notes", label: "IRONTITHE.Sheet.Tab.notes" }];
  return {
    async views(sheet) {
      const { actor } = sheet;
      const { foe, revealed } = pooledModelOf(actor) ?? {};
      const tab = sheet.tabGroups.primary ?? "actions";
      const summary = plan.summary(sheet);
      const page = await plan.tabs.find(({ id }) => id === tab)?.page(sheet);
      const header = { ...headerOf(sheet, tabs, foe ? revealed : undefined), subtitle: summary.subtitle };
      const body = page ? pageView(sheet, page, tab === "actions") : { notes: await notesOf(sheet) };
      return { sidebar: sidebarView(sheet, ruleset, summary), header, [tab]: { tab, ...body } };
    },
    commands: { ...ACTOR_COMMANDS, ...plan.commands },
    edits: { ...ACTOR_EDITS, ...plan.edits },
    async receive(sheet, item) {
      if (!sheet.isEditable) return;
      if (rulesetOf("Item", item.type) !== ruleset)
        throw new Refusal("IRONTITHE.Ruleset.WrongRuleset", { name: item.name });
      await (plan.receive ? plan.receive(sheet, item) : copyItem(sheet.actor, item));
    },
  };
}
