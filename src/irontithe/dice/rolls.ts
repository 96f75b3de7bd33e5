// The Roll classes. Cards store them, and macros roll them as docs/macros.md shows. Their logic is in rules/.
import { TableRoll } from "../../table/dice/table-roll.ts";
import { Tally } from "../../table/engine/modifiers.ts";
import type { RollOptions } from "../rules/character/stats.ts";
import { addRollOptions, chainDice, checkDice, DIE_SIDES, extraDice, meets } from "../rules/checks/d10.ts";

/** One d10, or the better or worse of two, plus modifiers. */
export class TestRoll extends TableRoll {
  static check(options?: RollOptions): TestRoll {
    return this.fromDice(checkDice("test", addRollOptions(new Tally(false), options)));
  }

  /** The die that was kept. */
  get natural(): number {
    return this.dice[0]?.results.find(({ active }) => active)?.result ?? 0;
  }

  /** A natural 1 meets nothing. */
  meets(target: number): boolean {
    return meets({ faces: this.faces, natural: this.natural, total: this.total ?? 0 }, target);
  }
}

export class AttackRoll extends TestRoll {
  /** Whether it hits with a natural 10, so that a ChainRoll follows. */
  explodes(target: number): boolean {
    return this.natural === DIE_SIDES && this.meets(target);
  }
}

class CastRoll extends AttackRoll {}

/** The confirmation rolls after a natural 10: one d10 that explodes, up to a limit. */
export class ChainRoll extends TableRoll {
  /** `bonus` is Precise Strike or Perception. */
  static against(target: number, bonus = 0): ChainRoll {
    return this.fromDice(chainDice(bonus, target));
  }

  extraDice(target: number, bonus = 0): number {
    return extraDice(this.faces, bonus, target);
  }
}

/** Damage or healing. */
export class DamageRoll extends TableRoll {}

/** By the names that the rules give their dice. */
export const ROLLS = {
  test: TestRoll,
  attack: AttackRoll,
  cast: CastRoll,
  chain: ChainRoll,
  damage: DamageRoll,
  extra: DamageRoll,
};
