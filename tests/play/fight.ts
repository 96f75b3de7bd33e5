// Plays an encounter to its end from the screens: the party from their action bars, and the foes by Suggest turn.
import { expect } from "vitest";
import { soon } from "./seat.ts";

export const HEROES = ["Hedda Coldiron", "Sael Thornwick", "Odo Fenn", "Sister Maren"];
const ATTACKS = ["Warhammer", "Shortbow", "Cinder Dart", "Mace"];
const MOST_ROUNDS = 10;

/** A tall window, so that the action bar covers none of the map. */
export const makeRoom = (...seats) =>
  Promise.all(seats.map(({ page }) => page.setViewportSize({ width: 1366, height: 1100 })));

/** Runs in the page. The foes who still stand, nearest first. */
function foesOf(hero) {
  const { x, y } = canvas.scene.tokens.getName(hero);
  return game.combat.combatants
    .filter(({ actor, isDefeated }) => actor.type === "creature" && !isDefeated)
    .toSorted((a, b) => Math.hypot(a.token.x - x, a.token.y - y) - Math.hypot(b.token.x - x, b.token.y - y))
    .map(({ name }) => name);
}

const cardsOf = ({ page }) => page.evaluate(() => game.messages.map(({ system }) => system.status));

/** Clicks Move on until no card is waiting for anyone. */
async function moveOn(gm) {
  await soon(async () => {
    await gm.table.settle();
    await gm.page.locator("#chat [data-command=pass]").evaluateAll(([button]) => button?.click());
    return (await cardsOf(gm)).filter((status) => ["queued", "rolling", "waiting"].includes(status));
  }).toEqual([]);
}

/** Waits for the card that `work` posts, and sees it through. */
export async function played(gm, work) {
  const { length } = await cardsOf(gm);
  await work();
  await soon(async () => (await cardsOf(gm)).length).toBeGreaterThan(length);
  await moveOn(gm);
}

export async function select(seat, name) {
  const heading = seat.page.locator(".action-bar").getByRole("heading", { name });
  if ((await heading.count()) === 0) await seat.token(name).click();
  await heading.waitFor();
}

export const onBar = ({ page }, name) =>
  page.locator(".action-bar .use", { has: page.getByText(name, { exact: true }) }).first();

/** Attacks the nearest foe for as long as the bar allows it. */
async function strike(gm, seat, hero) {
  const attack = onBar(seat, ATTACKS[HEROES.indexOf(hero)]);
  for (let foe; (await gm.ap(hero)) > 0 && ([foe] = await gm.page.evaluate(foesOf, hero))[0];) {
    await select(seat, hero);
    await seat.target(foe);
    await seat.table.settle();
    if ((await attack.getAttribute("class")).includes("barred")) return;
    const ap = await gm.ap(hero);
    await played(gm, () => attack.click({ modifiers: ["Shift"] }));
    await soon(() => gm.ap(hero)).toBeLessThan(ap);
  }
}

/** Reveals the foes in a box of the map, and starts an encounter of all who are in it. `first` is the side that wins. */
export async function startFight(gm, dice, { foe, box, first = "party" }) {
  await gm.selectBox(...box);
  const hud = await gm.hud(foe);
  for (const action of ["visibility", "combat"]) {
    await hud.locator(`[data-action=${action}]`).click();
    await gm.table.settle();
  }
  await gm.closeWindows();
  dice(...(first === "party" ? [9, 2] : [2, 9]));
  await gm.track("Roll initiative");
  await gm.sees(`the ${first}, who act first`);
}

/** `seats` are those of the `HEROES`. The party rolls 9s and the foes 1s, so it ends the same way whatever their numbers. */
export async function fightOut(gm, seats, dice) {
  const isOver = async () => (await gm.page.evaluate(foesOf, HEROES[0])).length === 0;
  const now = () => gm.page.evaluate(() => [game.combat.round, game.combat.system.acting]);
  for (;;) {
    const [round, side] = await now();
    expect(round).toBeLessThanOrEqual(MOST_ROUNDS);
    dice.always(side === "party" ? 9 : 1);
    if (side === "party") for (const [place, hero] of HEROES.entries()) await strike(gm, seats[place], hero);
    else {
      await gm.page.keyboard.press("Escape");
      await gm.track("Suggest turn");
      await played(gm, () => gm.button("Play this turn").click());
    }
    if (await isOver()) break;
    await gm.track("End turn");
    await soon(now).not.toEqual([round, side]);
    await moveOn(gm);
  }
  await gm.awaitTurn("The adversaries are down");
  await gm.track("End encounter");
  await gm.button("Yes").click();
  await gm.awaitTurn("No encounter");
}
