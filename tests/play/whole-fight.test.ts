import { expect, it } from "vitest";
import { sitDown, soon } from "./seat.ts";

const [HEDDA, SAEL, ODO, MAREN] = ["Hedda Coldiron", "Sael Thornwick", "Odo Fenn", "Sister Maren"];
const [SEXTON, WIZARD] = ["The Old Sexton", "Hedge Wizard"];

it("a GM and two players fight three rounds: a Dodge, a counter-cast, Bleeding, a Collapse and a rescue", async () => {
  const { gm, player1, player2, dice } = await sitDown(["gm", "player1", "player2"], { demo: true });
  const endPartyTurn = async () => {
    for (const name of [HEDDA, SAEL]) await player1.track(`${name}: done`);
    for (const name of [ODO, MAREN]) await player2.track(`${name}: done`);
    await player2.track("End turn");
    await gm.awaitTurn("the adversaries’ turn");
  };

  // The GM sets the bridge's fight aside for one in the meadow.
  await gm.track("End the encounter");
  await gm.button("Yes").click();
  await gm.placeFromBestiary(WIZARD, 12, 13);
  // He leaves the churchyard by its gate.
  await gm.drag(gm.token(SEXTON), 12, 8);
  await gm.drag(gm.token(SEXTON), 11, 12);
  await (await gm.hud(SEXTON)).locator("[data-action=visibility]").click();
  await player1.drag(player1.token(SAEL), 10, 12);
  await player1.drag(player1.token(HEDDA), 10, 11);
  await player2.drag(player2.token(MAREN), 9, 12);
  await player2.drag(player2.token(ODO), 9, 13);
  await gm.selectBox([8, 10], [13, 14]);
  await (await gm.hud(SEXTON)).locator("[data-action=combat]").click();
  await gm.closeWindows();
  dice(9, 2);
  await gm.track("Roll initiative");
  await player1.sees("the party, who act first");

  // Round 1. Hedda and Sael outnumber the Sexton, for Advantage. Sael and Odo keep AP back.
  const sexton = await gm.wounds(SEXTON);
  dice(6, 2, 3);
  await player1.use(HEDDA, "Warhammer", { on: SEXTON });
  await soon(() => gm.wounds(SEXTON)).toBeLessThan(sexton);
  await player2.use(ODO, "Reactive Stance");
  await soon(() => player2.ap(ODO)).toBe(2);
  await endPartyTurn();

  const odo = await player2.wounds(ODO);
  await gm.use(WIZARD, "Cinder Dart", { on: ODO });
  // Odo's player is still looking at the tracker.
  await player2.page.locator(".notification", { hasText: `waiting for ${ODO}` }).waitFor();
  await player1.sees(`Waiting for ${ODO}`);
  await player2.sees("Counter-Cast");
  await player2.look("counter-offered");
  dice(3, 8);
  await player2.answer(/^Counter-Cast/);
  for (const seat of [gm, player1, player2]) await seat.sees("Snuff");
  await player2.look("counter-cast");
  await soon(() => player2.ap(ODO)).toBe(1);
  expect([await player2.wounds(ODO), await gm.ap(WIZARD)]).toEqual([odo, 2]);

  const sael = await player1.wounds(SAEL);
  dice(9);
  await gm.use(SEXTON, "Whetted Spade", { on: SAEL });
  await player2.sees(`Waiting for ${SAEL}`);
  await player1.look("dodge-offered");
  await player1.answer(/^Dodge/);
  await gm.sees("Dodge", "takes no harm");
  await soon(() => player1.ap(SAEL)).toBe(2);
  expect([await player1.wounds(SAEL), await player1.statuses(SAEL)]).toEqual([sael, SAEL]);
  await gm.track("End turn");
  await player1.awaitTurn("Round 2: the party’s turn");

  // Round 2. Her Dodge is spent, so the spade lands.
  await endPartyTurn();
  dice(9, 9);
  await gm.use(SEXTON, "Whetted Spade", { on: SAEL });
  await soon(() => player2.statuses(SAEL)).toContain("Bleeding");
  expect(await player1.wounds(SAEL)).toBeLessThan(sael);
  const bar = (await gm.hud(SAEL)).locator("[name=bar1]");
  await bar.fill("6");
  await bar.press("Enter");
  await soon(() => player1.wounds(SAEL)).toBe(6);

  // Round 3. The Bleeding fells her, and Maren has this turn to save her.
  dice(7);
  await gm.track("End turn");
  await player1.sees("Round 3: the party’s turn", "Bleeding", "collapses", "will die unless someone helps this turn");
  await soon(() => player1.wounds(SAEL)).toBe(0);
  await player1.look("collapse");
  await player2.tab("combat");
  await player2.page.getByText("Dying, last turn").waitFor();
  await player2.look("dying");
  dice(8);
  await player2.use(MAREN, "Stanching Prayer", { on: SAEL });
  await soon(() => player1.statuses(SAEL)).not.toContain("Bleeding");
  dice(8, 7);
  await player2.use(MAREN, "Kindled Mercy", { on: SAEL });
  await soon(() => player1.wounds(SAEL)).toBe(7);
  await gm.track("End turn");
  await player1.sees("wakes");
  await soon(() => player1.statuses(SAEL)).toBe(`${SAEL}, Prone, Weapon dropped`);
  await player1.look("rescued");
  dice();
}, 480_000);
