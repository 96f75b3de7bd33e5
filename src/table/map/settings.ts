// The map's rules, each of which a GM can switch off.
import { worldValue } from "../settings.ts";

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

export const mapRules = worldValue<Partial<Record<MapRule, boolean>>>("mapRules", {});

export const isMapRuleOn = (rule: MapRule): boolean => mapRules.get()[rule] !== false;
