// The d10 itself: Advantage, the natural 1 and the explosion chain.
import { Tally } from "../../../table/engine/modifiers.ts";
import type { Dice } from "../../../table/engine/run.ts";
import type { RollOptions } from "../character/stats.ts";

export const DIE_SIDES = 10;

/** Ends a chain even on dice that always show 10. */
export const CHAIN_LIMIT = 50;

export interface Rolled {
  faces: readonly number[];
  /** The die that is kept, or the sum of the dice. */
  natural: number;
  total: number;
}

export const meets = ({ natural, total }: Rolled, target: number): boolean => natural !== 1 && total >= target;

/** The extra d10s that confirmation rolls earn. Only a 10 that confirms leads on to the next. */
export function extraDice(confirmations: readonly number[], bonus: number, target: number): number {
  let earned = 0;
  for (const face of confirmations) {
    if (face === 1 || face + bonus < target) break;
    earned++;
    if (face !== DIE_SIDES) break;
  }
  return earned;
}

export function addRollOptions(sum: Tally, options?: RollOptions): Tally {
  if (options?.advantage) sum.add("IRONTITHE.Modifier.chosen", 0, 1);
  if (options?.disadvantage) sum.add("IRONTITHE.Modifier.chosen", 0, -1);
  if (options?.bonus) sum.add("IRONTITHE.Modifier.oneOff", options.bonus);
  return sum;
}

/** One d10, or the better or worse of two, plus a tally. */
export const checkDice = (name: string, { keep, total }: Tally): Dice => ({
  name,
  count: keep ? 2 : 1,
  sides: DIE_SIDES,
  bonus: total,
  keep,
});

/** The die that confirms a natural 10. It explodes only if a 10 would confirm. */
export const chainDice = (bonus: number, target: number): Dice => ({
  name: "chain",
  count: 1,
  sides: DIE_SIDES,
  bonus: 0,
  explode: DIE_SIDES + bonus >= target ? CHAIN_LIMIT : 0,
});
