import Handlebars from "handlebars";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin.ts";
import { canvas } from "./canvas/canvas.ts";
import { activateBoard } from "./canvas/interaction.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { TokenHUD } from "./canvas/token-hud.ts";
import { Token } from "./canvas/token.ts";
import { closest, isTyping } from "./dom.ts";
import * as pickers from "./elements/pickers.ts";
import { ProseMirrorElement } from "./elements/prose-mirror.ts";
import {
  CONFIG,
  DataField,
  escapeHTML,
  foundry,
  game,
  isPlainObject,
  messageOf,
  screen,
  strict,
  ui,
  type Data,
} from "./host.ts";
import { Hotbar, registerHotbarKeys } from "./hotbar.ts";
import { onKeyDown } from "./keys.ts";
import { drawPage } from "./page.ts";
import { followDocuments } from "./refresh.ts";
import { ActorSheetV2, ItemSheetV2 } from "./sheets/actor-sheet.ts";
import { registerCoreSheets } from "./sheets/core-sheets.ts";
import { DocumentSheetV2 } from "./sheets/document-sheet.ts";
import { registerSheet, sheetFor, unregisterSheet } from "./sheets/registry.ts";
import { ChatLog, followMessages } from "./sidebar/chat.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Compendium, CompendiumDirectory } from "./sidebar/compendium.ts";
import * as directories from "./sidebar/directory.ts";
import { ChatPopout, renderMessage } from "./sidebar/message.ts";
import { Settings, SettingsConfig } from "./sidebar/settings.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { AbstractSidebarTab } from "./sidebar/tab.ts";
import { fieldGroup, fieldInput } from "./templates/field-inputs.ts";
import { registerHelpers } from "./templates/helpers.ts";
import * as inputs from "./templates/inputs.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates/load.ts";
import { applyTheme } from "./theme.ts";
import { ContextMenu, dismissMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { Notifications } from "./ux/notifications.ts";
import { activateContentLinks, EnrichedContentElement, enrichers, TextEditor } from "./ux/text-editor.ts";
import { TooltipManager } from "./ux/tooltip.ts";

const ELEMENTS = {
  "prose-mirror": ProseMirrorElement,
  "file-picker": pickers.TextPickerElement,
  "color-picker": class extends pickers.TextPickerElement {},
  "range-picker": pickers.RangePickerElement,
  "string-tags": pickers.StringTagsElement,
  "multi-select": pickers.MultiSelectElement,
  "multi-checkbox": pickers.MultiCheckboxElement,
  "enriched-content": EnrichedContentElement,
};

const SIDEBAR_TABS = {
  chat: ChatLog,
  combat: CombatTracker,
  actors: directories.ActorDirectory,
  items: directories.ItemDirectory,
  scenes: directories.SceneDirectory,
  journal: directories.JournalDirectory,
  tables: directories.RollTableDirectory,
  macros: directories.MacroDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
};

const tooltip = new TooltipManager();

/** Makes a tree of plain objects throw on unknown members at every level. */
function namespace(name: string, members: Data): Data {
  const entries = Object.entries(members).map(([key, member]) => [
    key,
    isPlainObject(member) ? namespace(`${name}.${key}`, member) : member,
  ]);
  return strict(Object.fromEntries(entries) as Data, name);
}

function installNamespaces() {
  const { createCheckboxInput, createFormGroup, createNumberInput, createSelectInput, createTextInput } = inputs;
  foundry.applications = namespace("foundry.applications", {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: { registerSheet, unregisterSheet } },
    fields: { createCheckboxInput, createFormGroup, createNumberInput, createSelectInput, createTextInput },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    hud: { TokenHUD },
    settings: { SettingsConfig },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: {
      AbstractSidebarTab,
      apps: { ChatPopout, Compendium },
      tabs: Object.fromEntries(Object.values(SIDEBAR_TABS).map((tab) => [tab.name, tab])),
    },
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor: { ...TextEditor, implementation: TextEditor } },
  });
  foundry.canvas = namespace("foundry.canvas", { placeables: { Token, tokens: { TokenRuler } } });
  Object.assign(globalThis, { Handlebars, canvas: strictCanvas() });
}

/** The canvas keeps private state, so its methods are bound to it and not to the proxy. */
function strictCanvas() {
  const bound = new Proxy(canvas, {
    get(target, key) {
      const member: unknown = Reflect.get(target, key);
      return typeof member === "function" ? (member.bind(target) as unknown) : member;
    },
  });
  return strict(bound, "canvas");
}

/** Adds what a system may touch while its module loads and at `init`. */
export function installApplications() {
  installNamespaces();
  registerHelpers();
  registerCoreSheets();
  registerHotbarKeys();
  game.settings.register("core", "scrollingStatusText", { scope: "world", type: Boolean, default: true });
  for (const [tag, element] of Object.entries(ELEMENTS)) customElements.define(tag, element);
  Object.assign(DataField.prototype, {
    toInput(this: DataField, config: inputs.InputConfig = {}) {
      return fieldInput(this, config);
    },
    toFormGroup(this: DataField, group?: inputs.GroupConfig, input?: inputs.InputConfig) {
      return fieldGroup(this, group, input);
    },
  });
  Object.assign(CONFIG, {
    ui: strict({ ...SIDEBAR_TABS }, "CONFIG.ui"),
    TextEditor: strict({ enrichers }, "CONFIG.TextEditor"),
  });
  Object.assign(CONFIG.Token, { hudClass: TokenHUD, rulerClass: TokenRuler, objectClass: Token });
  Object.assign(ui, { notifications: new Notifications(), activeWindow: null });
  Object.assign(game, { tooltip });
  Object.assign(screen, {
    askToCreate: directories.askToCreate,
    sheetFor,
    registerSheet,
    unregisterSheet,
    renderMessage,
    renderTemplate,
    confirm: DialogV2.confirm.bind(DialogV2),
    controlledTokens: () => canvas.tokens.controlled,
    tokenObject: (token) => (canvas.scene?.tokens.get(token.id) === token ? canvas.tokens.add(token) : null),
    viewScene(scene) {
      canvas.draw(scene);
      return Promise.resolve();
    },
  } satisfies typeof screen);
}

function listenToPage() {
  window.addEventListener("keydown", onKeyDown);
  document.addEventListener("pointerdown", (event) => {
    if (!closest(event, "#context-menu")) dismissMenu();
  });
  document.addEventListener("contextmenu", (event) => {
    if (!isTyping(event)) event.preventDefault();
  });
  // A macro that does not await a call fails only here.
  window.addEventListener("unhandledrejection", ({ reason }) => {
    ui.notifications.error(escapeHTML(messageOf(reason)));
  });
  tooltip.activateEventListeners();
  activateContentLinks();
  activateBoard();
}

/** Draws the page, between `setup` and `ready`. */
export async function startInterface() {
  const classes = Object.entries(CONFIG.ui as typeof SIDEBAR_TABS);
  const tabs = new Map<string, AbstractSidebarTab>(classes.map(([name, Tab]) => [name, new Tab()]));
  Object.assign(ui, Object.fromEntries(tabs), { hotbar: new Hotbar() });
  if (!game.user.isGM) tabs.delete("scenes");
  ui.sidebar = new Sidebar(tabs);

  applyTheme();
  drawPage(ui.sidebar.element);
  document.body.append(ui.notifications.element);
  listenToPage();
  canvas.draw(game.scenes.viewed ?? game.scenes.active ?? null);
  canvas.tokens.followTargets();
  followDocuments();
  await loadTemplates(["templates/generic/icon-button.hbs"]);
  await Promise.all([...tabs.values(), ui.hotbar].map((app) => app.render({ force: true })));
  followMessages(ui.chat);
  ui.sidebar.changeTab("chat");
}
