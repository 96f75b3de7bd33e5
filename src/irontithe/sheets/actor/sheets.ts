import { type SheetContent, sheetPart, sheetParts, TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { actorTemplate, INSETS } from "./templates.ts";

const TABS = ["actions", "skills", "magic", "gear", "notes"] as const;

abstract class FighterSheet extends TableActorSheet {
  protected async loadContent(): Promise<SheetContent> {
    return (await import("./content.ts")).CONTENT;
  }
}

export class CharacterSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = { classes: ["character"], position: { width: 820, height: 680 } };
  static override PARTS: Parts = sheetParts(TABS, Object.values(INSETS));
  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "actions" } };
}

export class CreatureSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = { classes: ["creature"], position: { width: 760, height: 620 } };
  static override PARTS: Parts = {
    ...sheetParts([], Object.values(INSETS)),
    block: sheetPart("block", actorTemplate("block")),
  };
}
