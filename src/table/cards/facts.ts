// The live facts that cards were drawn from. After the world changes, only the cards whose facts changed are redrawn.

interface Fact {
  read: () => boolean;
  value: boolean;
  cards: Set<string>;
}

const facts = new Map<string, Fact>();

/** Reads a fact, and remembers that a card depends on it. */
export function readFact(card: string, key: string, read: () => boolean): boolean {
  const value = read();
  const known = facts.get(key);
  // Other cards may have been drawn from the old value, so it stays until they are found stale.
  const fact = { read, value: known?.value ?? value, cards: known?.cards ?? new Set<string>() };
  facts.set(key, fact);
  fact.cards.add(card);
  return value;
}

/** Call before a card is drawn afresh, and when it is gone. */
export function forgetFacts(card: string): void {
  for (const [key, { cards }] of facts) if (cards.delete(card) && cards.size === 0) facts.delete(key);
}

/** The cards that were drawn from a fact that no longer holds. */
export function staleCards(): Set<string> {
  const stale = new Set<string>();
  for (const [key, { read, value, cards }] of facts) {
    if (read() === value) continue;
    facts.delete(key);
    for (const card of cards) stale.add(card);
  }
  return stale;
}
