import { worldValue } from "../settings.ts";

/** The format that the whole world has been saved in. */
export const worldFormat = worldValue<number>("format", 0);

/** The pack that a migration has unlocked. It is noted first, so that the next run locks it again if this one is cut short. */
export const unlockedPack = worldValue<string>("unlockedPack", "");
