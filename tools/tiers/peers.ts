// Whether the archetypes are peers: each takes the fourth place in the same parties, against the same Hard encounters.
import type { Arena, Fight } from "./arena.ts";

/** A party has the archetypes at these places after its first in the ring. The last is the one who is swapped. */
const LINE_UPS = [
  [0, 3, 7, 5],
  [0, 2, 6, 1],
];
const FIGHTS_EACH = 60;

export interface Contest {
  companions: number[];
  adversaries: Fight["adversaries"];
}

/** One for each line-up and archetype, so that each is a companion equally often. */
export async function contestsFor(arena: Arena, ring: readonly string[]): Promise<Contest[]> {
  const contests: Contest[] = [];
  for (const lineUp of LINE_UPS) {
    for (const first of ring.keys()) {
      const places = lineUp.map((place) => (first + place) % ring.length);
      const party = places.map((place) => ring[place] ?? "");
      contests.push({ companions: places.slice(0, -1), adversaries: await arena.hardFor(party, contests.length) });
    }
  }
  return contests;
}

/** The mean chance to win with this archetype as the fourth. */
export async function winWith(arena: Arena, ring: readonly string[], fourth: string, contests: readonly Contest[]) {
  let total = 0;
  for (const [seed, { companions, adversaries }] of contests.entries()) {
    const party = [...companions.map((place) => ring[place] ?? ""), fourth];
    total += (await arena.forecast({ party, adversaries, fights: FIGHTS_EACH, seed })).win;
  }
  return total / contests.length;
}
