// The `state` of a trap's region behaviour, as a kind of change. The actor who met the trap keeps the entry.
import { lookUp } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import type { ChangeKind } from "./kind.ts";

/** How many of the cards that changed a trap can still change it back. */
const KEPT_CARDS = 20;

function stored(uuid: string, path: string): unknown {
  const behavior = lookUp(uuid);
  return behavior instanceof RegionBehavior ? foundry.utils.getProperty(behavior, path) : undefined;
}

export const TRAPS: ChangeKind = {
  read: (_actor, id) => stored(id, "system.state") ?? null,
  plan({ id, value, card, wanted }) {
    const [behavior, noted] = [lookUp(id), stored(id, `flags.${SYSTEM}.cards`)];
    const cards: unknown[] = Array.isArray(noted) ? noted : [];
    // A trap is not the actor's, whose owner can edit its history. So only a card that the trap knows can be undone.
    const isKnown = wanted.length > 0 || cards.includes(card);
    if (!(behavior instanceof RegionBehavior) || !isKnown || value === stored(id, "system.state")) return undefined;
    const changes: object = {
      system: { state: value },
      flags: { [SYSTEM]: { cards: [...cards, card].slice(-KEPT_CARDS) } },
    };
    return { write: () => behavior.update(changes) };
  },
};
