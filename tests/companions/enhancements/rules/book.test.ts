// Limits that the book sets, each with its line.
import { describe, expect, it } from "vitest";
import { freeHandFor } from "../../../../src/companions/enhancements/rules/combat/weapons.ts";
import { giftsOf } from "../../../../src/companions/enhancements/rules/powers.ts";
import { at, dagger, fighter, foe, lost, play, refused, spell, tc, tired, weapon } from "../support.ts";

const apart = (feet) => ({
  squares: [
    [0, 0],
    [feet / 5, 0],
  ],
});

describe("a reaction clicked on the sheet", () => {
  it.each([
    ["double-strike", { speed: "standard" }, 5, "tooSlow"],
    ["double-strike", { speed: "fast", loading: "slow" }, 5, "tooSlow"],
    ["double-strike", { speed: "fast" }, 5, undefined],
    ["triple-strike", { speed: "fast" }, 5, "tooSlow"],
    ["counterattack", {}, 50, "outOfRange"],
    ["counterattack", { range: 10 }, 10, undefined],
    ["opportunist", {}, 5, "notOpen"],
    ["close-fighting", {}, 5, "unsuited"],
    ["close-fighting", { close: true }, 5, undefined],
    ["defensive-disarm", {}, 5, "unsuited"],
    ["defensive-riding", {}, 5, "unsuited"],
  ])("keeps its limits [74, 98, 124, 184, 309, 512]: %s with %j at %i ft", (entry, arm, feet, refusal) => {
    const who = fighter({ weapons: [weapon(arm)], has: { [entry]: 1 } });
    expect(refused("use", who, { entry, target: foe(), ...apart(feet) })).toBe(refusal);
  });
});

describe("a task", () => {
  it("takes time in an encounter, and is not done by the dying [955-965]", () => {
    const [who, target] = [fighter(), fighter({ hp: 0 })];
    at(4, who, target);
    expect(refused("firstAid", target, {})).toBe("down");
    expect(["restoreHp", "treatImpairment", "care"].map((task) => refused(task, who, { target }))).toEqual(
      Array(3).fill("tooLong"),
    );
    play("firstAid", who, { target }, [10, 3]);
    expect(tc(who)).toBe(13);
    play("treatPoison", who, { target }, [10]);
    expect(tc(who)).toBe(73);
  });

  it("binds only the willing, the helpless or, at -5, the immobile [977]", () => {
    expect(refused("bind", fighter(), { target: foe() })).toBe("notImmobile");
    expect(refused("bind", fighter(), { target: foe({ hp: 0 }), ...apart(65) })).toBe("outOfRange");
    const targets = [fighter(), foe({ stacks: { helpless: 1 } }), foe({ stacks: { stunned: 1 } })];
    expect(targets.map((target) => play("bind", fighter(), { target }, [10]).said.bound.dc)).toEqual([15, 15, 10]);
  });

  it.each([
    [{ limbs: "hands" }, ["handsTied", undefined, undefined], 0],
    [{ limbs: "feet" }, [undefined, "feetTied", "feetTied"], 1],
    [{ fully: true }, ["handsTied", "feetTied", "feetTied"], 0],
  ])("leaves one who is bound only their free limbs: %j", (fields, refusals, offers) => {
    const target = fighter({ has: { counterattack: 1 } });
    play("bind", fighter(), { target, ...fields }, [10]);
    expect(play("attack", foe(), { target }, [1]).offered).toHaveLength(offers);
    expect([refused("attack", target), refused("attack", target, { weapon: "kick" }), refused("move", target)]).toEqual(
      refusals,
    );
  });

  it("crafts a piece worth 6 sp [911]", () => {
    expect(play("craft", fighter(), { priceSilver: 6 }, [1]).said.materials).toEqual({ gold: 0.2, work: 10 });
  });
});

it("alternates only between two weapons, each in its turn [205]", () => {
  const swing = (who, id) => refused("attack", who, { weapon: id, style: "alternating" });
  const who = at(0, fighter({ weapons: [weapon(), dagger()] }));
  expect(["fist", "sword", "sword", "dagger", "sword"].map((id) => swing(who, id))).toEqual([
    "needsPair",
    undefined,
    "sameHand",
    undefined,
    undefined,
  ]);
  expect(swing(fighter({ weapons: [weapon({ grip: "twoHanded" }), dagger()] }), "sword")).toBe("needsPair");
});

it("channels nothing in a Rage [396]", () => {
  const who = fighter({ has: { rage: 1, "channel-through-weapon": 1 } });
  play("use", who, { entry: "rage" }, []);
  expect([1, 0].map((channel) => refused("attack", who, { channel }))).toEqual(["raging", undefined]);
});

it.each([
  [{ verbal: false }, {}, 0],
  [{ somatic: true }, { "innate-spell": 1 }, 0],
  [{ somatic: true }, { "silent-spell": 1, "still-spell": 1 }, 0],
  [{ somatic: true }, { "silent-spell": 1 }, 1],
])("counters only a spell that is heard or seen [624]: %j with %j", (components, has, offers) => {
  const [who, others] = [
    fighter({ has, subject: "dart", spells: [spell(components)] }),
    [foe({ has: { counterspell: 4 } })],
  ];
  play("cast", at(0, who), { spell: "dart", others, on: Object.keys(has) }, [10, 1]);
  expect(play("cast", at(7, who), { spell: "dart", others }, []).offered).toHaveLength(offers);
});

describe("Jinx [550-555]", () => {
  it.each([
    [2, 4, 4],
    [3, 1, 3],
  ])("leaves a foe the worse of bleeding for %i and %i", (first, second, worse) => {
    const [who, enemy] = [fighter({ has: { jinx: 1 } }), foe({ stacks: { bleeding: 1 } })];
    play("bleed", enemy, { others: [who], amend: { "fortune-amount": [`jinx ${who.uuid}`] } }, [first, second]);
    expect(lost(enemy)).toBe(worse);
  });

  it("is offered on a foe's speed, and slows them", () => {
    const [who, enemy] = [fighter({ has: { jinx: 1, "heroic-deeds": 3 } }), foe()];
    const { lines } = play("parry", at(0, enemy), { others: [who] }, [1]);
    expect(lines.flatMap(({ amendments = [] }) => amendments.map(({ value }) => value))).toEqual([`jinx ${who.uuid}`]);
    play("parry", at(0, enemy), { others: [who], amend: { "fortune-speed": [`jinx ${who.uuid}`] } }, [1, 6]);
    expect(tc(enemy)).toBe(10);
  });

  it("earns one use for one roll, however many it was made against", () => {
    const who = fighter({ has: { jinx: 2 } });
    const amend = { "fortune-check": [`sacrifice ${who.uuid}`] };
    expect(play("bluff", fighter(), { targets: [foe(), foe()], others: [who], amend }, [20, 1, 1]).success).toBe(false);
    expect(who.counters).toMatchObject({ "day:sacrifices": 1, "day:owed:check": 1 });
  });
});

describe("a familiar", () => {
  it("is not near its master while off the map [674]", () => {
    const who = fighter({ has: { "familiar-senses": 1 } });
    const others = [fighter({ master: who.uuid, powers: giftsOf(who.powers) })];
    const notice = (more) => play("check", who, { discipline: "perception", others, ...more }, [10]).totals[0];
    expect([notice(apart(5)), notice({ squares: [[0, 0]] })]).toEqual([12, 10]);
  });

  it("is summoned at any tier that is known, and only one [768-772]", () => {
    const [who, entry] = [fighter({ has: { "summon-familiar": 2 } }), "summon-familiar"];
    expect(play("use", who, { entry, tier: "firstTier" }, []).said.summons).toMatchObject({ gold: 100, days: 1 });
    expect(refused("use", who, { entry, tier: "thirdTier" })).toBe("untrained");
    expect(refused("use", who, { entry, others: [fighter({ master: who.uuid })] })).toBe("oneFamiliar");
  });
});

it("knocks out with a nonlethal blow, which takes a trained fist [250]", () => {
  const [who, target] = [fighter({ has: { "improved-unarmed-strike": 1 } }), foe({ hp: 1 })];
  const fields = { weapon: "fist", on: ["nonlethal"], target };
  for (let blow = 0; blow < 2; blow++) play("attack", who, fields, [15, 4]);
  expect([target.pools.hp, target.stacks.stable, target.counters.below ?? 0]).toEqual([0, 1, 0]);
  expect([refused("attack", fighter(), fields), refused("attack", who, { on: ["nonlethal"] })]).toEqual([
    "lethal",
    "lethal",
  ]);
});

it("casts a scroll for no fatigue, and pours no potion into a foe who can resist", () => {
  const held = (form) => fighter({ consumables: [{ ...spell(), form, charges: 0, quantity: 1 }] });
  const [who, target] = [held("scroll"), foe()];
  const { changes } = play("consume", who, { item: "dart", target }, [10, 10, 4]);
  expect([lost(target), tired(who), changes[0]]).toMatchObject([4, 0, { group: "stock", delta: -1 }]);
  expect(refused("consume", held("potion"), { item: "dart", target })).toBe("unwilling");
});

it.each([
  [[], {}, "main"],
  [[weapon()], {}, "off"],
  [[weapon()], { grip: "twoHanded" }, "stowed"],
  [[weapon({ grip: "twoHanded" })], {}, "stowed"],
  [[weapon(), dagger()], {}, "stowed"],
])("puts a new weapon in a hand that is free (%#)", (weapons, more, hand) => {
  expect(freeHandFor(fighter({ weapons }), weapon({ id: "new", ...more }))).toBe(hand);
});
