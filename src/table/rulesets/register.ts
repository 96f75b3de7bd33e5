// Registers a companion. Its types and sheets always exist, so that its actors open whole while it is switched off;
// the setting only decides whether menus and compendia offer it.
import { defineLazily } from "../actions/procedure.ts";
import { defineCallGroup } from "../api.ts";
import { actorFor, putOnHotbar, shortcutIn } from "../dialog/hotbar.ts";
import { heldKeys } from "../dialog/keys.ts";
import { defineTurnOrder } from "../encounters/turn-order.ts";
import { readText } from "../engine/input.ts";
import { warnIfRefused } from "../i18n.ts";
import { iconPath, SYSTEM } from "../system.ts";
import { defineStatuses } from "../tokens/statuses.ts";
import { type Companion, companions, isInUse } from "./ruleset.ts";
import { adjustByHand, gameOf } from "./loader.ts";
import { companionModelOf } from "./model.ts";
import { CompanionItemSheet, CompanionSheet } from "./sheets.ts";

function redrawPacks(): void {
  game.packs.initializeTree();
  void ui.compendium.render();
}

function hidePacks(): void {
  for (const pack of game.packs) {
    const companion = [...companions.values()].find(({ packs }) => pack.collection.startsWith(`${SYSTEM}.${packs}`));
    if (!companion) continue;
    const permitted = () => Reflect.get(Object.getPrototypeOf(pack) as object, "visible", pack) as boolean;
    Object.defineProperty(pack, "visible", { get: () => isInUse(companion) && permitted() });
  }
  game.packs.initializeTree();
}

/** Each class once, with the types of every companion. */
function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "IRONTITHE.Companion.sheet" };
  Actors.registerSheet(SYSTEM, CompanionSheet, { ...options, types: [...companions.keys()] });
  const types = [...companions.values()].flatMap(({ items }) => Object.keys(items));
  if (types.length > 0) Items.registerSheet(SYSTEM, CompanionItemSheet, { ...options, types });
}

function configure(companion: Companion): void {
  const { type, labels, actor, items, rolls, pools } = companion;
  Object.assign(CONFIG.Actor.dataModels, { [type]: actor });
  Object.assign(CONFIG.Item.dataModels, items);
  CONFIG.Actor.trackableAttributes[type] = { bar: pools, value: [] };
  CONFIG.Dice.rolls.push(...new Set(Object.values(rolls)));
  const setting = {
    name: `${labels}.name`,
    hint: `${labels}.hint`,
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: redrawPacks,
  };
  (game.settings as unknown as { register(scope: string, key: string, setting: object): void }).register(
    SYSTEM,
    type,
    setting,
  );
}

export function registerCompanion(companion: Companion): void {
  const { type, statuses, items } = companion;
  if (companions.size === 0) {
    Hooks.once("init", registerSheets);
    Hooks.once("setup", hidePacks);
  }
  companions.set(type, companion);
  defineLazily(type, () => gameOf(type));
  defineTurnOrder(type, { load: async () => (await import("./turns.ts")).orderFor(type) });
  defineStatuses(type, {
    actorTypes: [type],
    statuses,
    countsOf: (actor) => companionModelOf(actor)?.conditions ?? {},
    adjust: (actor, key, value, relative) => adjustByHand(actor, { key, value, relative }),
  });
  defineCallGroup(type, async (name, fields) => {
    const quick = name === "prompt" ? heldKeys() : undefined;
    const { askAbout, call } = await import("./calls.ts");
    if (name !== "prompt") return call(companion, name, fields);
    const { kind: _kind, ...given } = fields;
    return warnIfRefused(() =>
      askAbout(companion, readText(fields, "kind") ?? "", { ...given, actor: actorFor(given.actor) }, quick),
    );
  });
  Hooks.once("init", () => configure(companion));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const shortcut = shortcutIn(data);
    if (shortcut?.ruleset !== type) return true;
    const { kind, actor, what, name, img } = shortcut;
    void warnIfRefused(() => putOnHotbar({ name, img, call: `${type}.prompt`, fields: { kind, actor, what } }, slot));
    return false;
  });
  Hooks.on("preCreateItem", (item, { img }) => {
    const icon = items[item.type]?.icon;
    if (icon && !img) item.updateSource({ img: iconPath(icon) });
  });
}
