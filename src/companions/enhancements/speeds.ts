// The table's own dice for the speed classes. The GM edits them on any sheet, so that no menu shows a trace of them.
import { SYSTEM } from "../../table/system.ts";

const KEY = "enhancementsSpeeds";

type Changed = Partial<Record<string, string>>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "irontithe.enhancementsSpeeds": Changed;
  }
}

export const registerSpeeds = (): void =>
  game.settings.register(SYSTEM, KEY, { scope: "world", config: false, type: Object, default: {} });

export const changedSpeeds = (): Changed => game.settings.get(SYSTEM, KEY);

export const changeSpeed = (speed: string, dice: string) =>
  game.settings.set(SYSTEM, KEY, { ...changedSpeeds(), [speed]: dice });
