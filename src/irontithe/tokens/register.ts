import { AllowanceRuler } from "./ruler.ts";

export function registerTokenRules(): void {
  // Set before `init`, when the list of statuses keeps those of Foundry's that are still special.
  CONFIG.specialStatusEffects.BLIND = "blinded";
  Hooks.once("init", () => {
    CONFIG.Token.rulerClass = AllowanceRuler;
  });
}
