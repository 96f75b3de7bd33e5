import { expect, it } from "vitest";
import { sitDown, soon } from "./seat.ts";

const [HEDDA, SAEL, ODO, MAREN] = ["Hedda Coldiron", "Sael Thornwick", "Odo Fenn", "Sister Maren"];
const LULL = "Mother Lull";

it("the party follows the bells from Harrow to the sunken minster", async () => {
  const { gm, player1: player, dice } = await sitDown(["gm", "player1"], { demo: true });
  const pin = (name) => gm.page.locator(`[data-note-id][aria-label="${name}"]`).click();
  const doors = (seat, name) => seat.page.locator(`[data-wall-id][aria-label="${name}"]`);
  const moveOn = async () => {
    await gm.tab("chat");
    await gm.card.locator("[data-command=pass]").last().click();
  };
  /** Activates a scene by script, and drags the party onto it as the notes say. */
  async function travel(name, squares) {
    await gm.closeWindows();
    await gm.page.evaluate((name) => void game.scenes.getName(name).activate(), name);
    await gm.table.settle();
    await gm.tab("actors");
    for (const [hero, square] of Object.entries(squares)) {
      await gm.drag(gm.page.locator("#actors .entry", { hasText: hero }), ...square);
      await player.token(hero).waitFor();
    }
  }
  dice.always(8);

  // The first chapter ends behind the chapel's door, and its last page leads to the second.
  await gm.track("End the encounter");
  await gm.button("Yes").click();
  await doors(player, "Closed door").click();
  await soon(() => doors(gm, "Open door").count()).toBe(2);
  expect(await player.page.locator("[data-note-id]").count(), "pins are the GM's").toBe(0);
  await gm.look("harrow");
  await pin("Afterwards");
  await gm.page.locator(".journal-sheet .content-link", { hasText: "The Sunken Bell" }).click();
  await gm.page.click('.adventure-importer [data-action="import"]');
  await soon(() => gm.page.evaluate(() => game.scenes.size)).toBe(4);

  await travel("Sallow", { [HEDDA]: [4, 8] });
  await gm.look("sallow");
  await pin("1. Sallow");
  await gm.page.locator(".journal-sheet tr", { hasText: "footprints" }).getByText("Acute Senses").click();
  await gm.page.click(".ask-window [data-action=ask]");
  await gm.closeWindows();
  await moveOn();
  await player.sees(/of \d passed/);

  await player.token("Pike’s Chandlery").dblclick();
  await player.button("Buy Healing Draught").click();
  await player.button("Buy", player.page.locator("dialog")).click();
  await soon(() => gm.page.evaluate((name) => game.actors.getName(name).system.coin, HEDDA)).toBe(35 - 22);
  await player.closeWindows();

  await travel("The Causeway", { [HEDDA]: [13, 6] });
  await gm.page.click("[data-irontithe=party]");
  await gm.page.click(".party-window [data-action=camp]");
  await gm.closeWindows();
  await moveOn();
  await player.sees("8 hours pass.");

  // On 3s she neither notices the planks nor keeps her feet.
  dice.always(3);
  await player.drag(player.token(HEDDA), 17, 6);
  await player.sees("Sawn Planks");
  await player.answer("Roll");
  await soon(() => gm.statuses(HEDDA)).toContain("Prone");
  await gm.look("causeway");

  await travel("The Sunken Minster", { [ODO]: [15, 7], [MAREN]: [16, 8], [SAEL]: [14, 8] });
  await gm.token("Vestry Chest").dblclick();
  await gm.page.getByText("Green-Crusted Mace").first().waitFor();
  await gm.closeWindows();

  // The fight's middle is skipped by setting her Wounds, so that one dart crosses each threshold.
  const setWounds = (value) =>
    gm.page.evaluate(
      async ([name, share]) => {
        const { actor } = canvas.scene.tokens.getName(name);
        await actor.update({ "system.wounds.value": Math.floor(actor.system.wounds.max * share) + 1 });
      },
      [LULL, value],
    );
  await gm.selectBox([13, 6], [20, 9]);
  await (await gm.hud(LULL)).locator("[data-action=combat]").click();
  await gm.closeWindows();
  dice(9, 2);
  await gm.track("Roll initiative");
  await player.sees("the party, who act first");
  dice.always(9);
  await setWounds(0.5);
  await gm.use(ODO, "Cinder Dart", { on: LULL });
  await player.sees("The Song Breaks");
  await soon(() => gm.page.locator('.token[data-name^="Drowned Servant"]').count()).toBe(5);
  await gm.look("minster");
  await setWounds(0);
  await gm.use(ODO, "Cinder Dart", { on: LULL });
  await player.sees("Last Breath");
  await soon(() => gm.wounds(LULL)).toBe(0);
}, 300_000);
