import { expect, it } from "vitest";
import { seriousFindings } from "../support/browser.ts";
import { sitDown, soon } from "./seat.ts";

const [HEDDA, SAEL, ODO, MAREN] = ["Hedda Coldiron", "Sael Thornwick", "Odo Fenn", "Sister Maren"];
const SHIFT = { modifiers: ["Shift"] };

const barOf = ({ page }) => page.locator(".action-bar");
const action = (seat, name) => barOf(seat).locator(".use", { has: seat.page.getByText(name, { exact: true }) });
const firstAttack = (seat) => barOf(seat).locator(".pinned .use").first();

function watch() {
  Object.assign(globalThis, { clicks: 0, sheets: 0 });
  // The bar and the aiming of areas stop a click on the map, but not from another listener on the window.
  window.addEventListener("pointerdown", () => globalThis.clicks++, { capture: true });
  Hooks.on("renderActorSheetV2", () => globalThis.sheets++);
}

async function select(seat, name) {
  if ((await barOf(seat).locator("h2").allTextContents())[0] === name) return;
  await seat.token(name).click();
  await barOf(seat).getByRole("heading", { name }).waitFor();
}

it("the adventure's first fight is played to its end with no sheet ever open", async () => {
  const { gm, player1, player2, dice } = await sitDown(["gm", "player1", "player2"], { demo: true, bar: true });
  const seats = [gm, player1, player2];
  const total = async (name) =>
    (await Promise.all(seats.map(({ page }) => page.evaluate(name)))).reduce((a, b) => a + b);
  const clicksFor = async (work) => {
    const before = await total("clicks");
    await work();
    return (await total("clicks")) - before;
  };
  const standing = () =>
    gm.page.evaluate(() =>
      game.combat.combatants.filter((one) => one.actor.type === "creature" && !one.isDefeated).map(({ name }) => name),
    );
  const cards = () => gm.page.evaluate(() => game.messages.size);
  /** Waits for the card that `work` makes. Whoever is asked to react passes. */
  const played = async (work) => {
    const before = await cards();
    await work();
    await soon(cards).toBeGreaterThan(before);
    await soon(async () => {
      const pass = gm.card.locator(".offer").getByRole("button", { name: /^Pass/ }).first();
      if (await pass.count()) await pass.dispatchEvent("click");
      return gm.card.getAttribute("data-status");
    }).toBe("applied");
    await gm.table.settle();
  };
  for (const { page } of seats) await page.evaluate(watch);

  // A player has their own character's bar without selecting anything, and the GM has none.
  await barOf(player1).getByRole("heading", { name: HEDDA }).waitFor();
  expect(await barOf(gm).count()).toBe(0);
  dice(9, 2);
  await gm.track("Roll initiative");
  await barOf(player1).getByRole("button", { name: "Done" }).waitFor();
  dice.always(9);

  // With no target: the attack, then the foe.
  await player1.drag(player1.token(HEDDA), 6, 7);
  await soon(() => barOf(player1).locator("[data-figure=movement]").textContent()).toMatch(/Move \d+ ft/);
  const bandit = await gm.wounds("Bandit 1");
  const untargeted = await clicksFor(() =>
    played(async () => {
      await action(player1, "Warhammer").click(SHIFT);
      await barOf(player1).getByText("Click a target").waitFor();
      await player1.look("bar-asks");
      await player1.token("Bandit 1").click();
    }),
  );
  await soon(() => gm.wounds("Bandit 1")).toBeLessThan(bandit);

  // With a target: one click. The odds are the GM's secret.
  await select(player1, SAEL);
  const other = await gm.wounds("Bandit 2");
  await player1.target("Bandit 2");
  await player1.table.settle();
  expect(await barOf(player1).locator("[data-odds]").count()).toBe(0);
  const targeted = await clicksFor(() => played(() => firstAttack(player1).click(SHIFT)));
  await soon(() => gm.wounds("Bandit 2")).toBeLessThan(other);

  // The GM gives Garrick a quick effect, and sees his odds.
  await select(gm, "Garrick Twopenny");
  await gm.button("Add a timed effect").click();
  await gm.page.getByLabel("Amount, or stacks").fill("2");
  await gm.look("bar-quick-effect");
  expect(await seriousFindings(gm.page, ".quick-effect")).toEqual([]);
  await gm.button("Add").click();
  await barOf(gm).getByText("+2 To-Hit").waitFor();
  await gm.drag(gm.token("Garrick Twopenny"), 6, 8);
  await gm.target(HEDDA);
  await soon(() => barOf(gm).locator("[data-odds]").first().textContent()).toMatch(/\d+% to hit/);
  await gm.look("bar-gm");
  expect(await seriousFindings(gm.page, ".action-bar")).toEqual([]);
  const [box, hotbar, sidebar] = await Promise.all(
    [".action-bar", "#hotbar", "#sidebar"].map((part) => gm.page.locator(part).boundingBox()),
  );
  expect(box.height).toBeLessThan(180);
  expect(box.y + box.height).toBeLessThanOrEqual(hotbar.y);
  expect(box.x + box.width).toBeLessThanOrEqual(sidebar.x);

  await select(player2, ODO);
  await player2.page.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
  await player2.tab("combat");
  await player2.look("bar-light");
  await player2.table.screenshot(barOf(player2), "bar");
  expect(await seriousFindings(player2.page, ".action-bar")).toEqual([]);

  // The keyboard reaches it, and leaves it.
  const focused = () => player2.page.evaluate(() => document.activeElement.querySelector("b")?.textContent);
  await player2.page.keyboard.press("b");
  await soon(focused).toBe("Quarterstaff");
  await player2.page.keyboard.press("Tab");
  await player2.page.keyboard.press("Enter");
  await barOf(player2).getByText("or Unarmed again").waitFor();
  for (const key of ["Escape", "Escape"]) await player2.page.keyboard.press(key);
  await soon(() => barOf(player2).locator(".prompt, :focus").count()).toBe(0);

  // An area spell: the spell, the place, and Roll.
  const third = await gm.wounds("Bandit 3");
  const area = await clicksFor(() =>
    played(async () => {
      await action(player2, "Furnace Bloom").click();
      await player2.page.locator("body.irontithe-aiming").waitFor();
      const { x, y } = await player2.square(10, 8);
      await player2.page.mouse.click(x, y);
      await player2.page.locator(".roll-dialog [type=submit]").click();
    }),
  );
  await soon(() => gm.wounds("Bandit 3")).toBeLessThan(third);
  expect({ targeted, untargeted, area }).toEqual({ targeted: 1, untargeted: 2, area: 3 });
  await soon(() => firstAttack(player2).getAttribute("class")).toContain("barred");
  await action(player2, "Cinder Dart").hover();
  await player2.look("bar-spent");
  expect(await seriousFindings(player2.page, ".action-bar")).toEqual([]);

  const foesTurns = [];
  // Sael and Odo shoot for as long as the bar lets them, round after round.
  for (let round = 1; (await standing()).length > 0; round++) {
    expect(round).toBeLessThan(6);
    for (const [seat, name, shot] of [
      [player1, SAEL, firstAttack(player1)],
      [player2, ODO, action(player2, "Cinder Dart")],
    ]) {
      await select(seat, name);
      while ((await standing()).length > 0 && (await seat.ap(name)) > 1) {
        const [foe] = await standing();
        const ap = await seat.ap(name);
        await played(async () => {
          await shot.click(SHIFT);
          await barOf(seat).getByText("Click a target").waitFor();
          await seat.token(foe).click();
        });
        await soon(() => seat.ap(name)).toBeLessThan(ap);
      }
    }
    if ((await standing()).length === 0) break;
    for (const [seat, name] of [
      [player1, SAEL],
      [player1, HEDDA],
      [player2, ODO],
      [player2, MAREN],
    ]) {
      await select(seat, name);
      await seat.button("Done", barOf(seat)).click();
    }
    await player2.button("End turn", barOf(player2)).click();
    await gm.awaitTurn("the adversaries’ turn");
    const suggested = await clicksFor(() =>
      played(async () => {
        await gm.button("Suggest turn").click();
        await gm.button("Play this turn").click();
      }),
    );
    foesTurns.push(suggested);
    await gm.track("End turn");
    await player1.awaitTurn(`Round ${round + 1}: the party’s turn`);
  }

  expect(new Set(foesTurns)).toEqual(new Set([2]));
  await player1.awaitTurn("The adversaries are down");
  await gm.awaitTurn("The adversaries are down");
  await gm.look("side-down");
  expect(await seriousFindings(gm.page, "#combat")).toEqual([]);
  await gm.track("End encounter");
  await gm.button("Yes").click();
  await soon(() => gm.page.evaluate(() => game.combats.size)).toBe(0);
  expect(await total("sheets")).toBe(0);
}, 300_000);
