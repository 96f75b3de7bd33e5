// How strong a creature is.
import type { Arena, Listed } from "./arena.ts";

/** Parties are cut from the ring of archetypes at these places, so that each archetype serves equally often. */
const STARTS = [0, 2, 4, 6, 8];
const FIGHTS_EACH = 60;
const EVEN = 0.5;
/** The most that a forecast takes on one side. */
const MOST = 50;

/** The mean chance of parties of this size to win against `count` of a creature. */
export async function winOf(arena: Arena, size: number, { uuid }: Listed, count: number): Promise<number> {
  const { archetypes } = arena;
  let total = 0;
  for (const seed of STARTS) {
    const party = Array.from({ length: size }, (_, place) => archetypes[(seed + place) % archetypes.length] ?? "");
    total += (await arena.forecast({ party, adversaries: [{ actor: uuid, count }], fights: FIGHTS_EACH, seed })).win;
  }
  return total / STARTS.length;
}

/** How many characters win half their fights against `count` of it, read off between two whole parties. */
export async function evenParty(arena: Arena, creature: Listed, count: number, guess = 4): Promise<number> {
  const winAt = async (size: number) => (size === 0 ? 0 : await winOf(arena, size, creature, count));
  let [size, win] = [guess, await winAt(guess)];
  const step = win < EVEN ? 1 : -1;
  while (size < MOST) {
    const next = await winAt(size + step);
    if (next < EVEN !== win < EVEN) return size + (step * (EVEN - win)) / (next - win);
    [size, win] = [size + step, next];
  }
  return Infinity;
}
