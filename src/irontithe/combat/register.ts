import { defineCalls } from "../../table/api.ts";
import { encounterFields } from "../../table/encounters/model.ts";
import { defineTurnOrder } from "../../table/encounters/turn-order.ts";
import { SYSTEM } from "../../table/system.ts";
import { battlefieldSchema, sideOf } from "../models/membership.ts";
import { registerTokenRules } from "../tokens/register.ts";
import { registerDisease } from "./disease.ts";
import { startEncounter } from "./start.ts";

export function registerCombat(): void {
  registerTokenRules();
  defineTurnOrder(SYSTEM, { sideOf, load: async () => (await import("./turn-order.ts")).turnOrder });
  encounterFields.push(battlefieldSchema);
  defineCalls({ startEncounter });
  Hooks.once("init", registerDisease);
}
