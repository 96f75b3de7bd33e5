// Random trades, Undos and Applies, several at once, with the executor lost after a random write.
import { expect, it } from "vitest";
import { market, openMarket, quantityHeld } from "./support.ts";

const GOODS = ["Longsword", "Dagger", "Arrows"];
const HOLDERS = ["maud", "isolde", "chest", "forge"];

function totals(client) {
  const holders = HOLDERS.map((name) => market(client)[name]);
  const sum = (measure) => holders.reduce((total, one) => total + measure(one), 0);
  return [
    sum(({ system }) => Math.round(system.coin * 100)),
    ...GOODS.map((name) => sum((one) => quantityHeld(one, name))),
  ];
}

/** From the cut on, none of this tab's writes to actors and items is sent. */
function cutAfter({ Hooks }, writes) {
  let sent = 0;
  for (const hook of ["preUpdateActor", "preUpdateItem", "preCreateItem", "preDeleteItem"])
    Hooks.on(hook, () => sent++ < writes);
}

it.each([1, 2])("conserves coin and goods (seed %i)", async (seed) => {
  const table = await openMarket();
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (list) => list[below(list.length)];
  const cards = [];
  const done = { trade: 0, undo: 0, refused: 0 };

  function trade() {
    const [client, own, other] = pick([
      [table.player1, "maud", "isolde"],
      [table.player2, "isolde", "maud"],
    ]);
    const { api, chest, forge, [own]: actor, [other]: friend } = market(client);
    const from = (holder) => {
      const item = pick([...holder.items.filter(({ name }) => GOODS.includes(name)), "Dagger"]);
      return { actor, item, quantity: item.name === "Arrows" ? 1 + below(12) : 1 };
    };
    const coins = (1 + below(2500)) / 100;
    return pick([
      () => api.give({ ...from(chest), from: chest }),
      () => api.give({ ...from(actor), to: pick([chest, friend]) }),
      () => api.give({ actor, coins, ...pick([{ from: chest }, { to: chest }, { to: friend }]) }),
      () => api.purchase({ ...from(forge), from: forge }),
      () => api.sell({ ...from(actor), to: forge }),
    ])().then(({ id }) => (cards.push(id), done.trade++));
  }
  const revise = () =>
    table.gm.game.system.api[below(3) ? "undo" : "apply"]({ message: pick(cards) }).then(() => done.undo++);
  const step = () =>
    (cards.length > 0 && below(3) === 0 ? revise() : trade()).catch((error) => {
      if (error.name !== "Refusal") throw error;
      done.refused++;
    });

  for (let round = 1; round <= 24; round++) {
    const isCut = round % 6 === 0;
    if (isCut) cutAfter(table.gm, below(4));
    await Promise.all(isCut ? [step()] : [step(), step(), step()]);
    await table.settle();
    if (isCut) {
      await table.gm.leave();
      await table.join("gm");
    }
    expect(totals(table.gm), `round ${round}`).toEqual([17_500, 2, 1, 40]);
  }
  expect(Math.min(done.trade, done.undo, done.refused)).toBeGreaterThan(3);
});
