// What fits in two hands. Only what is in hand attacks or shields.

export interface Handful {
  /** The item's id. */
  id: string;
  hands: number;
  shield?: boolean;
}

const HANDS = 2;

export const freeHands = (held: readonly Handful[]): number => held.reduce((free, { hands }) => free - hands, HANDS);

/** What stays in hand beside `first`. A shield is kept before another weapon. */
export function heldWith<H extends Handful>(first: H, others: readonly H[]): H[] {
  const held = [first];
  for (const other of others.toSorted((a, b) => Number(b.shield ?? false) - Number(a.shield ?? false))) {
    const isSecondShield = other.shield === true && held.some(({ shield }) => shield);
    if (other.id !== first.id && other.hands <= freeHands(held) && !isSecondShield) held.push(other);
  }
  return held;
}
