// How strong a creature is, and how many of a tier a party can take.
import { type Forecast, type Difficulty, verdictOf } from "../../src/irontithe/rules/forecast/forecast.ts";
import type { Arena, Listed } from "./arena.ts";

/** Parties are cut from the ring of archetypes at these places, so that each archetype serves about as often. */
const STARTS = [0, 2, 4];
const FIGHTS_EACH = 150;
const EVEN = 0.5;
/** The most that a forecast takes on one side. */
const MOST = 50;

type Chances = Pick<Forecast, "win" | "draw" | "collapse" | "death">;

/** The mean chances of parties of this size against `count` of each creature in turn. */
async function chancesOf(arena: Arena, size: number, creatures: readonly Listed[], count: number): Promise<Chances> {
  const { archetypes } = arena;
  const means = { win: 0, draw: 0, collapse: 0, death: 0 };
  const fights = Math.ceil(FIGHTS_EACH / Math.sqrt(creatures.length));
  for (const { uuid } of creatures) {
    for (const seed of STARTS) {
      const party = Array.from({ length: size }, (_, place) => archetypes[(seed + place) % archetypes.length] ?? "");
      const seen = await arena.forecast({ party, adversaries: [{ actor: uuid, count }], fights, seed });
      for (const key of Object.keys(means) as (keyof Chances)[])
        means[key] += seen[key] / (creatures.length * STARTS.length);
    }
  }
  return means;
}

/** How many characters win half their fights against `count` of it, read off between two whole parties. */
export async function evenParty(arena: Arena, creature: Listed, count: number, guess = 4): Promise<number> {
  const winAt = async (size: number) => (size === 0 ? 0 : (await chancesOf(arena, size, [creature], count)).win);
  let [size, win] = [guess, await winAt(guess)];
  const step = win < EVEN ? 1 : -1;
  while (size < MOST) {
    const next = await winAt(size + step);
    if (next < EVEN !== win < EVEN) return size + (step * (EVEN - win)) / (next - win);
    [size, win] = [size + step, next];
  }
  return Infinity;
}

/** The verdict on 1 of these creatures, on 2, and so on, up to the first that is deadly. */
export async function verdictsOn(arena: Arena, size: number, creatures: readonly Listed[]): Promise<Difficulty[]> {
  const verdicts: Difficulty[] = [];
  while (verdicts.at(-1) !== "deadly" && verdicts.length < MOST)
    verdicts.push(verdictOf(await chancesOf(arena, size, creatures, verdicts.length + 1)));
  return verdicts;
}
