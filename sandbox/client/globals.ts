// Foundry's global objects, empty until boot.ts and ui/index.ts fill them. Importing this module has no other effect.
import type { Collection, Data } from "../common/utils.ts";
import type { Manifest } from "../common/protocol.ts";
import type { Config } from "./config.ts";
import type { CompendiumPacks } from "./documents/compendium.ts";
import type { Actors, CombatEncounters, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import type { ClientDocument } from "./documents/document.ts";
import type * as documents from "./documents/index.ts";
import type { Localization } from "./i18n.ts";
import type { ClientKeybindings, KeyboardManager } from "./keyboard.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameSocket } from "./socket.ts";
import { strict } from "./strict.ts";
import type { GameTime } from "./time.ts";

export interface Game {
  ready: boolean;
  release: { generation: number; build: number };
  version: string;
  system: Manifest;
  world: { id: string; title: string };
  modules: Collection<Data>;
  documentTypes: Record<string, string[]>;
  userId: string;
  /** Null until `setup`, when the world collections also appear. */
  user: documents.User;
  users: Users;
  actors: Actors;
  items: WorldCollection<documents.Item>;
  messages: WorldCollection<documents.ChatMessage>;
  combats: CombatEncounters;
  scenes: Scenes;
  macros: WorldCollection<documents.Macro>;
  folders: WorldCollection<documents.Folder>;
  journal: WorldCollection<documents.JournalEntry>;
  tables: WorldCollection<documents.RollTable>;
  collections: Collection<WorldCollection>;
  packs: CompendiumPacks;
  readonly combat: documents.Combat | null;
  settings: ClientSettings;
  i18n: Localization;
  keybindings: ClientKeybindings;
  keyboard: KeyboardManager;
  socket: GameSocket;
  time: GameTime;
  clipboard: { copyPlainText(text: string): Promise<void> };
}

/** What documents need of an application that shows them. */
export interface Renderable {
  render(options?: Data): unknown;
  close(options?: Data): unknown;
}

/** What documents need of a token on the canvas. */
export interface TokenObject {
  id: string;
  document: documents.TokenDocument;
}

/** How documents reach the screen. `installApplications` assigns these. */
export interface Screen {
  sheetFor(document: ClientDocument): Renderable | null;
  renderMessage(message: documents.ChatMessage, options: Data): Promise<HTMLElement>;
  renderTemplate(path: string, data: Data): Promise<string>;
  registerSheet(documentClass: typeof ClientDocument, scope: string, sheet: never, options?: Data): void;
  unregisterSheet(documentClass: typeof ClientDocument, scope: string, sheet: never, options?: Data): void;
  askToCreate(kind: typeof ClientDocument, data: Data, operation: Data, types?: string[]): Promise<unknown>;
  confirm(options: Data): Promise<unknown>;
  tokenObject(token: documents.TokenDocument): TokenObject | null;
  controlledTokens(): TokenObject[];
  /** Draws a scene; `game.scenes.viewed` has already changed. */
  viewScene(scene: documents.Scene | null): Promise<unknown>;
}

type Notify = (message: string, options?: Data) => unknown;

const WORLD = ["users", "actors", "items", "messages", "combats", "scenes", "macros", "folders", "journal", "tables"];

export const game = strict({} as Game, "game", ["dice3d", "packs", "collections", ...WORLD]);
export const CONFIG = strict({} as Config, "CONFIG");
export const screen = strict({} as Screen, "screen");
export const ui = strict<Data & { notifications?: Record<"info" | "warn" | "error", Notify> }>({}, "ui", [
  "notifications",
  "chat",
  "combat",
  "sidebar",
  "hotbar",
  "actors",
  "items",
  "compendium",
]);
export const foundry = strict<Data>({}, "foundry");

const pending = new Set<Promise<unknown>>();

/** Marks work such as a render as being in flight, so that a test's `table.settle()` waits for it. */
export function track<T>(work: Promise<T>): Promise<T> {
  const tracked = work.finally(() => pending.delete(tracked));
  pending.add(tracked);
  return tracked;
}

export const isBusy = (): boolean => pending.size > 0;
