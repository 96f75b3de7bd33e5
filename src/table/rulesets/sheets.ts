// The windows of every companion's actors and items. What they show loads when one first opens.
import { actorModelOf } from "../actor-model.ts";
import { warnIfRefused } from "../i18n.ts";
import { type SheetContent, sheetPart, sheetParts, TableActorSheet } from "../sheets/actor-sheet.ts";
import type { Parts } from "../apps/bases.ts";
import { type InputElement, resetControl, saveControl } from "../sheets/controls.ts";
import { TableItemSheet } from "../sheets/item-sheet.ts";
import { TAB_IDS } from "./sheet-plan.ts";

export class SharedActorSheet extends TableActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["companion"], position: { width: 820, height: 680 } };
  static override PARTS: Parts = sheetParts(TAB_IDS);
  static override TABS = { primary: { tabs: TAB_IDS.map((id) => ({ id })), initial: "actions" } };

  protected async loadContent(): Promise<SheetContent> {
    return (await import("./sheet-content.ts")).contentFor(actorModelOf(this.actor)?.ruleset ?? "");
  }
}

type Base = TableItemSheet;

export class SharedItemSheet extends TableItemSheet {
  static override PARTS: Parts = { body: sheetPart("item") };

  protected override async _prepareContext(
    ...args: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const { itemView } = await import("./schema-views.ts");
    return Object.assign(await super._prepareContext(...args), await itemView(this.item, this.isEditable));
  }

  protected override _onChangeForm(...[config, event]: Parameters<Base["_onChangeForm"]>): void {
    super._onChangeForm(config, event);
    const control = event.target as InputElement;
    const path = control.getAttribute("name");
    if (path && this.isEditable)
      void warnIfRefused(() => saveControl(this.item, path, control).then(() => true)).then(
        (saved) => saved ?? resetControl(control),
      );
  }
}
