// Exact odds, found by playing a rule once for every result that its dice can give. Nobody reacts.
import { sum } from "./lists.ts";
import type { Dice, Run } from "./run.ts";
import { Simulation } from "./simulation.ts";
import { type Change, fork, type Participant } from "./state.ts";

export interface OddsQuery {
  /** Plays the rule on fresh copies of its participants, and returns whether it succeeded. */
  play(run: Run): boolean;
  /** What a change adds to the amount whose mean is wanted. */
  measure?(change: Change): number;
  /**
   * Whether only the sum of this roll and its neighbours matters, as for damage, with a higher sum never giving less.
   * `open` is true from such a sum's first roll until its amount is reported.
   */
  isSummed?(dice: Dice, open: boolean): boolean;
}

export interface Odds {
  chance: number;
  mean: number;
}

/** A long calculation that yields between steps, so that a caller can spread the work over time. */
export type Computation<T> = Generator<void, T>;

interface Outcome {
  faces: number[];
  weight: number;
}

/** An exploding die is followed until what remains is less likely than this. */
const NEGLIGIBLE = 1e-9;

const series = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, at) => make(at));

function convolve(a: readonly number[], b: readonly number[]): number[] {
  const sums = series(a.length + b.length - 1, () => 0);
  a.forEach((first, i) => b.forEach((second, j) => (sums[i + j] = (sums[i + j] ?? 0) + first * second)));
  return sums;
}

function exploding({ sides, explode = 0 }: Dice): Outcome[] {
  const depth = Math.min(explode, Math.floor(Math.log(NEGLIGIBLE) / -Math.log(sides)));
  return series(depth + 1, (tops) => {
    const endings = tops === explode ? sides : sides - 1;
    // The longest run takes the weight of those that are cut off.
    const weight = sides ** -tops / (tops === depth ? endings : sides);
    return series(endings, (face) => ({ faces: [...series(tops, () => sides), face + 1], weight }));
  }).flat();
}

function kept({ count, sides, keep }: Dice): Outcome[] {
  return series(sides, (face) => {
    const within = keep === "high" ? face + 1 : sides - face;
    return {
      faces: series(count, () => face + 1),
      weight: (within / sides) ** count - ((within - 1) / sides) ** count,
    };
  });
}

function added({ count, sides }: Dice): Outcome[] {
  const weights = series(count, () => series(sides, () => 1 / sides)).reduce(convolve, [1]);
  const facesFor = (above: number) =>
    series(count, (die) => Math.max(1, Math.min(sides, 1 + above - die * (sides - 1))));
  return weights.map((weight, above) => ({ faces: facesFor(above), weight }));
}

const shapeOf = ({ count, sides, keep, explode = 0 }: Dice) => `${count}d${sides}${keep ?? ""}x${explode}`;
const known = new Map<string, Outcome[]>();

/** One set of faces for each distinct result, lowest first. */
function outcomesOf(dice: Dice): Outcome[] {
  const shape = shapeOf(dice);
  let outcomes = known.get(shape);
  if (!outcomes) known.set(shape, (outcomes = (dice.explode ? exploding : dice.keep ? kept : added)(dice)));
  return outcomes;
}

/**
 * One play. Each roll that branches takes the outcome that `path` names; sums are at their highest, but for `varied`.
 */
class Branch extends Simulation {
  weight = 1;
  total = 0;
  /** Two plays with the same trace have the same amounts for every fall of their summed dice. */
  trace = "";
  /** How many outcomes each branching roll had. */
  readonly widths: number[] = [];
  readonly sums: Outcome[][][] = [];
  readonly #trial: OddsQuery;
  readonly #path: readonly number[];
  readonly #varied: number;
  #above: number;
  #open = false;

  constructor(trial: OddsQuery, path: readonly number[], varied = -1, above = 0) {
    super((sides) => sides);
    [this.#trial, this.#path, this.#varied, this.#above] = [trial, path, varied, above];
  }

  override roll(_by: Participant, dice: Dice): readonly number[] {
    const outcomes = outcomesOf(dice);
    let place = outcomes.length - 1;
    if (this.#trial.isSummed?.(dice, this.#open)) {
      if (!this.#open) this.sums.push([]);
      this.#open = true;
      this.sums.at(-1)?.push(outcomes);
      if (this.#varied < 0) this.trace += `${shapeOf(dice)}+${dice.bonus} `;
      if (this.sums.length - 1 === this.#varied) this.#above -= place = Math.min(place, this.#above);
    } else {
      place = this.#path[this.widths.length] ?? 0;
      this.widths.push(outcomes.length);
      this.weight *= outcomes[place]?.weight ?? 0;
    }
    return outcomes[place]?.faces ?? [];
  }

  override slot(name: string): string {
    if (name === "amount") this.#open = false;
    return name;
  }

  override record(change: Change): void {
    const amount = this.#trial.measure?.(change) ?? 0;
    this.total += amount;
    if (amount !== 0 && this.#varied < 0) this.trace += `=${amount} `;
  }
}

/** The path after this one, depth first. */
function nextPath(path: readonly number[], widths: readonly number[]): number[] | undefined {
  const last = widths.findLastIndex((width, depth) => (path[depth] ?? 0) + 1 < width);
  return last < 0 ? undefined : series(last + 1, (depth) => (path[depth] ?? 0) + Number(depth === last));
}

/** The mean amount of one path over all the falls of its summed dice. Each sum adds its own amount to the total. */
function* meanAlong(trial: OddsQuery, path: readonly number[], { sums, total }: Branch): Computation<number> {
  let mean = total;
  for (const [varied, rolls] of total === 0 ? [] : sums.entries()) {
    const weights = rolls.map((outcomes) => outcomes.map(({ weight }) => weight)).reduce(convolve);
    for (const [above, weight] of weights.entries()) {
      const branch = new Branch(trial, path, varied, above);
      trial.play(branch);
      mean += weight * (branch.total - total);
      yield;
    }
  }
  return mean;
}

export function* computeOdds(trial: OddsQuery): Computation<Odds> {
  const odds = { chance: 0, mean: 0 };
  const means = new Map<string, number>();
  for (let path: number[] | undefined = []; path;) {
    const branch = new Branch(trial, path);
    if (trial.play(branch)) odds.chance += branch.weight;
    const mean = means.get(branch.trace) ?? (yield* meanAlong(trial, path, branch));
    means.set(branch.trace, mean);
    odds.mean += branch.weight * mean;
    path = nextPath(path, branch.widths);
    yield;
  }
  return odds;
}

/** How a ruleset's rule is measured. */
export interface OddsMeasure<P extends Participant = Participant> extends Pick<OddsQuery, "isSummed"> {
  /** What a change to the target, or with none to anyone, adds to the mean. `undo` puts back the pool that it changed. */
  measure?(change: Change, undo: () => void): number;
  /** Leaves out whoever and whatever cannot alter the result. The actor stays first. */
  simplify?(participants: P[], target?: string): P[];
  /** For targets who are struck in turn: the input of the next blow. Each blow then uses up what the actor spends on it. */
  nextInput?(input: unknown): unknown;
}

/** `rule` gets fresh copies of the participants at each play. `target` is a UUID. */
export function oddsAgainst<P extends Participant>(
  rule: (run: Run, participants: P[]) => boolean,
  participants: P[],
  target: string | undefined,
  how: OddsMeasure<P>,
): Computation<Odds> {
  const start = how.simplify?.(participants, target) ?? participants;
  let copies = start;
  const undo = ({ who, group, key }: Change) => {
    const [now, before] = [copies, start].map((all) => all.find(({ uuid }) => uuid === who));
    if (now && group === "pools") now.pools[key] = before?.pools[key] ?? 0;
  };
  return computeOdds({
    isSummed: how.isSummed,
    play: (run) => rule(run, (copies = start.map(fork))),
    measure: (change) => (change.who === (target ?? change.who) ? (how.measure?.(change, () => undo(change)) ?? 0) : 0),
  });
}

/** Runs a computation for at most `plays` steps, and returns undefined if it has not finished. */
export function* within<T>(plays: number, computation: Computation<T>): Computation<T | undefined> {
  for (let left = plays; left >= 0; left--) {
    const step = computation.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

export function runToEnd<T>(computation: Computation<T>): T {
  for (;;) {
    const step = computation.next();
    if (step.done) return step.value;
  }
}

/** A whole percentage, which is 0 or 100 only if the result is impossible or certain. */
export function percent(chance: number): number {
  const sure = chance < NEGLIGIBLE || chance > 1 - NEGLIGIBLE;
  return sure ? Math.round(chance * 100) : Math.max(1, Math.min(99, Math.round(chance * 100)));
}

/** The chance that at least `needed` of these independent tries succeed. */
export function chanceOfAtLeast(chances: readonly number[], needed: number): number {
  let spread = [1];
  for (const chance of chances)
    spread = [...spread, 0].map((one, passed) => one * (1 - chance) + (spread[passed - 1] ?? 0) * chance);
  return sum(spread.slice(needed));
}
