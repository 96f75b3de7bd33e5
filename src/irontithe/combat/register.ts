import { defineLazily } from "../../table/actions/handlers.ts";
import { defineCalls } from "../../table/api.ts";
import { encounterFields } from "../../table/encounters/model.ts";
import { battlefieldSchema } from "../models/membership.ts";
import { registerTokenRules } from "../tokens/register.ts";
import { registerDisease } from "./disease.ts";
import { startEncounter } from "./start.ts";

export function registerCombat(): void {
  registerTokenRules();
  encounterFields.push(battlefieldSchema);
  const planner = () => import("./planner/call.ts");
  defineCalls({ startEncounter, playTurn: async (fields) => (await planner()).playTurn(fields) });
  defineLazily("irontithe.playTurn", async () => (await planner()).definePlayTurn());
  Hooks.once("init", registerDisease);
}
