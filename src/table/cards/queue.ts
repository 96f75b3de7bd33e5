// An action queues while an earlier card still waits on one of its targets.
import { allCards, type Card, isTrusted } from "./model.ts";

/** A player's roll that no GM can see. */
export const isUnwitnessed = (author: User.Implementation | null, whisper: readonly (string | null)[]): boolean =>
  author?.isGM !== true && whisper.length > 0 && !whisper.some((id) => game.users.get(id ?? "")?.isGM);

/** The earliest card that holds up the one of this id. */
export function blockerOf(id: string, targets: readonly string[]): Card | undefined {
  for (const card of allCards()) {
    if (card.id === id) break;
    const blocks = card.system.awaits.some((uuid) => targets.includes(uuid));
    if (blocks && isTrusted(card) && !isUnwitnessed(card.author, card.whisper)) return card;
  }
  return undefined;
}
