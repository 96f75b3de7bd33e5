import { expect } from "vitest";
import { attack } from "../../../../src/irontithe/rules/combat/attack.ts";
import { HOUSE } from "../../../../src/irontithe/rules/house.ts";
import { endEncounter } from "../../../../src/irontithe/rules/time/turn.ts";
import { play } from "../../rules/support.ts";
import {
  assail,
  beset,
  blow,
  CLAW,
  conjure,
  encounter,
  engaged,
  extraWounds,
  foe,
  hero,
  inflict,
  kept,
  lost,
  maul,
  mitigation,
  refused,
  resisting,
  rival,
  roll,
  round,
  stacks,
  statOf,
  toHit,
  turn,
  use,
} from "../moves.ts";
import { hoursOfRest, rationsEaten } from "../../party/support.ts";

const COMPEL = { magical: true, control: true };

function sworn(oathkeeper, more) {
  const knight = hero({ oathkeeper }, more);
  use(knight, "swear-an-oath", [], [], { answers: { oath: "Hold the bridge." } });
  return knight;
}

function channelling(meditation) {
  const [mage, target] = encounter(hero({ meditation, wizardry: 1 }), foe());
  conjure(mage, [target], [], { ap: 4, damage: "1d10" });
  return [mage, target];
}

function sustaining(rank) {
  const mage = engaged(hero({ "willpower-reserve": rank, wizardry: 1 }));
  conjure(mage, [mage], [5], { sustained: true, upkeep: 2, grants: "glow" });
  return mage;
}

export default {
  "survival.efficient"() {
    expect([2, 3].map((survival) => rationsEaten(hero({ survival }), 4))).toEqual([4, 2]);
  },
  "survival.trail-rest"() {
    expect([5, 6].map((survival) => hoursOfRest([hero({ survival })]))).toEqual([8, 4]);
    expect(hoursOfRest([hero({ survival: 6 }), rival()])).toBe(8);
  },
  "hard-as-nails.tough-hide"() {
    const tough = hero({ "hard-as-nails": 2 });
    expect([extraWounds(tough), mitigation(tough)]).toEqual([4, [1, 0]]);
  },
  "hard-as-nails.iron-constitution"() {
    expect(mitigation(hero({ "hard-as-nails": 5 }))).toEqual([2, 2]);
  },
  "hard-as-nails.bloody-minded"() {
    const tough = hero({ "hard-as-nails": 6 }, { stacks: { bleeding: 2 } });
    expect(maul(tough, [5, 4]).offered).toEqual([]);
    round([tough], [9, 9], ["Bloody Minded"]);
    round([tough], [2, 3]);
    expect(lost(tough)).toBe(1 + 5);
  },
  "meditation.channeling"() {
    const [mage, target] = channelling(3);
    round([mage]);
    conjure(mage, [target], [5, 6], { ap: 4, damage: "1d10" });
    expect([lost(target), mage.pools.ap]).toEqual([6, 2]);
    expect(() => channelling(2)).toThrow("NoAp");
  },
  "meditation.meditative-recovery"() {
    const monk = hero({ meditation: 4 }, { left: 2, stacks: { confused: 1, exhausted: 1 } });
    use(monk, "meditative-recovery", [], [], { reply: ["exhausted"] });
    expect([monk.pools.wounds, monk.stacks]).toEqual([10, { confused: 1, exhausted: 0 }]);
    expect(refused(engaged(hero({ meditation: 4 })), "meditative-recovery")).toBe("InFight");
  },
  "meditation.unbroken-focus"() {
    expect(maul(channelling(6)[0], [5, 1, 5]).totals.at(-1)).toBe(5 + 2 + 6);
    const [frightened] = channelling(6);
    expect(assail(frightened, { results: [{ do: "condition", what: "fear" }] }, [1]).totals).toEqual([1 + 2 + 6]);
    expect(frightened.effects.map(({ id }) => id)).toEqual(["dread"]);
    const essence = (meditation) =>
      hero({ meditation, wizardry: 2 }, { house: { ...HOUSE, essence: true } }).maxEssence;
    expect([5, 6].map(essence)).toEqual([2, 3]);
  },
  "meditation.the-eye"() {
    const monk = engaged(hero({ meditation: 9 }));
    use(monk, "the-eye");
    assail(monk, { damage: "3", results: [{ do: "condition", what: "bleeding" }] }, []);
    expect([lost(monk), monk.stacks, monk.pools.ap, kept(roll(monk, "agility", [2, 9]))]).toEqual([3, {}, 3, 9]);
    round([monk]);
    expect([monk.effects, refused(monk, "the-eye")]).toEqual([[], "NoUses"]);
  },
  "meditation.effortless-act"() {
    const [monk, target] = encounter(hero({ meditation: 9, wizardry: 1 }), foe());
    use(monk, "the-eye");
    conjure(monk, [target], [5, 5, 6], { ap: 4, damage: "1d10" });
    expect([lost(target), monk.pools.ap]).toEqual([6, 3]);
    use(monk, "sprint");
    expect(monk.pools.ap).toBe(2);
  },
  "oathkeeper.swear-an-oath"() {
    expect(sworn(1).effects).toMatchObject([{ id: "oath", note: "Hold the bridge." }]);
  },
  "oathkeeper.break-the-oath"() {
    const knight = sworn(2);
    use(knight, "break-the-oath");
    expect([resisting(knight, "willpower"), refused(knight, "break-the-oath")]).toEqual([0, "NotNow"]);
  },
  "oathkeeper.the-sworn-state"() {
    const knight = sworn(7);
    const on = ["oathkeeper.the-sworn-state.In service of the Oath"];
    expect([
      resisting(knight, "willpower"),
      resisting(knight, "agility"),
      toHit(knight),
      toHit(knight, { on }),
    ]).toEqual([2 + 7, 0, 0, 2]);
  },
  "oathkeeper.oath-bound-strike"() {
    const on = ["oathkeeper.oath-bound-strike"];
    expect([blow(sworn(4), { on }), blow(hero({ oathkeeper: 4 }), { on })]).toEqual([13, 5]);
  },
  "oathkeeper.unbreakable"() {
    const knights = [sworn(6), hero({ oathkeeper: 6 })];
    expect(knights.map((one) => inflict(one, "dominated").success)).toEqual([false, true]);
    expect(inflict(sworn(6), "charmed").success).toBe(false);
    expect(assail(sworn(6), { test: "resist", ...COMPEL }, []).success).toBe(false);
  },
  "oathkeeper.martyrs-force"() {
    expect(maul(hero({ oathkeeper: 9 }, { left: 2 }), [5, 9]).offered).toEqual([]);
    const [knight, friend, sleeper, brute] = [
      sworn(9, { left: 2 }),
      hero(),
      hero({}, { stacks: { unconscious: 1 } }),
      foe(),
    ];
    const fell = (ctx) => attack(ctx, brute, [knight], { weapon: CLAW });
    play([knight, friend, sleeper, brute], [5, 9], fell, { answers: ["Martyr's Force"] });
    expect([knight.pools.wounds, knight.counters["session:oathkeeper.martyrs-force"]]).toEqual([1, 1]);
    expect([toHit(friend), resisting(friend, "willpower"), toHit(knight)]).toEqual([2, 2, 0]);
    expect([sleeper.effects, brute.effects]).toEqual([[], []]);
    const alone = sworn(9, { left: 2 });
    maul(alone, [5, 9], { reply: ["Martyr's Force"] });
    expect(alone.pools.wounds).toBe(1);
  },
  "resolve.stubborn"() {
    const mule = hero({ resolve: 7 });
    expect([extraWounds(mule), statOf("resist", mule)]).toEqual([9, 7]);
  },
  "resolve.shake-it-off"() {
    const mule = engaged(hero({ resolve: 3 }, { stacks: { shaken: 1 } }));
    use(mule, "shake-it-off");
    expect([stacks(mule, "shaken"), mule.pools.ap]).toEqual([0, 3]);
    inflict(mule, "shaken");
    expect(refused(mule, "shake-it-off")).toBe("NoUses");
  },
  "resolve.unbiddable-mind"() {
    const against = [
      ["", COMPEL],
      ["fear", COMPEL],
      ["", { control: true }],
    ];
    expect(against.map(([tags, terms]) => resisting(hero({ resolve: 6 }), "resolve", tags, terms))).toEqual([8, 6, 6]);
  },
  "resolve.iron-bulwark"() {
    const [mule, friend] = encounter(hero({ resolve: 9 }), hero({ resolve: 1 }));
    use(mule, "iron-bulwark", [friend]);
    const against = [
      ["resolve", "fear"],
      ["resolve", "", { magical: true }],
      ["willpower", "poison"],
    ];
    expect(against.map((threat) => resisting(friend, ...threat))).toEqual([10, 10, 0]);
    round([mule, friend]);
    expect(friend.effects).toEqual([]);
  },
  "spirit.warded-soul"() {
    const healed = ["devotion", "druidism"].map((discipline) => {
      const soul = hero({ spirit: 5 }, { left: 1 });
      conjure(foe(), [soul], [5, 4], { discipline, healing: "1d10" });
      return soul.pools.wounds - 1;
    });
    expect([healed, mitigation(hero({ spirit: 5 }))]).toEqual([
      [9, 4],
      [0, 2],
    ]);
  },
  "spirit.resonant-vessel"() {
    const soul = hero({ spirit: 6 }, { left: 1 });
    use(soul, "resonant-vessel");
    const bless = () =>
      conjure(foe(), [soul], [5, 1], { discipline: "devotion", healing: "1d10" }) && soul.pools.wounds;
    expect([bless(), bless()]).toEqual([1 + 7 + 2, 10 + 7]);
  },
  "survival.weathered"() {
    const ranger = hero({ survival: 7 });
    const on = ["survival.weathered.Against cold, heat or hunger"];
    expect([extraWounds(ranger), mitigation(ranger), kept(roll(ranger, "physique", [2, 9], { on }))]).toEqual([
      7,
      [0, 2],
      9,
    ]);
  },
  "survival.deaths-patience"() {
    const ranger = beset(hero({ survival: 9 }, { left: 3 }));
    maul(ranger, [5, 9], { reply: ["Death's Patience"] });
    turn([], [ranger]);
    expect([blow(ranger), ranger.counters["encounter:survival.deaths-patience"]]).toEqual([5, 1]);
    turn([ranger], []);
    expect([ranger.pools.wounds, stacks(ranger, "unconscious")]).toEqual([0, 1]);
  },
  "willpower-reserve.deep-well"() {
    const mage = sustaining(2);
    expect([extraWounds(mage), maul(mage, [5, 1, 5]).totals.at(-1)]).toEqual([2, 7]);
  },
  "willpower-reserve.sustained-efficiency"() {
    const mages = [2, 3].map(sustaining);
    round(mages);
    expect(mages.map(({ pools }) => pools.ap)).toEqual([1, 2]);
  },
  "willpower-reserve.push-through"() {
    const results = [8, 2].map((die) => {
      const mage = hero({ "willpower-reserve": 6, wizardry: 2 });
      return [
        conjure(mage, [foe()], [2, die], { tn: 7 }, { reply: ["Push Through"] }).success,
        stacks(mage, "fatigued"),
      ];
    });
    expect(results).toEqual([
      [true, 0],
      [false, 1],
    ]);
  },
  "willpower-reserve.the-last-cast"() {
    const [mage, target] = encounter(hero({ "willpower-reserve": 9, wizardry: 1 }), foe());
    conjure(mage, [target], [6], { tn: 18, damage: "1d10" }, { on: ["willpower-reserve.the-last-cast"] });
    expect([lost(target), stacks(mage, "exhausted"), target.effects]).toEqual([6, 1, []]);
    play([mage], [], (ctx) => endEncounter(ctx, mage));
    expect(stacks(mage, "exhausted")).toBe(0);
    expect(() => conjure(mage, [target], [], {})).toThrow("CannotCast");
    const healer = hero({ "willpower-reserve": 9, wizardry: 1 }, { masteries: ["merciful-weave"] });
    const on = ["willpower-reserve.the-last-cast", "merciful-weave.merciful-weave"];
    conjure(healer, [hero()], [6], { damage: "1d10" }, { on });
    expect(stacks(healer, "exhausted")).toBe(1);
  },
  "zealotry.no-purchase"() {
    const tempter = rival({ intimidation: 1, seduction: 1, charm: 1 });
    const attempt = (what, dice) =>
      roll(tempter, what, dice, { targets: [hero({ zealotry: 3 })], defences: ["zealotry"] }).totals;
    expect([attempt("intimidation", [2, 9, 5]), attempt("seduction", [2, 9, 5]), attempt("charm", [2, 5])]).toEqual(
      Array(3).fill([3, 8]),
    );
  },
  "zealotry.unshakable"() {
    const order = { targets: [hero({ zealotry: 6 })], defences: ["zealotry"] };
    expect([[], [9, 1]].map((dice) => roll(rival({ charm: 1 }), "charm", dice, order).success)).toEqual([false, true]);
  },
  "zealotry.convictions-banner"() {
    const [zealot, friend] = encounter(hero({ zealotry: 9 }), hero({ zealotry: 1 }));
    use(zealot, "convictions-banner", [zealot, friend]);
    const { totals } = roll(rival({ charm: 1 }), "charm", [5, 5], { targets: [friend], defences: ["zealotry"] });
    expect([totals[1], resisting(friend, "willpower", "fear"), zealot.effects]).toEqual([15, 0, []]);
  },
  "discipline.drilled"() {
    const drilled = hero({ discipline: 4 });
    expect([extraWounds(drilled), statOf("slots", drilled)]).toEqual([4, 4]);
  },
  "discipline.unshaken"() {
    expect([2, 3].map((discipline) => inflict(hero({ discipline }), "shaken").success)).toEqual([true, false]);
  },
  "discipline.steeled-against-fear"() {
    const numbers = (one) => [resisting(one, "resolve", "fear"), toHit(beset(one))];
    expect([5, 6].map((discipline) => numbers(hero({ discipline, resolve: 1 })))).toEqual([
      [1, -2],
      [3, 0],
    ]);
  },
  "discipline.mastered-economy"() {
    const left = [6, 7].map((tn) => {
      const mage = engaged(hero({ discipline: 9, wizardry: 2 }));
      conjure(mage, [foe()], [8], { tn, ap: 2 }, { on: ["discipline.mastered-economy"] });
      return mage.pools.ap;
    });
    expect(left).toEqual([3, 1]);
  },
};
