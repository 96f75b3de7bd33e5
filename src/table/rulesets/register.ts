// Registers a ruleset. An optional one's types and sheets always exist, so that its actors open whole while it is off;
// its setting only decides whether menus and compendia offer it.
import { defineLazily } from "../actions/handlers.ts";
import { defineCallGroup, defineCalls } from "../api.ts";
import { poolLabels } from "../cost-label.ts";
import { shortcutIn } from "../dialog/hotbar.ts";
import { heldKeys } from "../dialog/keys.ts";
import { defineTurnOrder } from "../encounters/turn-order.ts";
import { type Fields, isFields } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { localizeError, warnIfRefused } from "../i18n.ts";
import { registerSwitch, type SwitchName } from "../settings.ts";
import { isItem, subjectOf, subjectsIn } from "../subjects.ts";
import { iconPath, SYSTEM } from "../system.ts";
import { defineStatuses } from "../tokens/statuses.ts";
import { adjustByHand } from "./adjust.ts";
import { rulesOf } from "./loader.ts";
import { rulesetModelOf } from "./model.ts";
import { isInUse, type Ruleset, rulesetOf, rulesets } from "./ruleset.ts";
import { SharedItemSheet, SharedActorSheet } from "./sheets.ts";

function redrawPacks(): void {
  game.packs.initializeTree();
  void ui.compendium.render();
}

function hidePacks(): void {
  for (const pack of game.packs) {
    const ruleset = [...rulesets.values()].find(
      ({ packs }) => packs && pack.collection.startsWith(`${SYSTEM}.${packs}`),
    );
    if (!ruleset) continue;
    const permitted = () => Reflect.get(Object.getPrototypeOf(pack) as object, "visible", pack) as boolean;
    Object.defineProperty(pack, "visible", { get: () => isInUse(ruleset) && permitted() });
  }
  game.packs.initializeTree();
}

/** Each class once, with the types of every ruleset that has no sheets of its own. */
function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const sharing = [...rulesets.values()].filter(({ ownSheets }) => !ownSheets);
  const typesOf = (models: "actors" | "items") => sharing.flatMap((ruleset) => Object.keys(ruleset[models]));
  const options = { makeDefault: true, label: "IRONTITHE.Ruleset.sheet" };
  Actors.registerSheet(SYSTEM, SharedActorSheet, { ...options, types: typesOf("actors") });
  Items.registerSheet(SYSTEM, SharedItemSheet, { ...options, types: typesOf("items") });
}

/** Returns false, as the hook wants, for a drop that it takes. */
function dropOnHotbar(data: unknown, slot: number): boolean {
  const { type, uuid }: Fields = isFields(data) ? data : {};
  const item: unknown = type === "Item" && typeof uuid === "string" && fromUuidSync(uuid, { strict: false });
  const shortcut = shortcutIn(data) ?? (isItem(item) ? rulesetOf("Item", item.type)?.shortcutTo?.(item) : undefined);
  const ruleset = rulesets.get(shortcut?.ruleset ?? "");
  if (!shortcut || !ruleset) return true;
  void warnIfRefused(async () => (await import("./calls.ts")).addMacro(ruleset, shortcut, slot));
  return false;
}

function hookAllRulesets(): void {
  defineCalls({
    listActions: async (fields) =>
      (await import("./listing.ts")).listActions(subjectOf(fields.actor), subjectsIn(fields, "targets")),
  });
  Hooks.once("init", registerSheets);
  Hooks.once("setup", hidePacks);
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropOnHotbar(data, slot));
  Hooks.on("preCreateItem", (item, { img }) => {
    const icon = rulesetOf("Item", item.type)?.items[item.type]?.icon;
    if (icon && !img) item.updateSource({ img: iconPath(icon) });
  });
}

function configure({ id, packs, labels, actors, items, rolls, pools }: Ruleset): void {
  Object.assign(CONFIG.Actor.dataModels, actors);
  Object.assign(CONFIG.Item.dataModels, items);
  for (const type of Object.keys(actors)) CONFIG.Actor.trackableAttributes[type] = { bar: [...pools], value: [] };
  CONFIG.Dice.rolls.push(...new Set(Object.values(rolls).flatMap((roll) => roll ?? [])));
  if (packs === undefined) return;
  for (const type of Object.keys(actors)) poolLabels.set(type, `${labels}.Pool`);
  registerSwitch(id as SwitchName, labels, { scope: "world", default: false, onChange: redrawPacks });
}

function registerCalls(ruleset: Ruleset): void {
  const call = async (name: string, fields: Fields) => {
    // The keys may be up again by the time that the code has loaded.
    const quick = name === "prompt" ? heldKeys() : undefined;
    const calls = await import("./calls.ts");
    return name === "prompt" ? calls.prompt(ruleset, fields, quick) : calls.call(ruleset, name, fields);
  };
  if (!ruleset.rootCalls) defineCallGroup(ruleset.id, call);
  for (const name of ruleset.rootCalls ?? []) defineCalls({ [name]: (fields: Fields) => call(name, fields) });
}

export function registerRuleset(ruleset: Ruleset): void {
  const { id, actors, statuses } = ruleset;
  if (rulesets.size === 0) hookAllRulesets();
  rulesets.set(id, ruleset);
  defineLazily(id, () => rulesOf(id));
  defineTurnOrder(id, {
    sideOf: ruleset.sides?.sideOf,
    load: async () =>
      ruleset.sides
        ? (await import("../encounters/sides.ts")).bySides(id, await ruleset.sides.load())
        : (await import("./turns.ts")).turnOrderFor(id, await rulesOf(id)),
  });
  defineStatuses(id, {
    actorTypes: Object.keys(actors),
    statuses,
    countsOf: (actor) => rulesetModelOf(actor)?.statusCounts ?? {},
    async adjust(actor, key, value, relative) {
      const refusal = statuses.find((status) => status.id === key)?.refusal;
      if (refusal) throw localizeError(new Refusal(refusal));
      await adjustByHand(actor, { key, value, relative });
    },
  });
  registerCalls(ruleset);
  Hooks.once("init", () => configure(ruleset));
}
