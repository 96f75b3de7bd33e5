import { expect, it } from "vitest";
import { fightOut, HEROES, makeRoom, startFight } from "./fight.ts";
import { sitDown, soon } from "./seat.ts";

const [HEDDA, SAEL, ODO, MAREN] = HEROES;
const [SEXTON, VAUNT, HOUND] = ["The Old Sexton", "Brother Vaunt", "Pit Hound"];

it("the Churchyard and the Chapel go as the GM's notes say, to their ends", async () => {
  const { gm, player1, player2, dice } = await sitDown(["gm", "player1", "player2"], { demo: true, bar: true });
  const seats = [player1, player1, player2, player2];
  await makeRoom(gm, player1, player2);
  async function advance(foe, column, last) {
    for (const [place, name] of [HEDDA, MAREN, ODO, SAEL].entries())
      await gm.drag(gm.token(name), column - Math.floor(place / 2), 7 + (place % 2));
    await startFight(gm, dice, {
      foe,
      box: [
        [column - 2, 3],
        [last, 12],
      ],
    });
    dice.always(8);
  }

  await gm.track("End the encounter");
  await gm.button("Yes").click();
  await gm.drag(gm.token(SEXTON), 17, 7);
  await advance("Ghoul", 16, 19);
  await player1.use(SAEL, "Shortbow", { on: "Barrow Skeleton 2" });
  await gm.sees("Halved");
  await gm.track("End turn");
  await gm.use(SEXTON, "Whetted Spade", { on: HEDDA });
  await soon(() => gm.statuses(HEDDA)).toContain("Bleeding");
  await gm.track("End turn");
  await player2.use(MAREN, "Mend", { on: HEDDA });
  await soon(() => gm.statuses(HEDDA)).not.toContain("Bleeding");
  await fightOut(gm, seats, dice);

  await player1.button("Closed door").click();
  await soon(() => gm.page.getByRole("button", { name: "Open door" }).count()).toBe(2);
  await advance(HOUND, 21, 26);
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
  await fightOut(gm, seats, dice);
}, 480_000);
