import { showFaces, type Dice, TAILS } from "../engine/run.ts";

function formulaOf({ count, sides, bonus, keep, explode, coins }: Dice): string {
  const modifiers = (keep ? (keep === "high" ? "kh" : "kl") : "") + (explode ? `x${explode}=${sides}` : "");
  const added = bonus === 0 ? "" : ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  return `${count}d${coins ? "c" : sides}${modifiers}${added}`;
}

function resultsOf({ sides, keep, explode, coins }: Dice, faces: readonly number[]) {
  return showFaces(faces, { sides, keep }).map(({ value, dropped }, index) => ({
    // Foundry's Coin gives 0 for tails and 1 for heads.
    result: coins ? value - TAILS : value,
    active: !dropped,
    ...(dropped && { discarded: true }),
    ...(explode && value === sides && index < faces.length - 1 && { exploded: true }),
  }));
}

/** A roll that a rule asked for, made of ordinary Die or Coin terms so that 3D and physical dice work. */
export class TableRoll extends Roll {
  static fromDice<R extends TableRoll>(this: new (formula: string) => R, dice: Dice): R {
    return new this(formulaOf(dice));
  }

  /** The roll as a chat message stores it, for faces that were rolled on some other client. */
  static store(dice: Dice, faces: readonly number[]): string {
    const { DiceTerm, RollTerm } = foundry.dice.terms;
    // `fromTerms` needs every term to be evaluated, and core has left operators unmarked (foundryvtt#12080).
    const terms = this.fromDice(dice).terms.map((term) => {
      const results = term instanceof DiceTerm ? resultsOf(dice, faces) : undefined;
      return RollTerm.fromData({ ...term.toJSON(), ...(results && { results }), evaluated: true });
    });
    return JSON.stringify(this.fromTerms(terms));
  }

  /** Every face in the order in which it fell, dropped ones too. */
  get faces(): number[] {
    return this.dice.flatMap((term) =>
      term.results.map(({ result }) => (term instanceof foundry.dice.terms.Coin ? result + TAILS : result)),
    );
  }
}
