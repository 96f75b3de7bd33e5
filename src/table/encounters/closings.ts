// An encounter is closed after it has been deleted, when nothing of it is left. So its closing is noted in a setting
// first, and whoever takes over finishes any that is still there.
import { SYSTEM } from "../system.ts";
import type { Entrant } from "./model.ts";

export type Closing = Record<"combat" | "ruleset", string> & { roster: Entrant[] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "irontithe.closings": Closing[];
  }
}

export function registerClosings(): void {
  game.settings.register(SYSTEM, "closings", { scope: "world", config: false, type: Array, default: [] });
}

const noted = () => game.settings.get(SYSTEM, "closings");

const mayNote = () => game.user.can("SETTINGS_MODIFY");

/** A module may have stopped the deletion after it was noted. One who could not strike a closing off would repeat it. */
export const dueClosings = (): Closing[] => noted().filter(({ combat }) => mayNote() && !game.combats.has(combat));

/** Without a closing, it strikes the encounter's off. */
export async function noteClosing(combat: string, closing?: Closing): Promise<void> {
  const others = noted().filter((one) => one.combat !== combat);
  if (mayNote() && (closing ?? others.length < noted().length))
    await game.settings.set(SYSTEM, "closings", closing ? [...others, closing] : others);
}
