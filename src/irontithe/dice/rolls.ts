import { TableRoll } from "../../table/dice/table-roll.ts";
import { extraDice, meets, DIE_SIDES } from "../rules/checks/dice.ts";

/** One d10, or the better or worse of two, plus modifiers. */
export class TestRoll extends TableRoll {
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
  /** Whether a ChainRoll follows. */
  explodes(target: number): boolean {
    return this.natural === DIE_SIDES && this.meets(target);
  }
}

class CastRoll extends AttackRoll {}

/** The confirmation rolls after a natural 10: one d10 that explodes, up to a limit. */
export class ChainRoll extends TableRoll {
  /** `bonus` is Precise Strike or Perception. */
  extraDice(bonus: number, target: number): number {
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
