// The map's rules, each of which a GM can switch off.
import { SYSTEM } from "../system.ts";

export const MAP_RULES = [
  "areas",
  "zones",
  "auras",
  "light",
  "summons",
  "terrain",
  "traps",
  "pushes",
  "strikes",
  "cover",
  "hidden",
] as const;
export type MapRule = (typeof MAP_RULES)[number];

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "irontithe.mapRules": Partial<Record<MapRule, boolean>>;
  }
}

export function registerMapRules(): void {
  game.settings.register(SYSTEM, "mapRules", { scope: "world", config: false, type: Object, default: {} });
}

export const isMapRuleOn = (rule: MapRule): boolean => game.settings.get(SYSTEM, "mapRules")[rule] !== false;
