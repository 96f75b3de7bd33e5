// Where an actor's tokens stand, as a kind of change. Its key is a token's UUID, and its value a Placing.
import type { FrozenField, Placing } from "../engine/geometry/field.ts";
import { bodyOf, isSpot, positionOf } from "../map/bodies.ts";
import { actorAt, lookUp } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import type { ChangeKind } from "./kind.ts";
import { receiptOn } from "./receipts.ts";

function tokenAt(actor: Actor.Implementation, uuid: string): TokenDocument.Implementation | undefined {
  const token = lookUp(uuid);
  return token instanceof TokenDocument && token.actor === actor ? token : undefined;
}

/** Foundry stores a token's corner in whole pixels. */
const isSame = (a: unknown, b: unknown) =>
  isSpot(a) && isSpot(b) ? Math.hypot(a.x - b.x, a.y - b.y, a.elevation - b.elevation) < 1 : a === b;

const placings = (changes: readonly { value?: unknown }[]) => changes.map(({ value }) => value as Placing);

export const PLACES: ChangeKind = {
  read(actor, id) {
    const token = tokenAt(actor, id);
    if (!token) return null;
    const { x, y, elevation } = bodyOf(token);
    return { x, y, elevation };
  },
  isSame,
  // A token that has moved on since the card began is not fetched back.
  isLate: (now, wanted, held) =>
    ![...placings(wanted).map(({ from }) => from), ...placings(held)].some((spot) => isSame(spot, now)),
  plan({ actor, id, value, wanted }) {
    const token = tokenAt(actor, id);
    if (!token || !isSpot(value) || isSame(value, bodyOf(token))) return undefined;
    const legs = placings(wanted);
    const way = legs.flatMap((leg) => (leg.quiet ? [] : [leg.from, ...(leg.via ?? []), leg]));
    // `displace` costs no movement and ignores walls. `readMove` takes the real way from the options.
    const felt = legs.flatMap(({ planned }) => planned?.felt ?? []);
    const options: object = { [SYSTEM]: { way, planned: legs.every(({ planned }) => planned), felt } };
    return { write: () => token.move({ ...positionOf(token, value), action: "displace" }, options) };
  },
};

/** Puts the tokens that a card has moved back where it found them, in a frozen map. One that has moved on stays. */
export function rewindPlaces({ standing }: FrozenField, card: string): void {
  for (const one of standing) {
    const actor = actorAt(one.who);
    const { postings = [] } = (actor && receiptOn(actor, card)) ?? {};
    const legs = placings(
      postings.filter(({ group, key, lapsed }) => group === "places" && key === one.token && !lapsed),
    );
    if (legs[0] && isSame(legs.at(-1), one)) Object.assign(one, legs[0].from);
  }
}
