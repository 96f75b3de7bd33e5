import { defineCalls } from "../../table/api.ts";
import { encounterFields } from "../../table/encounters/model.ts";
import { battlefieldSchema } from "../models/membership.ts";
import { registerTokenRules } from "../tokens/register.ts";
import { registerDisease } from "./disease.ts";
import { startEncounter } from "./start.ts";

export function registerCombat(): void {
  registerTokenRules();
  encounterFields.push(battlefieldSchema);
  defineCalls({ startEncounter });
  Hooks.once("init", registerDisease);
}
