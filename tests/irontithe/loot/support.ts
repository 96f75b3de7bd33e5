import { openSkirmish, seat } from "../../support/skirmish.ts";

export const OBSERVED = { ownership: { default: 2 } };
export const ARROWS = { type: "gear", name: "Arrows", price: 0.1, quantity: 20 };

/** A cursed rapier worth 400, which passes for a tarnished one worth 15. */
export const RAPIER = {
  ...{ type: "weapon", name: "Thirstblade", price: 400, description: "<p>It drinks.</p>" },
  secret: {
    unidentified: true,
    name: "Tarnished Rapier",
    price: 15,
    dv: 9,
    cursed: true,
    notes: "The abbot wants it.",
  },
  abilities: [
    { name: "Keen Edge", moment: "passive", text: "Ever sharp.", modifiers: [{ stat: "toHit", value: "2" }] },
    {
      name: "Curse of Thirst",
      moment: "passive",
      tags: "curse",
      modifiers: [{ stat: "defense", value: "-1", label: "Parched" }],
    },
  ],
};

export const quantityHeld = (actor, name) =>
  actor.items.reduce((sum, item) => sum + (item._source.name === name ? item.system.quantity : 0), 0);

/** The skirmish, with a chest and a shop that players can observe. Maud has 100 in coin, and Isolde 20. */
export async function openMarket({ maud, isolde, ...options } = {}) {
  const table = await openSkirmish({ ...options, maud: { coins: 100, ...maud }, isolde: { coins: 20, ...isolde } });
  for (const block of [
    { kind: "chest", name: "Chest", coins: 25, items: ["Dagger", ARROWS] },
    { kind: "shop", name: "Forge", coins: 30, markup: 50, items: ["Longsword", "Full Plate", ARROWS] },
  ])
    await (await table.gm.game.system.api.importActor({ type: "container", ...block })).update(OBSERVED);
  await table.settle();
  return table;
}

export const market = (client) => ({
  ...seat(client),
  chest: client.game.actors.getName("Chest"),
  forge: client.game.actors.getName("Forge"),
});

export async function click(table, within, selector) {
  const button = within.querySelector(selector);
  if (!button) throw new Error(`Nothing matches ${selector}.`);
  button.click();
  await table.settle();
}

export async function opened(table, document, tab?) {
  await document.sheet.render({ force: true });
  if (tab) await click(table, document.sheet.element, `nav [data-tab=${tab}]`);
  await table.settle();
  return document.sheet.element;
}
