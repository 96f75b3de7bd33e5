/** Faces for the next dice, whatever their size. A string such as "HTH" stands for coins. */
export class DiceScript {
  /** The faces that no die has taken yet. */
  unrolled;
  /** How many dice were rolled after the faces ran out. */
  surplus = 0;

  constructor(faces) {
    this.unrolled = faces.flat().flatMap((face) => (typeof face === "string" ? [...face] : face));
  }

  install({ CONFIG, foundry }) {
    CONFIG.Dice.randomUniform = (faces = 10) => {
      // Varied, so that a tie or an exploding die cannot repeat for ever.
      if (!this.unrolled.length) return (++this.surplus * 0.37 + 0.18) % 1;
      const face = this.unrolled.shift();
      if (typeof face === "string") {
        if (faces !== 2) throw new Error(`A d${faces} cannot be made to show ${face}.`);
        const coin = new foundry.dice.terms.Coin();
        return [0.25, 0.75].find((uniform) => coin.mapRandomFace(uniform) === Number(face === "H"));
      }
      const uniform = 1 - (face - 0.5) / faces;
      if (uniform < 0 || uniform >= 1 || new foundry.dice.terms.Die({ faces }).mapRandomFace(uniform) !== face) {
        throw new Error(`A d${faces} cannot be made to show ${face}.`);
      }
      return uniform;
    };
    return this;
  }

  /** Throws unless exactly the scripted dice were rolled. */
  done() {
    if (this.unrolled.length) throw new Error(`These faces were never rolled: ${this.unrolled.join(", ")}`);
    if (this.surplus) throw new Error(`${this.surplus} more dice were rolled than were scripted.`);
  }
}

/** The same in every run, unless `DICE_SEED` asks for other dice. Each tab of a table has its own. */
export const seedOfTab = (place) => Number(process.env.DICE_SEED ?? 1) * 1000 + place;

/** Makes the dice that no test scripts fall the same way in every run. It may be sent to a page. */
export function seedDice(seed, { CONFIG } = globalThis) {
  let count = 0;
  CONFIG.Dice.randomUniform = () => Math.abs(Math.sin(seed * 7919 + ++count) * 43_758.5453) % 1;
}
