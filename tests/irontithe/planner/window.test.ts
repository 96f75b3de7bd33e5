import { expect, it } from "vitest";
import { archer, openPlanner, wolf } from "./support.ts";

async function openWindow() {
  const planner = await openPlanner(14);
  const { document, ui } = planner.table.gm;
  const all = (selector) => [...document.querySelectorAll(selector)];
  async function suggest() {
    await planner.done(ui.combat.activate());
    await planner.done(document.querySelector("#combat [data-action=suggestTurn]").click());
  }
  const lines = () => all("#irontithe-plan li p").map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
  return { ...planner, suggest, lines, all };
}

it("plans from how things stand, though Wounds were typed in before the last cards", async () => {
  const { fight, done, suggest, lines } = await openWindow();
  const { combat, foe, play } = await fight({ maud: [2, 5], foes: [[wolf(), 3, 5]] });
  await play();
  await done(foe.actor.update({ "system.wounds.value": 20 }));
  await done(combat.nextTurn());
  await done(combat.nextTurn());
  await suggest();
  await expect.poll(lines).toEqual([expect.stringMatching(/^Bite ×2 on Maud/)]);
});

it("leads every foe to where its target stands, and numbers those who stay", async () => {
  const { fight, suggest, lines, all } = await openWindow();
  const hooker = archer();
  hooker.items[0].abilities[0].results = [{ do: "push", value: "-10" }];
  const foes = [
    [hooker, 12, 5],
    [wolf(), 1, 5],
  ];
  await fight({ maud: [2, 5], foes });
  await suggest();
  await expect.poll(lines).toEqual([expect.stringMatching(/^Bow ×2/), expect.stringMatching(/^Bite ×2/)]);
  expect(all("#hud [data-irontithe=plan] text").map(({ textContent }) => textContent)).toEqual(["1", "2"]);
});

it("drops whoever acts or is hidden while it is open, and says why nobody is left", async () => {
  const { fight, api, table, done, suggest, lines } = await openWindow();
  const pack = wolf();
  const { foes } = await fight({ maud: [2, 5], foes: [4, 5, 6].map((y) => [pack, 3, y]) });
  await suggest();
  await expect.poll(() => lines().length).toBe(3);
  await done(api.playTurn({ actors: [foes[0]] }));
  await done(foes[1].update({ hidden: true }));
  await expect.poll(() => lines().length).toBe(1);
  await done(foes[2].update({ hidden: true }));
  await expect.poll(lines).toEqual([]);
  await suggest();
  expect(table.gm.document.querySelector("#notifications").textContent).toMatch(/yet to act are hidden/);

  foes[0].object.control();
  await suggest();
  await expect.poll(lines).toEqual(["Has no AP left."]);
});

it("says that a flier dives, and is not offered once no foe can act", async () => {
  const { fight, done, suggest, lines, all } = await openWindow();
  const { foe } = await fight({ maud: [2, 5], foes: [[wolf({ traits: ["flying"] }), 7, 5]] });
  await done(foe.move({ elevation: 20, action: "displace" }));
  await suggest();
  await expect.poll(lines).toEqual([expect.stringMatching(/^Moves 20 ft, diving · Bite/)]);
  await done(foe.actor.update({ "system.wounds.value": 0 }));
  await expect.poll(() => all("#irontithe-plan, [data-action=suggestTurn]")).toEqual([]);
});
