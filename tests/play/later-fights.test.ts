import { expect, it } from "vitest";
import { sitDown, soon } from "./seat.ts";

const [HEDDA, SAEL, ODO, MAREN] = ["Hedda Coldiron", "Sael Thornwick", "Odo Fenn", "Sister Maren"];
const [SEXTON, VAUNT, HOUND] = ["The Old Sexton", "Brother Vaunt", "Pit Hound"];

it("the Churchyard and the Chapel go as the GM's notes say", async () => {
  const { gm, player1, player2, dice } = await sitDown(["gm", "player1", "player2"], { demo: true });
  async function startFight(foe, column, last) {
    await gm.track("End the encounter");
    await gm.button("Yes").click();
    for (const [place, name] of [HEDDA, MAREN, ODO, SAEL].entries())
      await gm.drag(gm.token(name), column - Math.floor(place / 2), 7 + (place % 2));
    await gm.selectBox([column - 2, 3], [last, 12]);
    const hud = await gm.hud(foe);
    for (const action of ["visibility", "combat"]) {
      await hud.locator(`[data-action=${action}]`).click();
      await gm.table.settle();
    }
    await gm.closeWindows();
    dice(9, 2);
    await gm.track("Roll initiative");
    await player1.sees("the party, who act first");
    dice.always(8);
  }

  await gm.drag(gm.token(SEXTON), 17, 7);
  await startFight("Ghoul", 16, 19);
  await player1.use(SAEL, "Shortbow", { on: "Barrow Skeleton 3" });
  await gm.sees("Halved");
  await gm.track("End turn");
  await gm.use(SEXTON, "Whetted Spade", { on: HEDDA });
  await soon(() => gm.statuses(HEDDA)).toContain("Bleeding");
  await gm.track("End turn");
  await player2.use(MAREN, "Mend", { on: HEDDA });
  await soon(() => gm.statuses(HEDDA)).not.toContain("Bleeding");

  await player1.button("Closed door").click();
  await soon(() => gm.page.getByRole("button", { name: "Open door" }).count()).toBe(2);
  await startFight(HOUND, 21, 26);
  await player2.use(ODO, "Reactive Stance");
  await gm.track("End turn");
  for (const left of [1, 0]) {
    await gm.use(VAUNT, "Cinder Dart", { on: HEDDA });
    await player2.answer(/^Counter-Cast/);
    await soon(() => gm.ap(ODO)).toBe(left);
  }
  expect(await gm.ap(VAUNT)).toBe(1);
  await gm.track("End turn");
  await player2.use(ODO, "Cinder Dart", { on: VAUNT });
  await gm.sees(VAUNT, "Counter-Cast");
}, 240_000);
