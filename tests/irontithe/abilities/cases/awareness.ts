import { expect } from "vitest";
import {
  beset,
  blow,
  bonus,
  conjure,
  encounter,
  engaged,
  feet,
  foe,
  has,
  hero,
  inflict,
  kept,
  lost,
  maul,
  mitigation,
  outcomes,
  place,
  refused,
  rival,
  roll,
  round,
  stacks,
  statOf,
  swing,
  turn,
  use,
} from "../moves.ts";
import { hoursOfRest } from "../../party/support.ts";

const ambush = (target, dice) => swing(rival({ stealth: 1 }), target, dice, { ambush: true });
const fencer = (riposte) => beset(hero({ riposte }, { wields: "longsword" }));
const BOLT = { discipline: "druidism", damage: "1d10" };

export default {
  "stamina.relentless-recovery"() {
    expect([5, 6].map((stamina) => hoursOfRest([hero({ stamina })]))).toEqual([8, 4]);
  },
  "acute-senses.sharpened-edge"() {
    expect([2, 3].map((rank) => bonus(hero({ "acute-senses": rank }), "acute-senses"))).toEqual([2, 4]);
  },
  "acute-senses.combat-awareness"() {
    const scout = hero({ "acute-senses": 6 });
    expect(kept(ambush(scout, [5, 2, 9, 1]), 1)).toBe(9);
    const on = ["acute-senses.combat-awareness.Looking for an ambush"];
    expect(kept(roll(scout, "acute-senses", [2, 9], { on }))).toBe(9);
  },
  "danger-sense.ambush-instinct"() {
    const taken = [
      [2, [5, 5, 5, 3]],
      [3, [5, 5, 5]],
    ].map(([rank, dice]) => {
      const [by, target] = [foe(), hero({ "danger-sense": rank })];
      place(by, target, 5, { pressing: 3 });
      maul(target, dice, { by });
      return lost(target);
    });
    expect(taken).toEqual([8, 5]);
  },
  "danger-sense.sixth-sense"() {
    const wary = beset(hero({ "danger-sense": 6 }));
    expect(maul(wary, [5, 5]).offered).toEqual([]);
    maul(wary, [5, 10], { extra: 10, reply: ["Sixth Sense"] });
    expect([lost(wary), wary.pools.ap]).toEqual([5 + 20 - 12, 2]);
  },
  "danger-sense.precognitive-edge"() {
    expect([8, 9].map((rank) => statOf("initiative", hero({ "danger-sense": rank })))).toEqual([0, 9]);
  },
  "druidism.druids-path"() {
    const numbers = ["predator", "guardian", "skybound"].map((path) => {
      const [druid, target, friend] = [
        hero({ druidism: 6 }, { traits: [`path-${path}`] }),
        foe(),
        hero({}, { left: 1 }),
      ];
      conjure(druid, [target], [5, 5], BOLT);
      conjure(druid, [friend], [5, 5], { discipline: "druidism", healing: "1d10" });
      return [lost(target), friend.pools.wounds - 1, mitigation(druid)[0], statOf("defense", druid), feet(druid)];
    });
    expect(numbers).toEqual([
      [7, 5, 0, 6, 30],
      [5, 7, 1, 6, 30],
      [5, 5, 0, 7, 40],
    ]);
  },
  "focus.focus"() {
    const [adept, target] = encounter(hero({ focus: 5 }), foe({ mitigation: 4 }));
    expect(refused(hero({ focus: 5 }), "focus", [], { answers: { potency: 6 } })).toBe("OutOfBounds");
    use(adept, "focus", [], [], { answers: { potency: 2 } });
    expect(swing(adept, target, [5, 5]).totals[0]).toBe(6);
    expect([lost(target), adept.pools.ap, blow(adept, {}, target)]).toEqual([5 + 2 - (4 - 3), 1, 1]);

    const healer = hero({ focus: 2, devotion: 1 }, { left: 1 });
    use(healer, "focus");
    conjure(healer, [healer], [5, 5], { discipline: "devotion", healing: "1d10" });
    expect(healer.pools.wounds).toBe(8);
  },
  "focus.instant-focus"() {
    const adept = engaged(hero({ focus: 6 }));
    const on = ["focus.instant-focus"];
    use(adept, "focus", [], [], { on });
    expect([adept.pools.ap, has(adept, "focus"), refused(adept, "focus", [], { on })]).toEqual([3, true, "NoUses"]);
  },
  "focus.total-commitment"() {
    const adept = hero({ focus: 9 });
    use(adept, "focus");
    expect(blow(adept, {}, foe({ mitigation: 10 }))).toBe(5 + 9 - 1);
  },
  "lip-reading.cross-language"() {
    expect(outcomes(() => hero({ "lip-reading": 3 }), "cross-language", [6, 7])).toEqual([false, true]);
  },
  "precise-strike.deadly-accuracy"() {
    const [striker, target] = [hero({ "precise-strike": 6 }), foe({ defense: 10 })];
    expect(swing(striker, target, [10, 4, 5, 3]).totals[0]).toBe(12);
    expect(lost(target)).toBe(5 + 4 + 3);
  },
  "swift-read.photographic-glimpse"() {
    const reader = () => hero({ "swift-read": 3 }, { awareness: 1 });
    expect(outcomes(reader, "photographic-glimpse", [6, 7])).toEqual([false, true]);
  },
  "swift-read.structural-analysis"() {
    const on = ["swift-read.structural-analysis.Against a forgery"];
    expect(bonus(hero({ "swift-read": 6 }), "swift-read", { on })).toBe(8);
  },
  "riposte.riposte"() {
    const [one, by] = [fencer(2), foe()];
    expect(maul(one, [1], { ranged: true }).offered).toEqual([]);
    expect(maul(one, [1, 5, 4], { by, reply: ["Riposte"] }).totals[1]).toBe(7);
    expect([lost(by), one.pools.ap, maul(one, [1]).offered]).toEqual([6, 3, []]);
  },
  "riposte.read-the-tell"() {
    const [one, by] = [fencer(3), foe()];
    maul(one, [9, 1, 5, 5], { by, reply: ["Read the Tell", "Riposte"] });
    expect([lost(one), lost(by), maul(one, [1]).offered]).toEqual([0, 8, []]);
  },
  "riposte.doubled-edge"() {
    const [confirmed, unconfirmed] = [foe(), foe()];
    const { totals } = maul(fencer(6), [1, 10, 5, 4, 3, 5, 2], { by: confirmed, reply: ["Riposte"] });
    expect([totals.at(-2), lost(confirmed)]).toEqual([5, 4 + 6 + 3 + 2]);
    maul(fencer(6), [1, 10, 1, 4], { by: unconfirmed, reply: ["Riposte"] });
    expect(lost(unconfirmed)).toBe(10);
  },
  "riposte.the-disarming-cut"() {
    const cut = (one, by, die) => {
      swing(by, one, [1, 5, 1, die], { weapon: by.wielded, free: true, reply: ["The Disarming Cut"] });
      turn([], [one]);
      return stacks(by, "disarmed");
    };
    const armed = (wields) => rival({ fortitude: 2 }, { wields, physique: 2 });
    // Riposte 9 gives Awareness 3, so the TN is 11.
    expect([9, 8].map((die) => cut(fencer(9), armed("longsword"), die))).toEqual([0, 1]);
    const [one, by] = [fencer(9), armed("greatsword")];
    expect([cut(one, by, 2), cut(one, by, 2)]).toEqual([0, 1]);
  },
  "stamina.iron-lungs"() {
    const runner = engaged(hero({ stamina: 3 }));
    inflict(runner, "exhausted", { turns: 4 });
    expect([1, 2].map(() => round([runner]) && stacks(runner, "exhausted"))).toEqual([1, 0]);
  },
  "stamina.second-wind"() {
    const runner = engaged(hero({ stamina: 9 }, { stacks: { bleeding: 2, prone: 1 } }));
    use(runner, "second-wind", [], [], { reply: ["prone"] });
    expect([runner.stacks, runner.pools.ap]).toEqual([{ bleeding: 2, prone: 0 }, 2]);
    expect(refused(runner, "second-wind")).toBe("NoUses");
  },
};
