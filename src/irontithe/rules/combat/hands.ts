// What fits in two hands. Only what is in hand attacks or shields.

export interface Handful {
  /** The item's id. */
  id: string;
  hands: number;
  shield?: boolean;
  /** A curse keeps it in hand. */
  bound?: boolean;
}

const HANDS = 2;

const freeHands = (held: readonly Handful[]): number => held.reduce((free, { hands }) => free - hands, HANDS);

const priorityOf = ({ bound, shield }: Handful) => (bound ? 2 : Number(shield ?? false));

/** What stays in hand beside `first`. A cursed thing is kept first, and a shield before another weapon. */
export function heldWith<H extends Handful>(first: H, others: readonly H[]): H[] {
  const held = [first];
  for (const other of others.toSorted((a, b) => priorityOf(b) - priorityOf(a))) {
    const isSecondShield = other.shield === true && held.some(({ shield }) => shield);
    if (other.id !== first.id && other.hands <= freeHands(held) && !isSecondShield) held.push(other);
  }
  return held;
}

/** Whether taking this up would mean putting down something cursed. */
export function isHinderedByCurse(taken: Handful, held: readonly Handful[]): boolean {
  const kept = heldWith(taken, held);
  return held.some((one) => one.bound && one.id !== taken.id && !kept.includes(one));
}
