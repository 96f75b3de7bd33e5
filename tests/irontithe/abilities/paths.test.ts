// The sweep of rules/sweep.test.ts, at the table: a row, a macro, a click, a dialog and the hotbar meet one gate.
import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { click, insist, SHIFT, target } from "../dialogs/support.ts";

const SPARK = { type: "spell", name: "Spark", discipline: "Wizardry", tn: 7, ap: 1, range: 60, damage: "1d10" };
const MAUD = {
  skills: { Shieldsman: 3, Authority: 1, Acrobatics: 9, Wizardry: 1 },
  items: ["Longsword", "Shield", "Acid Flask", SPARK],
};
const USES = {
  Longsword: ["attack", "weapon"],
  Spark: ["cast", "spell"],
  Authority: ["test", "skill"],
  ...Object.fromEntries(
    ["Command", "Shield Bash", "Acid Flask", "Perfect Form"].map((name) => [name, ["act", "action"]]),
  ),
};
const ALL = Object.keys(USES);

/** What each state bars. */
const STATES = [
  [{}, []],
  [{ "system.stacks.unconscious": 1 }, ALL],
  [{ "system.stacks.fear": 1 }, ALL.filter((name) => name !== "Perfect Form")],
  [{ "system.stacks.pinned": 1 }, ["Perfect Form"]],
  [{ "system.ap.value": 0 }, ALL],
];
const FREE = { "system.stacks": { unconscious: 0, fear: 0, pinned: 0 }, "system.ap.value": 3 };

it("bars the same actions on every path", async () => {
  const table = await openSkirmish({ users: ["gm", "player1"], maud: MAUD });
  const [gm, { api, maud: actor, goblins }] = [seat(table.gm), seat(table.player1)];
  const targets = goblins.slice(0, 1);
  table.dice(9, 2);
  await gm.api.startEncounter({ party: [gm.maud], adversaries: gm.goblins });
  target(table.player1, ...targets);

  for (const [state, barred] of STATES) {
    for (const changes of [FREE, state]) await gm.maud.update(structuredClone(changes));
    await table.settle();
    const listed = await api.listActions({ actor, targets });
    expect(ALL.filter((name) => listed.find((one) => one.name === name).unmet)).toEqual(barred);

    const cards = table.gm.game.messages.size;
    for (const name of barred) {
      const [kind, field] = USES[name];
      await expect(api[kind]({ actor, targets, [field]: name })).rejects.toThrow("Maud");
      await click(table.player1, kind, { actor, [field]: name }, SHIFT);
      await insist(table.player1, { ...listed.find((one) => one.name === name), actor, targets });
    }
    expect(table.gm.game.messages.size).toBe(cards);
  }
});
