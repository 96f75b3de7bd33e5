import { defineJob } from "../relay/jobs.ts";
import { TableActorSheet } from "../sheets/actor-sheet.ts";
import { orderSchema } from "./order.ts";
import { OrderedEncounter } from "./ordered-encounter.ts";
import { TableTracker } from "./tracker/tracker.ts";
import { TableCombatant } from "./typed.ts";

class OrderModel extends foundry.abstract.TypeDataModel<ReturnType<typeof orderSchema>, Combat.Implementation> {
  static override defineSchema = orderSchema;
}

/** A token that joins while hidden makes a hidden combatant, which Foundry would leave hidden after the ambush. */
function revealWithToken(token: TokenDocument.Implementation, changed: { hidden?: unknown }, userId: string): void {
  if (changed.hidden !== false || userId !== game.user.id || !game.user.isGM) return;
  for (const combat of game.combats) {
    for (const member of combat.combatants) if (member.token === token) void member.update({ hidden: false });
  }
}

/** Foundry does not redraw the tracker for all that our rows show. */
function followActors(): void {
  const redraw = () => void (game.combats.size > 0 && ui.combat.render());
  for (const hook of ["updateActor", "deleteActor", "updateToken", "createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, redraw);
}

/** Some actions apply only in an encounter, which an actor joins without changing. */
function redrawSheets(): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof TableActorSheet) void app.render();
}

export function registerEncounters(): void {
  for (const name of ["move", "close"] as const)
    defineJob(`order.${name}`, async (...args) => (await import("./ordered-jobs.ts"))[name](...args));
  Hooks.once("init", () => {
    CONFIG.Combat.documentClass = OrderedEncounter;
    CONFIG.Combatant.documentClass = TableCombatant;
    Object.assign(CONFIG.Combat.dataModels, { base: OrderModel });
    CONFIG.ui.combat = TableTracker;
  });
  Hooks.once("ready", followActors);
  for (const hook of ["updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, redrawSheets);
  Hooks.on("updateToken", (token, changed, _options, userId) => {
    revealWithToken(token, changed, userId);
  });
}
