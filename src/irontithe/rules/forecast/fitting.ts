// Finds, among ever stronger groups of foes, one that the forecast gives a wanted verdict by a clear margin.
import { type Forecast, verdictOf } from "./forecast.ts";

export const VERDICTS = ["easy", "fair", "hard", "deadly"] as const;
export type WantedVerdict = (typeof VERDICTS)[number];

type Chances = Pick<Forecast, "win" | "draw" | "collapse" | "death">;

/** A group is tried in a few fights, and if it looks right, proved in many. */
export const FIGHTS_TO = { try: 60, prove: 400 };
/** The verdict must hold with each chance moved by this many standard errors of the proof. */
const ERRORS = 3;
const MOST_TRIES = 8;
/** While only one side of the answer is known, the next group is this many times stronger or weaker. */
const STRIDE = 1.3;
/** An easy fight should have some risk in it, and a deadly one some hope. */
const LEAST = { collapse: 0.02, win: 0.1 };

/** -1 for foes that are not clearly strong enough, 1 for those that may be too strong, and 0 for a clear fit. */
export function missOf(chances: Chances, wanted: WantedVerdict): number {
  const gradeWith = (luck: number) => {
    const moved = (chance: number, way: number) =>
      chance + way * ERRORS * Math.sqrt(Math.max(0, chance * (1 - chance)) / FIGHTS_TO.prove);
    const { win, draw, collapse, death } = chances;
    const verdict = verdictOf({
      win: moved(win, luck),
      draw: moved(draw, -luck),
      collapse: moved(collapse, -luck),
      death: moved(death, -luck),
    });
    return verdict === "stalemate" ? Infinity : VERDICTS.indexOf(verdict);
  };
  const grade = VERDICTS.indexOf(wanted);
  return gradeWith(-1) > grade ? 1 : gradeWith(1) < grade ? -1 : 0;
}

function overshootOf({ win, collapse }: Chances, wanted: WantedVerdict): number {
  if (wanted === "easy") return collapse < LEAST.collapse ? -1 : 0;
  return Number(wanted === "deadly" && win < LEAST.win);
}

export function nearestFirst<G extends { might: number }>(groups: readonly G[], might: number): G[] {
  const gap = (one: G) => Math.abs(Math.log(one.might / might));
  return groups.toSorted((a, b) => gap(a) - gap(b));
}

export interface Fitting<G, F> {
  /** The might of the last group that was tried, which is near what the party can take. */
  might: number;
  found?: { group: G; forecast: F };
}

/** `guess` is the might to start from. `forecastOf` gives nothing once the search is called off. */
export async function fit<G extends { might: number }, F extends Chances>(
  groups: readonly G[],
  wanted: WantedVerdict,
  guess: number,
  forecastOf: (group: G, fights: number) => Promise<F | undefined>,
): Promise<Fitting<G, F>> {
  let [weak, strong, might] = [0, Infinity, guess];
  /** The best that has the verdict, but is a walkover or hopeless. */
  let spare: G | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [group] = nearestFirst(groups, might).filter((one) => one.might > weak && one.might < strong);
    if (!group) break;
    let way = 0;
    let forecast: F | undefined;
    for (const fights of [FIGHTS_TO.try, FIGHTS_TO.prove]) {
      forecast = await forecastOf(group, fights);
      if (!forecast) return { might };
      const miss = missOf(forecast, wanted);
      way = miss || overshootOf(forecast, wanted);
      if (way !== 0 && miss === 0) spare = group;
      if (way !== 0) break;
    }
    if (forecast && way === 0) return { might: group.might, found: { group, forecast } };
    if (way > 0) strong = group.might;
    else weak = group.might;
    might = weak === 0 ? strong / STRIDE : strong === Infinity ? weak * STRIDE : Math.sqrt(weak * strong);
  }
  const forecast = spare && (await forecastOf(spare, FIGHTS_TO.prove));
  return { might, found: spare && forecast && missOf(forecast, wanted) === 0 ? { group: spare, forecast } : undefined };
}
