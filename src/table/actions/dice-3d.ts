// Dice So Nice animates the rolls in a message by itself. Any others have to be handed to it.
import type { Card } from "../cards/model.ts";

interface Dice3d {
  showForRoll(roll: object, user: User.Implementation, forEveryone: boolean): Promise<boolean>;
}

export const dice3d = () => ("dice3d" in game ? (game.dice3d as Dice3d | undefined) : undefined);

/** Animates a card's rolls that its message does not hold, if everyone may see them. */
export function animateRolls({ whisper, system }: Card, rolls: readonly string[], user: User.Implementation): void {
  if (whisper.length > 0 || system.concealed) return;
  for (const roll of rolls) void dice3d()?.showForRoll(Roll.fromJSON(roll), user, true);
}
