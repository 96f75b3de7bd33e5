// Everything that the screen takes from the rest of the sandbox.
import { game, ui as hostUi } from "../globals.ts";
import type { ApplicationV2 } from "./api/application.ts";
import type { Hotbar } from "./hotbar.ts";
import type { ChatLog } from "./sidebar/chat.ts";
import type { CombatTracker } from "./sidebar/combat-tracker.ts";
import type { DocumentDirectory } from "./sidebar/directory.ts";
import type { Sidebar } from "./sidebar/sidebar.ts";
import type { Notifications } from "./ux/notifications.ts";

export { CONST } from "../../common/constants.ts";
export * from "../../common/utils.ts";
export { DataField } from "../data/field.ts";
export * as fields from "../data/fields.ts";
export { isV14 } from "../data/operators.ts";
export { Roll } from "../dice/roll.ts";
export type { WorldCollection } from "../documents/collections.ts";
export type { CompendiumCollection } from "../documents/compendium.ts";
export type { ClientDocument } from "../documents/document.ts";
export * as documents from "../documents/index.ts";
export { type MoveRequest, routeOf } from "../documents/movement.ts";
export * as paths from "../documents/paths.ts";
export { isOnLevel, type Light } from "../documents/placeables.ts";
export type { Shape } from "../documents/shapes.ts";
export { fromUuid } from "../documents/uuid.ts";
export { CONFIG, foundry, game, screen, track } from "../globals.ts";
export { Hooks } from "../hooks.ts";
export type { SettingConfig } from "../settings.ts";
export { strict } from "../strict.ts";
export { cleanHTML } from "./clean-html.ts";

interface Interface extends Record<"actors" | "items" | "scenes" | "journal" | "tables" | "macros", DocumentDirectory> {
  notifications: Notifications;
  sidebar: Sidebar;
  chat: ChatLog;
  combat: CombatTracker;
  hotbar: Hotbar;
  activeWindow: ApplicationV2 | null;
}

export const ui = hostUi as unknown as Interface;

export const localize = (key: string) => game.i18n.localize(key);
