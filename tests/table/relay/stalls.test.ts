import { describe, expect, it } from "vitest";
import { CUTS, FIGHTS, MOVES, reopen, stateOf, undisturbed, writesBy } from "./support.ts";

describe.each(FIGHTS)("a stalled or lost GM in $type", (fight) => {
  it("does not repeat what a player did without it", async () => {
    const table = await reopen(fight, ["gm", "player1"]);
    const valueOn = (client) => fight.hero(client).system[fight.pool].value;
    const before = valueOn(table.gm);
    const [deltas, lost] = before > 12 ? [[-5, -3, -4], 12] : [[-2, -1, -1], 4];
    const wake = table.gm.stall();
    table.writes.length = 0;
    const typed = deltas.map((delta) => fight.hero(table.player1).modifyTokenAttribute(fight.pool, delta, true));
    await table.wait(8000);
    await Promise.all(typed);
    await wake();
    expect([valueOn(table.gm), valueOn(table.player1), writesBy(table, "gm")]).toEqual([
      before - lost,
      before - lost,
      [],
    ]);

    await fight.hero(table.player1).modifyTokenAttribute(fight.pool, 1, true);
    expect([valueOn(table.gm), table.writes.at(-1)]).toEqual([before - lost + 1, writesBy(table, "gm").at(-1)]);
  });

  it("leaves alone the hit and the rounds that a second GM has seen to", async () => {
    const table = await reopen(fight, ["gm", "gm2"]);
    const { gm, gm2 } = table;
    const wake = gm.stall();
    table.writes.length = 0;
    const asked = [fight.attack(gm2), MOVES.round(fight, gm2)];
    await table.wait(8000);
    await Promise.all(asked);
    await MOVES.round(fight, gm2);
    await table.settle();
    const played = stateOf(gm2);
    await wake();
    expect([stateOf(gm), stateOf(gm2), writesBy(table, "gm")]).toEqual([played, played, []]);
    await MOVES.round(fight, gm);
    expect(stateOf(gm).combats[0][1]).toBeGreaterThan(played.combats[0][1]);
    expect(writesBy(table, "gm")).toEqual([]);
  });
});

describe("a GM's tab", () => {
  const [fight] = FIGHTS;

  it.each(["the GM stalls and is replaced", "the GM stalls unnoticed"])(
    "passes a round once when %s in the middle",
    async (cut) => {
      const { state, writes } = await undisturbed(fight, "round");
      expect(stateOf(await CUTS[cut](fight, "round", writes.indexOf("ChatMessage") + 1))).toEqual(state);
    },
  );

  it("stays the executor while its timers are throttled", async () => {
    const table = await reopen(fight, ["gm", "gm2"]);
    table.writes.length = 0;
    const wake = table.gm.stall();
    await table.wait(60_000);
    const asked = fight.hero(table.gm2).modifyTokenAttribute("wounds", -5, true);
    await table.settle();
    await wake();
    await asked;
    expect([fight.hero(table.gm2).system.wounds.value, writesBy(table, "gm2")]).toEqual([18, []]);
  });

  it("does not take over for having been stalled itself before the executor's answer", async () => {
    const table = await reopen(fight, ["gm", "gm2"]);
    let wake;
    table.gm2.game.socket.on("system.irontithe", () => (wake ??= table.gm2.stall()));
    await table.join("player1");
    await table.wait(8000);
    table.writes.length = 0;
    await wake();
    await fight.hero(table.gm2).modifyTokenAttribute("wounds", -5, true);
    expect([fight.hero(table.gm).system.wounds.value, writesBy(table, "gm2")]).toEqual([18, []]);
  });
});
