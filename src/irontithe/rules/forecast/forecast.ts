// Plays an encounter many times, and sums up how it went.
import type { Computation } from "../../../table/engine/odds.ts";
import type { Text } from "../../../table/engine/text.ts";
import type { Context } from "../context.ts";
import { isGone } from "../fighter.ts";
import { type Side, SIDES } from "../terms.ts";
import { isDown } from "../wounds/fallen.ts";
import { onPlainField, onRealMap } from "./field.ts";
import { fight } from "./fight.ts";
import type { Contender } from "../tactics/moves.ts";
import { openPlaybook, type Playbook, studySide } from "../tactics/playbook.ts";
import { type ForecastSetup, type Measurements, newMeasurements, trialsFor } from "../tactics/estimates.ts";
import { seededDie } from "../tactics/skirmish.ts";

/** Enough to give a chance to within about two points, nineteen times in twenty. */
export const FIGHTS = 2000;

export interface ForecastInput extends Record<Side, Contender[]>, Pick<Context, "house" | "skills"> {
  fights: number;
  seed: number;
  measured?: Measurements;
  /** The real map. Without it, or if a side has no `bodies`, they meet on a plain field. */
  site?: Parameters<typeof onRealMap>[1];
}

export type Difficulty = "easy" | "fair" | "hard" | "deadly" | "stalemate";

/** Every chance is from 0 to 1. */
export interface Forecast {
  fights: number;
  seed: number;
  verdict: Difficulty;
  /** It was fought on the real map. */
  mapped: boolean;
  win: number;
  draw: number;
  loss: number;
  /** The mean length, and the chance of each length, starting with 1 round. */
  rounds: number;
  lengths: number[];
  /** That anyone in the party collapses, and that anyone dies. */
  collapse: number;
  death: number;
  /** For several of one actor, the chances are each one's. */
  party: { name: string; count: number; collapse: number; death: number }[];
  /** What the rules refused to play. */
  skipped: { name: string; what: string; reason: Text }[];
}

/** The least chance to win for each verdict. */
const BARS = { easy: 0.95, fair: 0.85, hard: 0.5 };
/** A collapse this likely is not easy, and a death this likely is not fair. */
const LIKELY = 0.25;

export function verdictOf(chances: Pick<Forecast, "win" | "draw" | "collapse" | "death">): Difficulty {
  const { win, draw, collapse, death } = chances;
  if (draw > BARS.hard) return "stalemate";
  if (win >= BARS.easy && collapse < LIKELY) return "easy";
  if (win >= BARS.fair && death < LIKELY) return "fair";
  return win >= BARS.hard ? "hard" : "deadly";
}

const FATES = ["collapse", "death"] as const;

const divided = <K extends string>(totals: Record<K, number>, by: number) =>
  Object.fromEntries(Object.entries<number>(totals).map(([key, total]) => [key, total / by])) as Record<K, number>;

const TRIALS_IN_ALL = 10_000;

/** Studying one fighter takes about as long as this many fights. */
const STUDY = 10;

/** `progress` is told how much is done, from 0 to 1. */
export function* runForecast(encounter: ForecastInput, progress?: (done: number) => void): Computation<Forecast> {
  const { house, skills, fights, seed, measured = newMeasurements() } = encounter;
  const skipped = new Map<string, Forecast["skipped"][number]>();
  const stage: ForecastSetup = {
    house,
    skills,
    measured,
    trials: trialsFor(encounter.party.length * encounter.adversaries.length, TRIALS_IN_ALL),
    skip: ({ name }, what, reason) => skipped.set(JSON.stringify([name, what]), { name, what, reason }),
  };

  const books: Record<Side, Playbook[]> = { party: [], adversaries: [] };
  for (const side of SIDES) {
    for (const [place, entrant] of encounter[side].entries()) {
      books[side].push(openPlaybook(stage, entrant, side, `${side}.${place}`));
      yield;
    }
  }
  const everyone = [...books.party, ...books.adversaries];
  let done = 0;
  const advance = (work: number) => progress?.((done += work) / (everyone.length * STUDY + fights));
  yield* studySide(stage, books.party, books.adversaries, () => advance(STUDY));
  yield* studySide(stage, books.adversaries, books.party, () => advance(STUDY));

  const real = encounter.site && onRealMap(books, encounter.site);
  const places = real ?? onPlainField(books);
  const totals = { win: 0, draw: 0, loss: 0, collapse: 0, death: 0, rounds: 0 };
  const lengths: number[] = [];
  // What the party can summon has a playbook too, with a count of 0.
  const members = books.party.filter(({ entrant }) => entrant.count > 0);
  const fates = new Map(members.map((book) => [book, { collapse: 0, death: 0 }]));
  for (let played = 0; played < fights; played++) {
    const { outcome, rounds, party } = yield* fight(stage, places, seededDie(seed, played));
    totals[outcome]++;
    totals.rounds += rounds;
    lengths[rounds - 1] = (lengths[rounds - 1] ?? 0) + 1;
    const fallen = party.filter(({ collapsed, fighter }) => collapsed || isDown(fighter));
    const befell = { collapse: fallen, death: fallen.filter(({ fighter }) => isGone(fighter)) };
    for (const what of FATES) {
      if (befell[what].length > 0) totals[what]++;
      for (const { book } of befell[what]) {
        const fate = fates.get(book);
        if (fate) fate[what]++;
      }
    }
    advance(1);
    yield;
  }

  const means = divided(totals, fights);
  return {
    fights,
    seed,
    verdict: verdictOf(means),
    mapped: real !== undefined,
    ...means,
    lengths: Array.from(lengths, (count: number | undefined) => (count ?? 0) / fights),
    party: [...fates].map(([{ fighter, entrant }, fate]) => ({
      name: fighter.name,
      count: entrant.count,
      ...divided(fate, fights * entrant.count),
    })),
    skipped: [...skipped.values()],
  };
}
