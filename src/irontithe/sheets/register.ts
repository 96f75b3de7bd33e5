import { warnIfRefused } from "../../table/i18n.ts";
import { actorAt } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { ITEM_MODELS } from "../models/register.ts";
import { CharacterSheet, CreatureSheet } from "./actor/sheets.ts";
import { IronTitheItemSheet } from "./item/sheet.ts";

/** An item that is dragged from a sheet onto a token is handed to that token's actor. */
function dropOnToken({ type, uuid = "", x, y }: { type?: string; uuid?: string; x: number; y: number }): boolean {
  const [holder = "", id = ""] = uuid.split(".Item.");
  const item = type === "Item" ? actorAt(holder)?.items.get(id) : undefined;
  const receiver = canvas.tokens?.placeables.findLast(
    (token) => token.visible && x >= token.x && x < token.x + token.w && y >= token.y && y < token.y + token.h,
  )?.actor;
  if (!item || !receiver || receiver === item.actor) return true;
  void warnIfRefused(async () => (await import("./actor/drops.ts")).receive(receiver, item));
  return false;
}

export function registerSheets(): void {
  Hooks.once("init", () => {
    for (const [type, sheet] of Object.entries({ character: CharacterSheet, creature: CreatureSheet })) {
      const options = { types: [type], makeDefault: true, label: `IRONTITHE.Sheet.Label.${type}` };
      foundry.documents.collections.Actors.registerSheet(SYSTEM, sheet, options);
    }
    const options = { types: Object.keys(ITEM_MODELS), makeDefault: true, label: "IRONTITHE.Item.Sheet" };
    foundry.documents.collections.Items.registerSheet(SYSTEM, IronTitheItemSheet, options);
  });
  Hooks.on("dropCanvasData", (_canvas, data) => dropOnToken(data));
}
