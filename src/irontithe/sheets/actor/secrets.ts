// What an item's row shows and offers of its secrets.
import type { Command } from "../../../table/sheets/actor-sheet.ts";
import { SHEET_COMMANDS } from "../../../table/sheets/commands.ts";
import { type RowButton, rowButton } from "../../../table/sheets/rows.ts";
import { uuidOf } from "../../../table/subjects.ts";
import { askFor, requireCharacter, requireUnbound } from "../../actions/loot.ts";
import { askToAppraise } from "../../actions/appraising.ts";
import { secretMarks, secretOf } from "../../models/items/secret.ts";

/** The GM also reads the true name, and a curse that nobody has found. */
export function secretNote(item: Item.Implementation): string | undefined {
  const words = secretMarks(secretOf(item)).flatMap(({ id, text }) =>
    id === "unidentified" && game.user.isGM ? [text, item._source.name] : text,
  );
  return words.join(" · ") || undefined;
}

export const examineButton = ({ name }: Item.Implementation): RowButton =>
  rowButton("examine", "magnifying-glass", name, { viewer: true });

export function secretButtons(item: Item.Implementation): RowButton[] {
  if (!secretOf(item)?.unidentified || item.pack) return [];
  return [examineButton(item), ...(game.user.isGM ? [rowButton("identify", "eye", item.name)] : [])];
}

export const SECRET_COMMANDS: Record<string, Command> = {
  deleteItem(sheet, target, event) {
    const item = sheet.itemAt(target);
    if (item) requireUnbound(game.user, item);
    return SHEET_COMMANDS.deleteItem?.(sheet, target, event);
  },
  examine(sheet, target, event) {
    const { actor } = sheet;
    const examiner = actor.isOwner && actor.type === "character" ? actor : requireCharacter();
    return askToAppraise("examine", examiner, { holder: uuidOf(actor), item: sheet.itemAt(target)?.id }, event);
  },
  identify: (sheet, target) => askFor("identify", sheet.actor, { item: sheet.itemAt(target)?.id }),
};
