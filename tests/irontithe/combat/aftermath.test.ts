import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { apOf, cardsOf, openFight, pressOnCard, titlesOf } from "./support.ts";

const DAY = 86_400;

async function advanceClock(table, ...faces) {
  const dice = table.dice(faces);
  await pressOnCard(table, cardsOf(table.gm).at(-1), "Advance a turn");
  dice.done();
}

eachGeneration("the end of an encounter", (generation) => {
  it("gives AP back and ends stances, also for one who left early", async () => {
    const { gm, api, combat, maud, isolde } = await openFight({ generation, users: ["gm"] });
    for (const actor of [maud, isolde]) await api.act({ actor, action: "Reactive Stance" });
    await combat.getCombatantsByActor(isolde)[0].delete();
    await combat.delete();
    for (const actor of [maud, isolde]) expect([apOf(actor), actor.system.effects.length]).toEqual([3, 0]);
    expect(cardsOf(gm).flatMap(({ system }) => system.followUps)).toEqual([]);
  });

  it("leaves a card that advances those in peril a turn at a time", async () => {
    const { table, gm, combat, maud, isolde, afflict } = await openFight({ generation, users: ["gm"] });
    await afflict(maud, "Bleeding");
    await maud.update({ "system.wounds.value": 9 });
    await combat.delete();
    await table.settle();
    expect(titlesOf(gm).at(-1)).toBe("The fight is over");
    await advanceClock(table, 4);
    expect([woundsOf(maud), woundsOf(isolde)]).toEqual([5, 20]);
    await advanceClock(table, 8);
    expect([...maud.statuses]).toContain("unconscious");
    await advanceClock(table);
    expect([...maud.statuses]).toContain("dead");
    expect(cardsOf(gm).at(-1).system.followUps).toEqual([]);
  });

  it("offers Advance a turn on the newest card alone, and again on the one before once that is undone", async () => {
    const { table, gm, api, combat, maud, afflict } = await openFight({ generation, users: ["gm"] });
    const offering = () =>
      cardsOf(gm).filter(({ id }) => gm.document.querySelector(`[data-message-id="${id}"] [data-command=followUp]`));
    await afflict(maud, "Bleeding");
    await combat.delete();
    await table.settle();
    const aftermath = cardsOf(gm).at(-1);
    await advanceClock(table, 4);
    const message = cardsOf(gm).at(-1);
    expect(offering().map(({ id }) => id)).toEqual([message.id]);
    await api.undo({ message });
    await table.settle();
    expect(offering().map(({ id }) => id)).toEqual([aftermath.id]);
    await afflict(maud, "Bleeding", 0);
    await pressOnCard(table, aftermath, "Advance a turn");
    expect(offering()).toEqual([]);
  });
});

eachGeneration("Disease", (generation) => {
  async function openSickroom() {
    const table = await openSkirmish({ generation, users: ["gm", "gm2", "player1"] });
    const { api, maud } = seat(table.gm);
    await api.setCondition({ actor: maud, condition: "Disease" });
    const wait = async (seconds, ...faces) => {
      const dice = table.dice(faces);
      await table.gm2.game.time.advance(seconds);
      await table.settle();
      dice.done();
    };
    return { table, maud, wait };
  }

  it("takes 1 when the GM lets a day pass", async () => {
    const { table, maud } = await openSickroom();
    table.gm.document.querySelector("[data-irontithe=party]").click();
    await table.settle();
    const dice = table.dice(1);
    table.gm.document.querySelector(".party-window [data-action=day]").click();
    await table.settle();
    dice.done();
    expect(maud.getRollData().physique).toBe(2);
  });

  it("takes 1 for each day, once", async () => {
    const { table, maud, wait } = await openSickroom();
    await wait(DAY - 1);
    await wait(1, 1);
    await wait(2 * DAY, 1, 2);
    await wait(-2 * DAY);
    await wait(2 * DAY);
    expect(maud.getRollData()).toMatchObject({ physique: 1, agility: -1 });
    expect(cardsOf(table.gm)).toHaveLength(2);
  });

  it("counts at most thirty days of a jump, and goes on after the calendar is put back", async () => {
    const { table, wait } = await openSickroom();
    await wait(400_000 * DAY, ...Array(30).fill(6));
    await wait(-400_000 * DAY);
    await wait(DAY, 1);
    expect(cardsOf(table.gm)).toHaveLength(2);
  });
});
