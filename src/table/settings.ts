import type { SettingConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { SYSTEM } from "./system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "irontithe.waitForGm": boolean;
    "irontithe.floats": boolean;
  }
}

/** Foundry's types know a setting only by a key that is declared in `SettingConfig`. */
interface AnySettings {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

/** A value that the world keeps, and that the settings page does not show. Call its `register` at `init`. */
export function worldValue<T extends object | string | number | boolean>(key: string, initial: T) {
  const settings = () => game.settings as AnySettings;
  const config = { scope: "world", config: false, type: initial.constructor, default: initial };
  return {
    register: () => settings().register(SYSTEM, key, config),
    get: () => settings().get(SYSTEM, key) as T,
    set: (value: T) => settings().set(SYSTEM, key, value),
  };
}

/** The Stretches of engine/time.ts, as JSON. */
export const timeSpent = worldValue<string>("timeSpent", "[]");

export function registerTableSettings(): void {
  timeSpent.register();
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
