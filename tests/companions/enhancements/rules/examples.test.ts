import { describe, expect, it } from "vitest";
import { appraise, priceOf } from "../../../../src/companions/enhancements/rules/buying.ts";
import { defenceOf } from "../../../../src/companions/enhancements/rules/combat/defences.ts";
import { breathOf } from "../../../../src/companions/enhancements/rules/health.ts";
import { at, bow, ENTRIES, fighter, foe, lost, play, refused, spell, tc, tired, weapon } from "../support.ts";

const unmet = (who, slug, rank) => appraise(who, ENTRIES[slug].ranks[rank - 1]).unmet;

describe("the worked examples", () => {
  it("buys Bleeding Strike to rank 3, and bleeds with it", () => {
    const [who, target] = [fighter({ accuracy: 3, has: { "bleeding-strike": 3 } }), foe()];
    expect(priceOf(ENTRIES["bleeding-strike"].ranks, 3)).toBe(70);
    expect([3, 4].map((rank) => unmet(who, "bleeding-strike", rank))).toEqual([[], ["accuracy 4"]]);
    expect(play("attack", who, { target }, [10, 1, 7], "bleed").said.bleeds).toEqual({ dice: "1d8" });
    expect(tired(who)).toBe(3);
    play("bleed", target, {}, [8]);
    expect(lost(target)).toBe(9);
  });

  it("checks a discipline with its attribute, and another entry", () => {
    const who = fighter({ acrobatics: 3, dexterity: 2 });
    expect(priceOf(ENTRIES.counterattack.ranks, 2)).toBe(33);
    expect([1, 2, 3].map((rank) => unmet(who, "counterattack", rank).length)).toEqual([0, 0, 1]);
    expect(unmet(who, "evasive-sidestep", 1)).toEqual(["sidestep 1"]);
  });

  it.each([
    [{}, 0, 13, 0],
    [{ "quick-weapon": 3 }, 0, 10, 0],
    [{ "quick-recovery": 2 }, 3, 7, 3],
    [{ "quick-recovery": 2 }, 5, 5, 5],
  ])("times a Standard weapon from TC 4 with %o and %i fatigue", (has, hasten, next, fatigue) => {
    const who = at(4, fighter({ has }));
    play("attack", who, { target: foe(), hasten }, [1, 3]);
    expect([tc(who), tired(who)]).toEqual([next, fatigue]);
  });

  it("makes a Power Attack", () => {
    const [who, target] = [fighter({ accuracy: 5, strength: 2, has: { "power-attack": 2 } }), foe({ primary: 15 })];
    expect(play("attack", who, { target, on: ["power-attack"] }, [11, 6]).totals).toEqual([15, 12]);
    expect([lost(target), tired(who)]).toEqual([12, 1]);
  });

  it.each([
    [99, 1],
    [5, 2],
  ])("backstabs one whose pain threshold is %i", (threshold, impairments) => {
    const [who, target] = [
      fighter({ accuracy: 3, strength: 1, weapons: [weapon({ damage: "1d6" })], has: { backstab: 2 } }),
      foe({ primary: 14, threshold }),
    ];
    expect(play("attack", who, { target, position: "rear" }, [9, 4]).totals[0]).toBe(16);
    expect([lost(target), target.counters["impairment:slashing"]]).toEqual([15, impairments]);
  });

  it("braces", () => {
    const target = fighter({ athletics: 4, constitution: 2, has: { brace: 2 } });
    expect(play("attack", foe({ strength: 1 }), { target }, [17, 13, 8], "brace").totals).toEqual([17, 21, 9]);
    expect([lost(target), tired(target)]).toEqual([5, 3]);
  });

  it.each([
    [[16, 13, 2], 2],
    [[16, 14], 0],
  ])("deflects a missile only with a higher total", (dice, damage) => {
    const target = fighter({ accuracy: 7, has: { "deflect-missiles": 1 } });
    play("attack", foe({ weapons: [bow()] }), { target }, dice, "deflect");
    expect([lost(target), tired(target)]).toEqual([damage, 3]);
  });

  it.each([
    [0, [10, 1, 2, 3, 11], 0],
    [4, [12, 1, 2, 3, 9], 8],
  ])("looses three arrows with %i points bought off", (buyOff, totals, fatigue) => {
    const [who, target] = [at(0, fighter({ weapons: [bow()], has: { manyshot: 4 } })), foe()];
    expect(play("attack", who, { target, arrows: 3, buyOff }, [12, 1, 2, 3, 3]).totals).toEqual(totals);
    expect([lost(target), tired(who)]).toEqual([6, fatigue]);
  });

  it("adds heroic dice to a die until it is at its top", () => {
    const [who, target] = [fighter({ has: { "heroic-deeds": 1 } }), foe({ primary: 30 })];
    const raise = `raise ${who.uuid}`;
    const { said, totals, lines } = play(
      "attack",
      who,
      { target, amend: { "fortune-attack": [raise], "fortune-damage": [raise] } },
      [18, 2, 5, 3],
    );
    expect([totals, "critical" in said, lost(target)]).toEqual([[20, 8], true, 8]);
    expect(lines.filter(({ type }) => type === "roll").flatMap(({ amendments }) => amendments)).toEqual([]);
    const other = fighter({ has: { "heroic-deeds": 1 }, weapons: [weapon({ damage: "1d4" })] });
    expect(
      refused("attack", other, { target: foe(), amend: { "fortune-damage": Array(2).fill(`raise ${other.uuid}`) } }),
    ).toBe("atTop");
  });

  it.each([
    [0, 18],
    [1, 20],
    [3, 24],
  ])("parries with Improved Parry %i", (rank, primary) => {
    const armour = [{ name: "shield", kind: "shield", bonus: 1, penalty: 0, shield: true }];
    const who = fighter({ primary: 13, accuracy: 7, armour, has: { "improved-parry": rank } });
    expect(defenceOf(who, "primary").total).toBe(14);
    play("parry", who, {}, []);
    expect(defenceOf(who, "primary").total).toBe(primary);
  });

  it("rages", () => {
    const who = at(0, fighter({ accuracy: 4, strength: 1, primary: 13, has: { rage: 3 } }));
    play("use", who, { entry: "rage" }, []);
    expect(play("attack", who, { target: foe() }, [10, 5, 2]).totals).toEqual([18, 13, 7]);
    expect([defenceOf(who, "primary").total, tired(who)]).toEqual([12, 2]);
  });

  it("crafts, brews and scribes", () => {
    const who = fighter({ spells: [spell()], has: { "brew-potion": 1, "scribe-scroll": 1 } });
    expect(play("craft", who, { dc: 15, price: 30 }, [18]).said).toEqual({
      materials: { gold: 10, work: 500 },
      owes: { gold: 10 },
      workLeft: { work: 487 },
    });
    expect(play("craft", who, { dc: 15 }, [14]).said).toEqual({ workLeft: { work: 487 } });
    const store = (entry) => play("use", who, { entry, spell: "dart", charges: 1 }, []).said.stores;
    expect([store("brew-potion"), store("scribe-scroll")]).toMatchObject([
      { gold: 100, hours: 4 },
      { gold: 40, hours: 4 },
    ]);
  });

  it("jumps, holds its breath and heals", () => {
    expect([0, 20].map((runUp) => play("longJump", fighter(), { feet: 10, runUp }, [1]).against[0])).toEqual([20, 10]);
    expect(breathOf(fighter({ constitution: 2, has: { "hold-breath": 2 } })).total).toBe(180);
    const target = fighter({ hp: 10 });
    play("restoreHp", fighter({ heal: 11 }), { target }, [20, 2, 3]);
    expect([target.pools.hp, tired(target)]).toEqual([14, 3]);
    expect(refused("restoreHp", fighter(), { target })).toBe("healed");
  });
});
