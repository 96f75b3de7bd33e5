import { expect, it } from "vitest";
import { sitDown, soon } from "./seat.ts";

const [MAUD, HEDDA, ODO] = ["Maud", "Hedda Coldiron", "Odo Fenn"];
const entry = (seat, name) => seat.page.locator("#actors .entry", { hasText: name });

async function handOut(gm, name) {
  await entry(gm, name).click({ button: "right" });
  await gm.page.getByText("Configure Ownership").click();
  await gm.page.locator("dialog").getByLabel("Player 1").pressSequentially("Ow");
  await gm.button("Confirm").click();
  await gm.page.locator("dialog").waitFor({ state: "detached" });
}

async function award(gm, xp) {
  await gm.tab("actors");
  await gm.button(/The Party/).click();
  await gm.page.locator(".party-window [name=xp]").fill(String(xp));
  await gm.page.click(".party-window [data-action=award]");
  await gm.look("award");
  await gm.closeWindows();
}

it("in a new world, a player builds a character, earns and spends XP, and wins the fight at the bridge", async () => {
  const { gm, player1: player, dice } = await sitDown(["gm", "player1"], { generation: 13, greet: true });
  await gm.button("Import the adventure").click();
  await gm.page.getByText("Hand out the characters").waitFor();
  await gm.look("imported");
  await gm.closeWindows();

  await gm.tab("actors");
  await gm.button("Create Actor").click();
  await gm.page.locator("dialog [name=name]").pressSequentially(MAUD);
  await gm.page.keyboard.press("Enter");
  await gm.page.locator(".actor-sheet").waitFor();
  await gm.closeWindows();
  for (const name of [MAUD, HEDDA, ODO]) await handOut(gm, name);

  await player.tab("actors");
  await entry(player, MAUD).click();
  await player.page.click("[data-what=build]");
  await player.button(/^Archer/).click();
  await player.look("builder");
  await player.page.click(".builder [data-action=finish]");
  await player.page.locator(".builder").waitFor({ state: "detached" });

  await player.button("Advance").click();
  const xp = async () => parseInt(await player.page.getByText(/^\d+ XP to spend/).textContent());
  const unspent = await xp();
  await award(gm, 30);
  await soon(xp).toBe(unspent + 30);
  await player.page.click('[data-key="skill.evasion"] [data-action=buy]');
  await soon(xp).toBe(unspent + 15);
  await player.look("advance");
  await player.closeWindows();

  await gm.drag(entry(gm, MAUD), 4, 6);
  await gm.selectBox([0, 4], [13, 10]);
  await (await gm.hud(MAUD)).locator("[data-action=combat]").click();
  await gm.closeWindows();
  const hostile = await player.page.locator('.token[data-disposition="-1"]:visible').all();
  const foes = await Promise.all(hostile.map((token) => token.getAttribute("data-name")));
  expect(foes).toContain("Garrick Twopenny");
  dice(2, 9);
  await gm.track("Roll initiative");

  // The bandits go first, all on one card.
  const hedda = await player.wounds(HEDDA);
  await gm.target(HEDDA);
  dice.always(8);
  await gm.button("Hatchet").waitFor();
  expect(await gm.button("Hand Axe").count(), "their loot is not an attack").toBe(0);
  await gm.track("Attack together");
  await gm.page.locator(".roll-dialog").waitFor();
  await gm.look("attack-together");
  await gm.page.locator(".roll-dialog [type=submit]").click();
  await player.sees("Bandit 1", "Bandit 2", "Applied");
  await soon(() => player.wounds(HEDDA)).toBeLessThan(hedda);
  await player.look("bandits");
  await gm.track("End turn");
  await player.awaitTurn("the party’s turn");

  dice.always(9);
  await player.drag(player.token(HEDDA), 6, 7);
  await player.use(HEDDA, "Warhammer", { on: "Bandit 1" });
  await soon(() => gm.wounds("Bandit 1")).toBe(0);
  await player.use(MAUD, "Shortbow", { on: "Poacher" });
  await soon(() => gm.wounds("Poacher")).toBe(0);

  const standing = async () => {
    const wounds = await Promise.all(foes.map(gm.wounds));
    return foes.find((_, place) => wounds[place] > 0);
  };
  const nextRound = async () => {
    for (const turn of ["the adversaries’ turn", "the party’s turn"]) {
      await gm.track("End turn");
      await player.awaitTurn(turn);
    }
  };
  for (let foe; (foe = await standing());) {
    if ((await gm.ap(ODO)) === 0) await nextRound();
    const before = await gm.wounds(foe);
    await player.use(ODO, "Cinder Dart", { on: foe });
    await soon(() => gm.wounds(foe)).toBeLessThan(before);
  }
  await gm.tab("combat");
  await gm.look("won");
  await gm.track("End encounter");
  await gm.button("Yes").click();
  await player.awaitTurn("No encounter");

  await award(gm, 15);
  await player.token(MAUD).dblclick();
  await player.button("Advance").click();
  await soon(xp).toBe(unspent + 30);
}, 480_000);
