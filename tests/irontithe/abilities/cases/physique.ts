import { expect } from "vitest";
import { endEncounter } from "../../../../src/irontithe/rules/time/turn.ts";
import { takeRest } from "../../rules/gated.ts";
import { play } from "../../rules/support.ts";
import {
  assail,
  beset,
  blow,
  bonus,
  CLAW,
  encounter,
  engaged,
  extraWounds,
  feet,
  foe,
  hero,
  inflict,
  kept,
  lost,
  maul,
  mitigation,
  notes,
  outcomes,
  place,
  refused,
  resisting,
  rival,
  roll,
  round,
  stacks,
  swing,
  toHit,
  turn,
  UNARMED,
  use,
  weapon,
} from "../moves.ts";

const trick = (name, target, dice = [], footing) => {
  const [brawler] = encounter(hero({ brawling: 6 }), target);
  use(brawler, "dirty-fighter", [target], dice, { answers: { trick: name, footing } });
  expect([brawler.pools.ap, refused(brawler, "dirty-fighter", [target])]).toEqual([2, "NoUses"]);
  return target;
};

function diver(swimming) {
  const one = engaged(hero({ swimming }));
  use(one, "in-the-water");
  return one;
}

export default {
  "brawling.always-armed"() {
    const brawler = hero({ brawling: 2 }, { physique: 1 });
    expect([blow(brawler, { weapon: UNARMED }), blow(brawler)]).toEqual([8, 6]);
    const order = { weapon: UNARMED, on: ["brawling.always-armed.Foe is unready or untrained"] };
    expect(kept(swing(brawler, rival(), [2, 9, 5], order))).toBe(9);
    expect(toHit(brawler, order, rival({}, { worn: ["leather"] }))).toBe(1);
  },
  "brawling.opportunist"() {
    const [brawler, by] = [beset(hero({ brawling: 3 }, { wields: "longsword" })), foe()];
    maul(brawler, [1, 5, 4], { by, reply: ["Opportunist"] });
    expect([lost(by), brawler.pools.ap]).toEqual([4 + 1 + 3, 2]);
  },
  "brawling.dirty-fighter"() {
    const [gouged, winded] = [trick("eye-gouge", foe()), trick("kidney-shot", foe())];
    turn([], [gouged, winded]);
    expect([toHit(gouged, { weapon: CLAW }), winded.pools.ap]).toEqual([18, 2]);
    round([gouged, winded]);
    expect([toHit(gouged, { weapon: CLAW }), winded.pools.ap]).toEqual([20, 3]);
    const swept = [[7], [8], [8, 9]].map(([die, dv]) => stacks(trick("leg-sweep", rival(), [die], dv), "prone"));
    expect(swept).toEqual([1, 0, 1]);
  },
  "brawling.brawlers-finish"() {
    const order = { weapon: UNARMED, on: ["brawling.brawlers-finish"] };
    const [brawler, target] = encounter(hero({ brawling: 9 }), foe({ mitigation: 6, stacks: { stunned: 1 } }));
    swing(brawler, target, [5, 4, 5, 6], order);
    expect([lost(target), brawler.pools.ap]).toEqual([15 + 3, 1]);
    expect(blow(hero({ brawling: 9 }), order, foe({ mitigation: 6 }))).toBe(5 + 3 + 9 - 6);
  },
  "climbing.free-climber"() {
    expect(outcomes(() => hero({ climbing: 3 }), "free-climber", [5, 6])).toEqual([false, true]);
  },
  "climbing.rope-and-piton"() {
    const on = ["climbing.rope-and-piton.Using climbing gear"];
    expect(kept(use(hero({ climbing: 3 }), "free-climber", [], [2, 9], { on }))).toBe(9);
  },
  "climbing.combat-climber"() {
    const climber = engaged(hero({ climbing: 6 }));
    expect([blow(climber, { on: ["climbing.combat-climber"] }), climber.pools.ap]).toEqual([5 + 2 + 6, 3]);
  },
  "endurance.iron-constitution"() {
    const [one, two] = [1, 2].map((exhausted) => hero({ endurance: 4 }, { stacks: { exhausted } }));
    expect([extraWounds(one), one.pools.ap, two.pools.ap]).toEqual([4, 3, 2]);
  },
  "endurance.second-wind"() {
    const [winded, falling] = [1, 2].map(() => engaged(hero({ endurance: 4 }, { left: 3 })));
    use(winded, "second-wind");
    expect([winded.pools.wounds, winded.pools.ap, maul(winded, [5, 5], { extra: 20 }).offered]).toEqual([11, 3, []]);
    maul(falling, [5, 9], { reply: ["Second Wind"] });
    expect([falling.pools.wounds, falling.stacks, refused(falling, "second-wind")]).toEqual([8, {}, "NoUses"]);
  },
  "endurance.tireless"() {
    expect([8, 9].map((endurance) => inflict(hero({ endurance }), "exhausted").success)).toEqual([true, false]);
  },
  "endurance.fresh-again"() {
    const weary = hero({ endurance: 9 }, { stacks: { exhausted: 2 } });
    round([weary]);
    expect(stacks(weary, "exhausted")).toBe(0);
  },
  "fortitude.deep-reserves"() {
    const gain = (size) => hero({ fortitude: 2 }, { size }).maxWounds - hero({ fortitude: 1 }, { size }).maxWounds;
    expect(["medium", "large", "giant"].map(gain)).toEqual([10, 20, 30]);
  },
  "fortitude.immovable"() {
    const ox = hero({ fortitude: 6 });
    expect([1, 2].map(() => inflict(ox, "stunned").success)).toEqual([false, true]);
    const clubbed = hero({ fortitude: 6 });
    assail(clubbed, { results: [{ do: "condition", what: "stunned", value: 2 }] }, []);
    expect(stacks(clubbed, "stunned")).toBe(1);
  },
  "fortitude.last-stand"() {
    const ox = hero({ fortitude: 9 }, { left: 5 });
    maul(ox, [5, 9], { reply: ["Last Stand"] });
    expect([ox.maxWounds, ox.pools.wounds, ox.counters["session:fortitude.last-stand"]]).toEqual([113, 11, 1]);
  },
  "steadfast.planted"() {
    const tags = ["prone", "push", "grapple", "poison"];
    expect(tags.map((tag) => resisting(hero({ steadfast: 2 }), "physique", tag))).toEqual([2, 2, 2, 0]);
  },
  "steadfast.immovable"() {
    const shoved = assail(hero({ steadfast: 6 }), { results: [{ do: "push", value: 15 }] }, []);
    expect(notes(shoved, "pushed")).toEqual([{ feet: 7 }]);
  },
  "strength-conditioning.iron-grip"() {
    const strong = hero({ "strength-conditioning": 6, brawling: 1 });
    expect([extraWounds(strong), blow(strong), blow(strong, { weapon: weapon("shortbow") })]).toEqual([
      12,
      5 + 2 + 4,
      5,
    ]);
    expect(kept(use(strong, "grapple", [foe()], [2, 9]))).toBe(9);
    const on = ["strength-conditioning.iron-grip.Bending bars or breaking doors"];
    expect(kept(roll(strong, "physique", [2, 9], { on }))).toBe(9);
  },
  "strength-conditioning.wrestler"() {
    const left = [5, 6].map((rank) => {
      const strong = engaged(hero({ "strength-conditioning": rank }));
      use(strong, "grapple", [foe()], [5]);
      return strong.pools.ap;
    });
    expect(left).toEqual([1, 2]);
  },
  "strength-conditioning.slam"() {
    const pair = [foe({ stacks: { grappled: 1 } }), foe()];
    use(hero({ "strength-conditioning": 9 }), "slam", pair, [6]);
    expect(pair.map(lost)).toEqual([9, 9]);
    expect(refused(hero({ "strength-conditioning": 9 }), "slam", [foe()])).toBe("NotGrappled");
  },
  "swimming.water-competency"() {
    expect(maul(diver(3), [5, 4], { by: rival({ swimming: 1 }) }).totals).toEqual([25, 4]);
  },
  "swimming.in-the-water"() {
    expect(refused(diver(3), "in-the-water")).toBe("NotNow");
    expect(maul(hero({ swimming: 3 }), [5, 4]).totals).toEqual([25, 4]);
  },
  "swimming.subsurface-combat"() {
    expect(kept(maul(diver(3), [2, 9, 5]))).toBe(2);
  },
  "swimming.powerful-current"() {
    const [one, target] = [diver(6), rival({ swimming: 1, brawling: 1 })];
    use(one, "powerful-current", [target], [5, 5]);
    expect([target.stacks, one.pools.ap]).toEqual([{ grappled: 1 }, 1]);
  },
  "swimming.cold-plunge"() {
    const target = foe();
    use(diver(6), "powerful-current", [target], [5]);
    expect(target.stacks).toEqual({ grappled: 1, stunned: 1 });
  },
  "swimming.aquatic-predator"() {
    expect([feet(hero({ swimming: 9 })), feet(diver(9))]).toEqual([30, 60]);
  },
  "swimming.hold-under"() {
    const [one, victim] = [diver(9), rival({}, { physique: 10, stacks: { grappled: 1 } })];
    place(one, victim, 5);
    expect([9, 8].map((die) => turn([one], [victim], [die]) && stacks(victim, "exhausted"))).toEqual([0, 1]);
  },
  "pain-tolerance.ignore-it"() {
    const stoic = beset(hero({ "pain-tolerance": 3 }, { stacks: { stunned: 2 } }));
    turn([], [stoic]);
    expect(stoic.pools.ap).toBe(2);
  },
  "pain-tolerance.tectonic"() {
    const taken = ["bleeding", "lesserPoison", "burning", "disease"].map((condition) => {
      const stoic = hero({ "pain-tolerance": 6 }, { stacks: { [condition]: 1 } });
      turn([], [stoic], [9]);
      return lost(stoic);
    });
    expect(taken).toEqual([4, 4, 4, 9]);
    const on = ["pain-tolerance.tectonic.Against torture or duress"];
    expect(bonus(hero({ "pain-tolerance": 6 }), "willpower", { on })).toBe(6);
  },
  "pain-tolerance.wont-stay-down"() {
    const standing = () => {
      const stoic = beset(hero({ "pain-tolerance": 9 }, { left: 3 }));
      maul(stoic, [5, 9], { reply: ["Won't Stay Down"] });
      maul(stoic, [5, 9]);
      turn([], [stoic]);
      expect([stoic.pools.wounds, stoic.stacks]).toEqual([1, {}]);
      return stoic;
    };
    const ambushed = hero({ "pain-tolerance": 9 }, { left: 3 });
    maul(ambushed, [5, 9], { reply: ["Won't Stay Down"] });
    play([ambushed], [], (ctx) => takeRest(ctx, [ambushed], "short"));
    expect([ambushed.pools.wounds, stacks(ambushed, "unconscious")]).toEqual([0, 1]);
    const [left, healed, outlasted] = [standing(), standing(), standing()];
    use(hero({ mending: 2 }), "mend", [healed]);
    turn([left, healed], []);
    play([outlasted], [], (ctx) => endEncounter(ctx, outlasted));
    expect([left, healed, outlasted].map((one) => [one.pools.wounds, stacks(one, "unconscious")])).toEqual([
      [0, 1],
      [5, 0],
      [0, 1],
    ]);
  },
  "shieldsman.shield-wall"() {
    expect([[], ["shield"]].map((worn) => mitigation(hero({ shieldsman: 2 }, { worn })))).toEqual([
      [0, 0],
      [3, 1],
    ]);
  },
  "shieldsman.shield-bash"() {
    const bash = (die, more) => {
      const [basher, target] = encounter(
        hero({ shieldsman: 3 }, { worn: ["shield"] }),
        foe({ tier: "elite", ...more }),
      );
      const [pushed] = notes(use(basher, "shield-bash", [target], [die, 6]), "pushed");
      return [lost(target), pushed.feet, stacks(target, "prone"), basher.pools.ap];
    };
    expect([bash(7), bash(6), bash(7, { immunities: ["prone"] })]).toEqual([
      [7, 5, 1, 2],
      [7, 5, 0, 2],
      [7, 5, 0, 2],
    ]);
    expect(refused(hero({ shieldsman: 3 }), "shield-bash", [foe()])).toBe("NotNow");
  },
  "shieldsman.shield-cover"() {
    const [guard, friend] = encounter(hero({ shieldsman: 6 }, { worn: ["shield"] }), hero());
    expect(refused(guard, "shield-cover", [guard])).toBe("WrongTarget");
    use(guard, "shield-cover", [friend]);
    expect(mitigation(friend)).toEqual([6, 0]);
    round([guard, friend]);
    expect(mitigation(friend)).toEqual([0, 0]);
  },
};
