// An encounter is closed after it has been deleted, when nothing of it is left. So its closing is noted in a setting
// first, and whoever takes over finishes any that is still there.
import { worldValue } from "../settings.ts";
import type { Entrant } from "./model.ts";

export type Closing = Record<"combat" | "ruleset", string> & { roster: Entrant[] };

export const closings = worldValue<Closing[]>("closings", []);

const mayNote = () => game.user.can("SETTINGS_MODIFY");

/** A module may have stopped the deletion after it was noted. One who could not strike a closing off would repeat it. */
export const dueClosings = (): Closing[] =>
  closings.get().filter(({ combat }) => mayNote() && !game.combats.has(combat));

/** Without a closing, it strikes the encounter's off. */
export async function noteClosing(combat: string, closing?: Closing): Promise<void> {
  const others = closings.get().filter((one) => one.combat !== combat);
  if (mayNote() && (closing ?? others.length < closings.get().length))
    await closings.set(closing ? [...others, closing] : others);
}
