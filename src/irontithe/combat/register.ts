import { defineLazily } from "../../table/actions/handlers.ts";
import { defineCalls } from "../../table/api.ts";
import { encounterFields } from "../../table/encounters/model.ts";
import { battlefieldSchema } from "../models/membership.ts";
import { dropFallenTarget } from "../tokens/targets.ts";
import { registerDisease } from "./disease.ts";
import { startEncounter } from "./start.ts";

export function registerCombat(): void {
  // Set before `init`, when the list of statuses keeps those of Foundry's that are still special.
  CONFIG.specialStatusEffects.BLIND = "blinded";
  Hooks.on("updateActor", dropFallenTarget);
  encounterFields.push(battlefieldSchema);
  const planner = () => import("./planner/call.ts");
  defineCalls({ startEncounter, playTurn: async (fields) => (await planner()).playTurn(fields) });
  defineLazily("irontithe.playTurn", async () => (await planner()).definePlayTurn());
  Hooks.once("init", registerDisease);
}
