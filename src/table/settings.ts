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
  registerSwitch("waitForGm", "IRONTITHE.Setting.waitForGm", { scope: "world", default: false });
  registerSwitch("floats", "IRONTITHE.Setting.floats", { scope: "client", default: true });
}

/** A box on the settings page. Its strings are `name` and `hint` under `labels`. */
export function registerSwitch(
  key: SwitchName,
  labels: string,
  terms: { scope: "world" | "user" | "client"; default: boolean; onChange?: () => void },
): void {
  game.settings.register(SYSTEM, key, {
    name: `${labels}.name`,
    hint: `${labels}.hint`,
    config: true,
    type: Boolean,
    ...terms,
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
