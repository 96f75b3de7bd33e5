import { expect, it } from "vitest";
import { FIGHTS, reopen } from "../relay/support.ts";

it.each(FIGHTS)("End turn and End encounter list an unapplied card in $type, and apply it if asked", async (fight) => {
  const table = await reopen(fight, ["gm"]);
  const { game, document } = table.gm;
  const [combat] = game.combats;
  const { step } = combat.system;
  const press = async (selector, action) => {
    document.querySelector(`${selector} [data-action=${action}]`).click();
    await table.settle();
  };
  const listed = () => [...document.querySelectorAll(".open-cards li")].map(({ textContent }) => textContent);
  await game.settings.set("irontithe", "waitForGm", true);
  const card = await fight.attack(table.gm, 30);
  await table.settle();

  await press("#combat", "endEncounter");
  expect(listed()).toHaveLength(1);
  await press(".open-cards", "cancel");
  await press("#combat", "endTurn");
  if (card.system.status === "waiting") await press(".open-cards", "passAll");
  expect([listed(), combat.system.step]).toEqual([[expect.stringContaining("is not applied yet")], step]);
  await press(".open-cards", "applyAll");
  expect([card.system.status, listed(), combat.system.step]).toEqual(["applied", [], step + 1]);
});
