import { readFileSync } from "node:fs";
import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration, openTable } from "../../support/table.ts";

const classNamed = (client, name) => client.CONFIG.Dice.rolls.find((roll) => roll.name === name);

eachGeneration("the Roll classes", (generation) => {
  it("H7: keep the dropped die and the chain out of To-Hit, on every client and after a reload", async () => {
    const table = await openSkirmish({ generation });
    const { api, maud, goblins } = seat(table.player1);
    const dice = table.dice(1, 10, 10, 10, 3, 4, 6, 2);
    const { id } = await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]], advantage: true });
    await table.player2.reload();
    dice.done();
    for (const client of table.clients) {
      const { rolls } = client.game.messages.get(id);
      const [toHit, chain] = rolls;
      expect(rolls.map((roll) => roll.constructor.name)).toEqual([
        "AttackRoll",
        "ChainRoll",
        "DamageRoll",
        "DamageRoll",
      ]);
      expect([toHit.natural, toHit.total, toHit.explodes(8), chain.faces, chain.extraDice(8)]).toEqual([
        10,
        13,
        true,
        [10, 10, 3],
        2,
      ]);
    }
  });

  it("roll Advantage and the chain from the manual's macro", async () => {
    const table = await openTable({ generation });
    const { gm } = table;
    const [, command] = /## Rolling without a card.*?```js\n(.*?)```/s.exec(readFileSync("docs/macros.md", "utf8"));
    const macro = await gm.Macro.create({ name: "Strike", type: "script", command });
    // To-Hit +3 with Advantage against Defense 8, Precise Strike 1, and 1d10 + 2 damage.
    for (const [faces, totals] of [
      [[4, 2], [7]],
      [
        [1, 5, 6],
        [8, 8],
      ],
      [
        [3, 10, 6, 4],
        [13, 6, 6],
      ],
      [
        [10, 3, 10, 7, 4, 5, 6],
        [13, 17, 17],
      ],
    ]) {
      const before = gm.game.messages.size;
      const dice = table.dice(...faces);
      await macro.execute();
      dice.done();
      expect(gm.game.messages.contents.slice(before).map(({ rolls }) => rolls[0].total)).toEqual(totals);
    }
    const { formula } = classNamed(gm, "TestRoll").check({ advantage: true, disadvantage: true, bonus: -1 });
    expect(formula).toBe("1d10 - 1");
    expect(classNamed(gm, "ChainRoll").against(11).formula).toBe("1d10");
  });

  it("store faces from another client as if Foundry had rolled them", async () => {
    const table = await openTable({ generation });
    const TableRoll = classNamed(table.gm, "TableRoll");
    for (const [dice, faces] of [
      [{ count: 2, sides: 10, bonus: 3, keep: "high" }, [4, 9]],
      [{ count: 2, sides: 10, bonus: -2, keep: "low" }, [4, 9]],
      [{ count: 1, sides: 10, bonus: 0, explode: 50 }, [10, 10, 3]],
      [{ count: 3, sides: 6, bonus: 1 }, [6, 1, 2]],
    ]) {
      table.dice(...faces);
      const rolled = await TableRoll.fromDice(dice).evaluate();
      expect(JSON.parse(TableRoll.store(dice, faces))).toEqual(JSON.parse(JSON.stringify(rolled)));
    }
  });

  it("fail on a natural 1, and end the chain when every die is a 10", async () => {
    const { gm } = await openTable({ generation });
    const test = await classNamed(gm, "TestRoll")
      .fromDice({ count: 1, sides: 10, bonus: 20 })
      .evaluate({ minimize: true });
    gm.CONFIG.Dice.randomUniform = () => 0;
    const chain = classNamed(gm, "ChainRoll").fromDice({ count: 1, sides: 10, bonus: 0, explode: 50 });
    await chain.evaluate({ maximize: true });
    expect([test.total, test.meets(5), chain.faces.length]).toEqual([21, false, 51]);
  });
});

it.each([
  ["1d10+2", { count: 1, bonus: 2 }],
  ["2d10kh1", { count: 2, keep: "high" }],
  ["2d10kl1-1", { count: 2, keep: "low", bonus: -1 }],
  ["3d10", { count: 3 }],
  ["1d10!", { count: 1, explode: 50 }],
])("%s falls as it does in an independent dice library", async (notation, dice) => {
  const ROLLS = 6000;
  const { gm } = await openTable();
  const { MersenneTwister19937 } = NumberGenerator.engines;
  const ourEngine = MersenneTwister19937.seed(1);
  gm.CONFIG.Dice.randomUniform = () => (ourEngine.next() >>> 0) / 2 ** 32;
  NumberGenerator.generator.engine = MersenneTwister19937.seed(2);
  const counts = new Map();
  const count = (total, side) =>
    counts.set(
      total,
      (counts.get(total) ?? [0, 0]).map((n, at) => n + Number(at === side)),
    );
  const theirs = new DiceRoll(notation);
  for (let rolled = 0; rolled < ROLLS; rolled++) {
    count(
      (
        await classNamed(gm, "TestRoll")
          .fromDice({ sides: 10, bonus: 0, ...dice })
          .evaluate()
      ).total,
      0,
    );
    theirs.roll();
    count(theirs.total, 1);
  }
  // A two-sample chi-squared, allowed four standard deviations.
  const cells = [...counts.values()].filter(([a, b]) => a + b >= 10);
  const chiSquared = cells.reduce((sum, [a, b]) => sum + (a - b) ** 2 / (a + b), 0);
  expect(chiSquared).toBeLessThan(cells.length + 4 * Math.sqrt(2 * cells.length));
});
