// The Run of a forecast: seeded dice, every reaction taken, and a count of what is used up.
import { type Choice, PASS } from "../../../table/engine/run.ts";
import { Simulation } from "../../../table/engine/simulation.ts";
import type { Change } from "../../../table/engine/state.ts";

/** A die of any size, from the Mulberry32 generator. Each `stream` of a seed falls differently. */
export function seededDie(seed: number, stream = 0): (sides: number) => number {
  const scramble = (value: number) => {
    let bits = Math.imul(value ^ (value >>> 15), value | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return bits ^ (bits >>> 14);
  };
  let state = scramble(scramble(seed + 0x9e3779b9) + stream);
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    return 1 + Math.floor(((scramble(state) >>> 0) / 2 ** 32) * sides);
  };
}

export class ForecastRun extends Simulation {
  readonly #watch: (change: Change) => void;

  constructor(die: (sides: number) => number, watch: (change: Change) => void) {
    super(die);
    this.#watch = watch;
  }

  /** An offer that can be passed is taken up. In any other choice the rules list the best option last. */
  protected override decide(choice: Choice): string {
    const last = super.decide(choice);
    return last === PASS ? (choice.options[0]?.id ?? PASS) : last;
  }

  override record(change: Change): void {
    this.#watch(change);
  }
}
