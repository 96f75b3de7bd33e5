import { describe, expect, it } from "vitest";
import { beyondMaster } from "../../../../src/companions/enhancements/rules/buying.ts";
import { defenceOf } from "../../../../src/companions/enhancements/rules/combat/defences.ts";
import { damageBonus } from "../../../../src/companions/enhancements/rules/combat/weapons.ts";
import { goldOf } from "../../../../src/companions/enhancements/rules/purse.ts";
import { at, bow, dagger, fighter, foe, lost, play, refused, spell, tired, weapon } from "../support.ts";

const SHIELD = { name: "shield", kind: "shield", bonus: 1, penalty: 0, shield: true };
const row = (...numbers) => numbers.flatMap((x, place) => (place % 2 ? [] : [[x, numbers[place + 1]]]));

describe("on the map", () => {
  it.each([1, 2, 3])("Cleave %i reaches the front, then the flanks, then all round", (rank) => {
    const [who, target, others] = [fighter({ has: { cleave: rank } }), foe({ hp: 1 }), [foe(), foe(), foe()]];
    const { offeredIds } = play(
      "attack",
      who,
      { target, others, squares: row(0, 0, 1, 0, 1, 1, 0, -1, -1, 1) },
      [10, 1],
    );
    expect(offeredIds).toEqual([[...others.slice(0, rank).map(({ uuid }) => `cleave:${uuid}`), "pass"]]);
  });

  it.each([
    [row(0, 0, 4, 0, 0, 4), undefined],
    [row(0, 0, -4, 1, -4, -1), undefined],
    [row(0, 0, 4, 0, -1, 4), "cone"],
  ])("Split Shot keeps to a right angle: %j", (squares, refusal) => {
    const who = fighter({ weapons: [bow()], has: { manyshot: 1, "split-shot": 1 } });
    expect(refused("attack", who, { targets: [foe(), foe()], arrows: 2, squares })).toBe(refusal);
  });

  it("offers Opportunist at one who falls off a ledge", () => {
    const [who, other] = [fighter(), foe({ has: { opportunist: 1 } })];
    play("balance", who, { others: [other], squares: row(0, 0, 1, 0) }, [1, 15, 4], "opportune");
    expect([lost(who), tired(other)]).toEqual([4, 3]);
  });
});

describe("weapons", () => {
  it("carry Simultaneous Strike's penalty into a Double Strike", () => {
    const weapons = [weapon({ speed: "fast" }), dagger()];
    const who = fighter({ weapons, has: { "simultaneous-strike": 1, "double-strike": 1 } });
    expect(play("attack", who, { target: foe(), style: "both" }, [10, 10, 10], "secondHalf").totals).toEqual([6, 6, 5]);
  });

  it("keep the bonus for two hands at Oversized Weapons 3, until the other hand is filled", () => {
    const axe = weapon({ grip: "twoHanded" });
    const holding = (armour) => fighter({ weapons: [axe], armour, has: { "oversized-weapons": 3 } });
    expect([[], [SHIELD]].map((armour) => damageBonus(holding(armour), axe).total)).toEqual([2, 0]);
  });

  it("stack Defensive Weapon Use only with a shield on the other arm", () => {
    const statsHidden = (hand) =>
      fighter({ weapons: [weapon({ hand, defensive: true })], armour: [SHIELD], has: { "defensive-weapon-use": 2 } });
    expect(["main", "off"].map((hand) => defenceOf(statsHidden(hand), "primary").total)).toEqual([13, 11]);
  });
});

describe("an entry used from the sheet", () => {
  it("attacks with its option on", () => {
    const [who, target] = [fighter({ has: { "power-attack": 2 } }), foe()];
    const { totals } = play("use", who, { entry: "power-attack", target }, [11, 6]);
    expect([totals, lost(target), tired(who)]).toEqual([[10, 10], 10, 1]);
  });

  it("pays for a stunning attack, and makes it with a fist", () => {
    const [who, target] = [fighter({ has: { "stunning-strike": 2 } }), foe()];
    play("use", who, { entry: "stunning-strike", target }, [10, 3, 10, 1, 1, 1]);
    expect([tired(who), lost(target), target.stacks.stunned]).toEqual([4, 3, 1]);
  });

  it("strikes two foes for Multistrike, and pays once", () => {
    const who = fighter({ weapons: [weapon(), dagger()], has: { "simultaneous-strike": 1, multistrike: 1 } });
    const { totals } = play("use", who, { entry: "multistrike", targets: [foe(), foe()] }, [5, 5]);
    expect([totals, tired(who)]).toEqual([[1, 0], 2]);
  });

  it("charges for an option that is no attack's", () => {
    const who = fighter({ has: { "silent-spell": 2 } });
    play("use", who, { entry: "silent-spell" }, []);
    expect(tired(who)).toBe(3);
  });

  it("takes nothing for Quick Stand from one who is on their feet", () => {
    expect(refused("use", fighter({ has: { "quick-stand": 3 } }), { entry: "quick-stand" })).toBe("notProne");
  });

  it.each(["rage", "counterattack"])("refuses %s to one who is stunned", (entry) => {
    expect(refused("use", fighter({ has: { [entry]: 1 }, stacks: { stunned: 1 } }), { entry })).toBe("cannotReact");
  });
});

it("charges Find Weakness when a spell is released, and not while it is readied", () => {
  const who = at(0, fighter({ spells: [spell()], has: { "find-weakness": 1 } }));
  const fields = { spell: "dart", on: ["find-weakness"], target: foe() };
  play("cast", who, fields, [10, 1]);
  expect(tired(who)).toBe(3);
  play("cast", at(7, who), fields, [1]);
  expect(tired(who)).toBe(7);
});

it("offers Vengeance on a Counterattack", () => {
  const [who, target] = [foe(), fighter({ has: { counterattack: 3, vengeance: 1 } })];
  const { totals } = play("attack", who, { target }, [10, 5, 8, 1], "counter", "option");
  expect([totals, lost(who), tired(target)]).toEqual([[10, 5, 10, 3], 3, 4]);
});

it("lets the GM waive an impairment", () => {
  const counts = [[], ["waive"], ["waive", "impose"]].map((pain) => {
    const target = foe({ threshold: 5 });
    play("attack", fighter(), { target, amend: { pain } }, [10, 5]);
    return target.counters["impairment:slashing"] ?? 0;
  });
  expect(counts).toEqual([1, 0, 1]);
});

it("pays for materials and rites from the purse, and says what is left to find", () => {
  const who = fighter({ spells: [spell()], has: { "scribe-scroll": 1, "summon-familiar": 1 } });
  play("purse", who, { gold: 80, silver: 5 }, []);
  play("craft", who, { price: 30 }, [1]);
  play("use", who, { entry: "scribe-scroll", charges: 1 }, []);
  expect(goldOf(who)).toBe(30.5);
  const { said } = play("use", who, { entry: "summon-familiar" }, []);
  expect([goldOf(who), said.pays, said.owes]).toEqual([0, { gold: 30.5 }, { gold: 69.5 }]);
});

it("names what a familiar has beyond its master", () => {
  const familiar = fighter({ arcana: 3, heal: 4, spells: [spell(), spell({ name: "ray" })] });
  expect(beyondMaster(familiar, fighter({ arcana: 2, heal: 2, spells: [spell()] }))).toEqual([
    "IRONTITHE.Enhancements.Term.heal",
    "ray",
  ]);
});
