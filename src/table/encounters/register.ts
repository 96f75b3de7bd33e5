import { warnIfRefused } from "../i18n.ts";
import { isExecutor, onExecutorChange } from "../relay/election.ts";
import { defineJob, enqueue } from "../relay/jobs.ts";
import { TableActorSheet } from "../sheets/actor-sheet.ts";
import { closings, dueClosings } from "./closings.ts";
import { Encounter } from "./encounter.ts";
import { cardId } from "./events.ts";
import { CombatantModel, EncounterModel, encounterModelOf } from "./model.ts";
import { TableTracker } from "./tracker/tracker.ts";
import { TableCombatant } from "./base-type.ts";

function recoverEncounters(): void {
  const started = () => game.combats.filter((combat) => encounterModelOf(combat).ruleset !== "");
  if (!isExecutor() || started().length + dueClosings().length === 0) return;
  void warnIfRefused(() =>
    enqueue(async () => {
      const { close, recover } = await import("./jobs.ts");
      for (const closing of dueClosings()) await close(closing, game.user);
      for (const combat of started()) await recover(combat);
    }),
  );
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
  for (const name of ["move", "done", "close"] as const)
    defineJob(`encounter.${name}`, async (...args) => (await import("./jobs.ts"))[name](...args));
  Hooks.once("init", () => {
    closings.register();
    CONFIG.Combat.documentClass = Encounter;
    CONFIG.Combatant.documentClass = TableCombatant;
    Object.assign(CONFIG.Combat.dataModels, { base: EncounterModel });
    Object.assign(CONFIG.Combatant.dataModels, { base: CombatantModel });
    CONFIG.ui.combat = TableTracker;
  });
  Hooks.once("ready", followActors);
  onExecutorChange(recoverEncounters);
  Hooks.on("createCombatant", recoverEncounters);
  Hooks.on("updateChatMessage", ({ id }) => {
    if (game.combats.some((combat) => cardId(combat.id, "i") === id)) recoverEncounters();
  });
  for (const hook of ["updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, redrawSheets);
  Hooks.on("updateToken", (token, changed, _options, userId) => revealWithToken(token, changed, userId));
}
