import type { SettingConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { SYSTEM } from "./system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "irontithe.waitForGm": boolean;
    "irontithe.floats": boolean;
    /** The Stretches of engine/time.ts, as JSON. */
    "irontithe.timeSpent": string;
  }
}

export function registerTableSettings(): void {
  game.settings.register(SYSTEM, "timeSpent", { scope: "world", config: false, type: String, default: "[]" });
  game.settings.register(SYSTEM, "waitForGm", {
    name: "IRONTITHE.Setting.waitForGm.name",
    hint: "IRONTITHE.Setting.waitForGm.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM, "floats", {
    name: "IRONTITHE.Setting.floats.name",
    hint: "IRONTITHE.Setting.floats.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}

/** The names of the settings that are on or off. */
export type SwitchName = {
  [K in keyof SettingConfig]: K extends `irontithe.${infer Name}`
    ? SettingConfig[K] extends boolean
      ? Name
      : never
    : never;
}[keyof SettingConfig];

export const resultsWaitForGm = (): boolean => game.settings.get(SYSTEM, "waitForGm");
