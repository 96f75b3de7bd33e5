import { describe, expect, it } from "vitest";
import { pack } from "../rules/support.ts";
import agility from "./cases/agility.ts";
import awareness from "./cases/awareness.ts";
import charisma from "./cases/charisma.ts";
import intellect from "./cases/intellect.ts";
import masteries from "./cases/masteries.ts";
import knowing from "./cases/knowing.ts";
import physique from "./cases/physique.ts";
import plain from "./cases/plain.ts";
import willpower from "./cases/willpower.ts";
import { AUTOMATED, NARRATIVE } from "./catalogue.ts";
import { engaged, foe, hero, master, refused, rival, stacks, use } from "./moves.ts";

const CASES = {
  ...agility,
  ...awareness,
  ...charisma,
  ...intellect,
  ...knowing,
  ...physique,
  ...willpower,
  ...plain,
  ...masteries,
};

describe("automated abilities", () => {
  it("each has a case, and each case an ability", () => {
    expect(Object.keys(CASES).sort()).toEqual(AUTOMATED.map(({ id }) => id).sort());
  });

  it.each(Object.keys(CASES))("%s", (id) => {
    expect.hasAssertions();
    CASES[id]();
  });
});

describe("narrative actions", () => {
  it.each(NARRATIVE.filter(({ moment }) => moment === "action"))(
    "$id counts its use and does nothing else",
    ({ id, of, slug, rank = 1, uses, per }) => {
      const user = engaged(of in pack("skills") ? hero({ [of]: rank }) : master(of));
      const { success, changes } = use(user, slug);
      expect([success, changes.map(({ key }) => key)]).toEqual([true, uses ? [`${per}:${id}`] : []]);
      expect(refused(user, slug)).toBe(uses ? "NoUses" : undefined);
    },
  );
});

describe("grapples", () => {
  it("anyone may try one for 2 AP, Brawling against Brawling", () => {
    const [grappler, target] = [engaged(hero({}, { physique: 3 })), rival({ brawling: 2 })];
    expect(use(grappler, "grapple", [target], [9, 5, 5]).totals).toEqual([8, 7]);
    expect([stacks(target, "grappled"), grappler.pools.ap]).toEqual([1, 1]);
  });

  it("a creature that is immune is not held", () => {
    const ooze = foe({ immunities: ["grappled"] });
    use(hero({ brawling: 2 }), "grapple", [ooze], [9]);
    expect(stacks(ooze, "grappled")).toBe(0);
  });

  it("tearing free uses Escapology when that is the better", () => {
    const totals = [1, 5].map(
      (escapology) => use(hero({ escapology }, { physique: 2, stacks: { grappled: 1 } }), "tear-free", [], [5]).totals,
    );
    expect(totals).toEqual([[7], [10]]);
  });
});
