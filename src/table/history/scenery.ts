// The state of a trap and of a door, as kinds of change. The actor who met the trap or opened the door keeps the entry.
import { lookUp } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import type { ChangeKind } from "./kind.ts";

/** How many of the cards that changed a thing can still change it back. */
const KEPT_CARDS = 20;
const CARDS = `flags.${SYSTEM}.cards`;

interface Scenery {
  update(changes: object): Promise<unknown>;
}

function sceneryKind(isIt: (found: unknown) => found is Scenery, path: string): ChangeKind {
  const stored = (uuid: string, key: string): unknown => {
    const thing = lookUp(uuid);
    return isIt(thing) ? foundry.utils.getProperty(thing, key) : undefined;
  };
  return {
    read: (_actor, id) => stored(id, path) ?? null,
    plan({ id, value, card, wanted }) {
      const [thing, noted]: unknown[] = [lookUp(id), stored(id, CARDS)];
      const cards: unknown[] = Array.isArray(noted) ? noted : [];
      // A player can edit their actor's history, so a door or a trap is changed back only for a card that it lists.
      const isKnown = wanted.length > 0 || cards.includes(card);
      if (!isIt(thing) || !isKnown || value === stored(id, path)) return undefined;
      const changes = foundry.utils.expandObject({ [path]: value, [CARDS]: [...cards, card].slice(-KEPT_CARDS) });
      return { write: () => thing.update(changes) };
    },
  };
}

export const TRAPS = sceneryKind((found): found is Scenery => found instanceof RegionBehavior, "system.state");
export const DOORS = sceneryKind((found): found is Scenery => found instanceof WallDocument, "ds");
