import { dropFallenTarget } from "./targets.ts";

export function registerTokenRules(): void {
  // Set before `init`, when the list of statuses keeps those of Foundry's that are still special.
  CONFIG.specialStatusEffects.BLIND = "blinded";
  Hooks.on("updateActor", dropFallenTarget);
}
