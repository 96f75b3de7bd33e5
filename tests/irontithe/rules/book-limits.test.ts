// The rulebook's limits, one by one. Numbers in brackets are its lines.
import { describe, expect, it } from "vitest";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { heldWith } from "../../../src/irontithe/rules/combat/hands.ts";
import { canPair, handsFor } from "../../../src/irontithe/rules/combat/weapons.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { passTurn } from "../../../src/irontithe/rules/time/turn.ts";
import { fateOf } from "../../../src/irontithe/rules/wounds/fallen.ts";
import {
  assail,
  beset,
  blow,
  conjure,
  encounter,
  engaged,
  foe,
  has,
  hero,
  inflict,
  kept,
  lost,
  master,
  maul,
  notes,
  place,
  refused,
  resisting,
  rival,
  roll,
  round,
  stacks,
  swing,
  testInput,
  turn,
  UNARMED,
  use,
  weapon,
} from "../abilities/moves.ts";
import { takeRest, test } from "./gated.ts";
import { play, refusal } from "./support.ts";

const refusedTest = (by, what, targets) => refusal([by, ...targets], (ctx) => test(ctx, by, targets, testInput(what)));
const refusedAttack = (by, target, order) =>
  refusal([by, target], (ctx) => attack(ctx, by, [target], { weapon: weapon("longsword"), ...order }));
const rest = (one, kind, more) => play([one], [], (ctx) => takeRest(ctx, [one], kind), more);
const crowd = (count) => Array.from({ length: count }, () => foe());

function hidden(skills = {}, more = {}) {
  const sneak = hero({ stealth: 1, ...skills }, more);
  roll(sneak, "stealth", [9], { targets: [foe()] });
  expect(has(sneak, "hidden")).toBe(true);
  return engaged(sneak);
}

describe("uses", () => {
  it("Slam is once a turn, on a Grappled foe at hand [569]", () => {
    const [brute, held] = encounter(hero({ "strength-conditioning": 9 }), foe({ stacks: { grappled: 1 } }));
    place(brute, held, 15);
    expect(refused(brute, "slam", [held])).toBe("OutOfRange");
    place(brute, held, 5);
    use(brute, "slam", [held], [5]);
    expect(refused(brute, "slam", [held])).toBe("NoUses");
    round([brute]);
    expect(refused(brute, "slam", [held])).toBeUndefined();
  });

  it("Exploit is one request of each Receptive target, granted or not [443]", () => {
    const [seducer, first, second] = [hero({ seduction: 6 }), foe(), foe()];
    roll(seducer, "seduction", [5, 5], { targets: [first, second] });
    use(seducer, "exploit", [first], [1]);
    roll(seducer, "seduction", [5], { targets: [first] });
    expect([first, second].map((one) => refused(seducer, "exploit", [one]))).toEqual(["SpentOn", undefined]);
  });

  it("Thunderous Shot stuns a target once a turn, and only with black powder [775]", () => {
    const [gunner, first, second] = encounter(master("thunderous-shot"), foe(), foe());
    const shoot = (slug, target) => blow(gunner, { weapon: weapon(slug), free: true }, target);
    const stunned = () => [first, second].map((one) => stacks(one, "stunned"));
    gunner.proficiencies = ["blackPowder", "shortbow"];
    for (const [slug, target] of [
      ["pistol", first],
      ["pistol", first],
      ["shortbow", second],
    ])
      shoot(slug, target);
    expect(stunned()).toEqual([1, 0]);
    turn([gunner], [first, second]);
    turn([first, second], [gunner]);
    for (const target of [first, second]) shoot("pistol", target);
    expect(stunned()).toEqual([1, 1]);
  });
});

describe("a skill test that is an ability", () => {
  it.each([
    [0, 1],
    [1, 1],
    [2, 1],
    [3, 3],
    [9, 3],
  ])("Authority %i commands %i at most, for 1 AP [383-384]", (authority, most) => {
    const captain = engaged(hero(authority ? { authority } : {}));
    expect(refusedTest(captain, "authority", crowd(most + 1))).toBe("TooManyTargets");
    expect([refusedTest(captain, "authority", crowd(most)), captain.pools.ap]).toEqual([undefined, 2]);
  });

  it("Stealth in mid-fight is Vanish: rank 3, 1 AP and Advantage [708]", () => {
    expect(refusedTest(engaged(hero({ stealth: 2 })), "stealth", [foe()])).toBe("locked");
    const sneak = engaged(hero({ stealth: 3 }));
    expect(kept(roll(sneak, "stealth", [2, 9], { targets: [foe()] }))).toBe(9);
    expect([has(sneak, "hidden"), sneak.pools.ap]).toEqual([true, 2]);
  });

  it("Charm in a fight costs 1 AP, takes one target and is a control effect [58]", () => {
    const [charmer, target] = encounter(hero({ charm: 1 }), foe());
    expect(refusedTest(charmer, "charm", [target, foe()])).toBe("TooManyTargets");
    roll(charmer, "charm", [9], { targets: [target] });
    expect([stacks(target, "charmed"), charmer.pools.ap]).toEqual([1, 2]);
    expect(kept(roll(charmer, "charm", [2, 9], { targets: [target] }))).toBe(2);
  });

  it("The Eye frees a Command [588]", () => {
    const monk = engaged(hero({ meditation: 9, authority: 1 }));
    use(monk, "the-eye");
    roll(monk, "authority", [5, 5], { targets: [foe()] });
    expect(monk.pools.ap).toBe(3);
  });
});

describe("Hidden", () => {
  it("ends with a damaging spell or a Shield Bash, and outlasts healing [710]", () => {
    const caster = hidden({ wizardry: 1 });
    conjure(caster, [caster], [5, 5], { healing: "1d10" });
    expect(has(caster, "hidden")).toBe(true);
    conjure(caster, [foe()], [5, 5], { damage: "1d10" });
    const basher = hidden({ shieldsman: 3 }, { worn: ["shield"] });
    use(basher, "shield-bash", [foe()], [5, 5]);
    expect([has(caster, "hidden"), has(basher, "hidden")]).toEqual([false, false]);
  });

  it("does not skip Battle-Ready's test [101]", () => {
    const target = foe({ traits: ["battle-ready"] });
    swing(hidden(), target, [2, 5, 5], { backstab: true });
    expect(lost(target)).toBe(5);
  });
});

describe("manoeuvres [86]", () => {
  const raging = () => engaged(hero({ climbing: 6 }, { masteries: ["full-weight", "berserker"], left: 5 }));

  it("two cannot be joined", () => {
    const on = ["full-weight.full-weight", "berserker.berserker"];
    expect(refusedAttack(raging(), foe(), { on })).toBe("TwoManoeuvres");
  });

  it("none joins the free attack", () => {
    const [one, target] = [raging(), foe()];
    const plain = blow(one, { weapon: UNARMED }, target);
    expect(blow(one, { weapon: UNARMED, offHand: true, on: ["climbing.combat-climber"] }, target)).toBe(plain);
  });

  it("Mastered Economy leaves the enhancements to be paid [659]", () => {
    const mage = engaged(hero({ discipline: 9, wizardry: 3 }));
    conjure(mage, [mage], [5], { ap: 2 }, { on: ["discipline.mastered-economy"], enhancements: { precision: 2 } });
    expect(mage.pools.ap).toBe(1);
  });

  it("only one of two waivers is spent on an action", () => {
    const monk = engaged(hero({ meditation: 9, quickness: 6 }));
    use(monk, "the-eye");
    const before = monk.pools.ap;
    for (let swaps = 0; swaps < 2; swaps++) use(monk, "swap-weapon");
    expect(monk.pools.ap).toBe(before);
  });
});

describe("hands", () => {
  it("a bow, a long gun and a Greatsword take both, and pair with nothing [90]", () => {
    const both = ["greatsword", "shortbow", "longbow", "standard-crossbow", "rifle"];
    expect(both.map((slug) => [handsFor(weapon(slug)), canPair(weapon("dagger"), weapon(slug))])).toEqual(
      both.map(() => [2, false]),
    );
    expect(["longsword", "hand-crossbow", "pistol", "sling"].map((slug) => handsFor(weapon(slug)))).toEqual([
      1, 1, 1, 1,
    ]);
  });

  it("never hold more than two hands' worth, or two shields", () => {
    const things = [1, 1, 2, 2].map((hands, id) => ({ id, hands }));
    things.push({ id: 4, hands: 1, shield: true }, { id: 5, hands: 1, shield: true });
    for (const first of things) {
      for (let mask = 0; mask < 2 ** things.length; mask++) {
        const held = heldWith(
          first,
          things.filter(({ id }) => mask & (1 << id)),
        );
        expect(held[0]).toBe(first);
        expect(held.reduce((sum, { hands }) => sum + hands, 0)).toBeLessThanOrEqual(2);
        expect(held.filter(({ shield }) => shield).length).toBeLessThanOrEqual(1);
      }
    }
  });

  it.each([
    ["longsword", { weapon: UNARMED }],
    ["greatsword", { weapon: weapon("dagger"), mainHand: weapon("longsword") }],
  ])("the extra attack does not follow a %s of another style [90-91]", (slug, extra) => {
    const one = engaged(hero());
    blow(one, { weapon: weapon(slug) });
    expect(refusedAttack(one, foe(), { ...extra, offHand: true })).toBe("ExtraAttackFirst");
  });
});

describe("rests", () => {
  it.each(["short", "long"])("the dying gain nothing from a %s one", (kind) => {
    const bleeding = hero({}, { left: 0, stacks: { bleeding: 1, shaken: 1 } });
    const ebbing = hero({}, { left: 0 });
    rest(bleeding, kind);
    rest(ebbing, kind, { house: { ...HOUSE, dyingClock: true } });
    expect([bleeding.pools.wounds, stacks(bleeding, "shaken"), ebbing.pools.wounds]).toEqual([0, 1, 0]);
  });

  it.each(["short", "long"])("a %s one ends Shaken", (kind) => {
    const one = hero({}, { stacks: { shaken: 1 } });
    rest(one, kind);
    expect(stacks(one, "shaken")).toBe(0);
  });

  it.each([
    ["session", ["turn", "encounter", "rest", "adventure"]],
    ["adventure", ["turn", "encounter", "rest"]],
  ])("a new %s leaves spent the uses of %j", (kind, spent) => {
    const [one, periods] = [engaged(hero()), ["turn", "encounter", "rest", "session", "adventure"]];
    for (const per of periods) one.counters[`${per}:use`] = 1;
    rest(one, kind);
    expect(periods.filter((per) => one.counters[`${per}:use`])).toEqual(spent);
  });
});

describe("whose turn and whose test", () => {
  it("only the charmer rolls for a charm, at every rank [389-390]", () => {
    const [charmer, idle, target] = encounter(hero({ charm: 2 }), hero({ charm: 3 }), foe());
    roll(charmer, "charm", [9], { targets: [target] });
    expect([5, 5].map((die) => turn([charmer, idle], [target], [die]).totals)).toEqual([[7], [7]]);
    expect(stacks(target, "charmed")).toBe(1);
    turn([charmer, idle], [target], [4]);
    expect(stacks(target, "charmed")).toBe(0);
  });

  it("Death's Patience gives a whole turn to one felled in their own [628]", () => {
    const one = engaged(hero({ survival: 9 }, { left: 1 }));
    maul(one, [5, 10], { reply: ["Death's Patience"] });
    turn([one], []);
    turn([], [one]);
    expect(one.pools.wounds).toBe(1);
    turn([one], []);
    expect(one.pools.wounds).toBe(0);
  });
});

describe("tags that follow from what is done", () => {
  it.each([
    [{ do: "condition", what: "prone" }, 3],
    [{ do: "condition", what: "pinned" }, 3],
    [{ do: "condition", what: "grappled" }, 3],
    [{ do: "push" }, 3],
    [{ do: "condition", what: "blinded" }, 0],
  ])("Tumble and Steadfast add to resisting %j: %i [320, 562]", (result, bonus) => {
    expect(resisting(hero({ tumble: 1, steadfast: 2 }), "physique", "cold", { results: [result] })).toBe(bonus);
  });

  it("an immunity to the condition does not stop the damage", () => {
    const [caster, target] = [hero({ wizardry: 1 }), foe({ immunities: ["prone"] })];
    conjure(caster, [target], [9, 6], {
      damage: "1d10",
      resist: "half",
      results: [{ do: "condition", what: "prone" }],
    });
    expect([lost(target), stacks(target, "prone")]).toEqual([6, 0]);
  });

  it("Outnumbered by hand gives Cutthroat, and switched off takes it away [761]", () => {
    const [killer, ticked, unticked] = [master("cutthroat"), foe(), foe()];
    swing(killer, ticked, [5, 5, 5], { on: ["outnumbered"] });
    place(killer, unticked, 5, { pressing: 2, opposing: 1 });
    expect([lost(ticked), blow(killer, { off: ["outnumbered"] }, unticked)]).toEqual([7, 5]);
  });

  it.each([
    [{ riposte: 1 }, "Riposte"],
    [{ brawling: 3 }, "Opportunist"],
  ])("%j answers a free strike that misses with %s [522, 679]", (skills, name) => {
    const [one, chaser] = encounter(hero(skills), foe());
    expect(use(one, "disengage", [chaser], [9, 2]).offered[0]).toContain(name);
  });
});

describe("single abilities", () => {
  it("Break the Line is resisted by Zealotry, and is a control effect [419, 641]", () => {
    const [bully, zealot] = encounter(hero({ intimidation: 6 }), rival({ zealotry: 2 }));
    expect(use(bully, "break-the-line", [zealot], [5]).totals).toEqual([7]);
    expect(zealot.counters["encounter:controlled"]).toBe(1);
  });

  it("Dent Shield needs a shield, and costs nothing without one [771]", () => {
    const [one, target] = encounter(master("sunder"), foe());
    blow(one, { on: ["sunder.dent-shield"] }, target);
    expect([target.effects, one.pools.ap]).toEqual([[], 2]);
  });

  it("Damage Weapon harms the weapon in hand and no other [771]", () => {
    const target = rival({}, { wields: "longsword" });
    blow(master("sunder"), { on: ["sunder.damage-weapon"] }, target);
    expect(["longsword", "mace"].map((slug) => blow(target, { weapon: weapon(slug) }))).toEqual([3, 5]);
  });

  it.each([
    [{ medicine: 3 }, "treat-sickness", [9]],
    [{ mending: 6 }, "mend", []],
  ])("%j cures a mundane Disease with %s, and no spell's [488, 674]", (skills, slug, dice) => {
    const left = [false, true].map((magical) => {
      const patient = hero();
      inflict(patient, "disease", { magical });
      use(hero(skills), slug, [patient], dice);
      return stacks(patient, "disease");
    });
    expect(left).toEqual([0, 1]);
  });

  it("a Disease is mundane again once the spell's has been cured", () => {
    const patient = hero();
    inflict(patient, "disease", { magical: true });
    assail(patient, { results: [{ do: "cure", what: "disease" }] }, []);
    inflict(patient, "disease");
    use(hero({ medicine: 3 }), "treat-sickness", [patient], [9]);
    expect(stacks(patient, "disease")).toBe(0);
  });

  it("what frees from Pinned or guards against it does so for Grappled", () => {
    const [held, ooze] = [engaged(hero({ stamina: 9 }, { stacks: { grappled: 1 } })), foe({ immunities: ["pinned"] })];
    use(held, "second-wind");
    inflict(ooze, "grappled");
    expect([held, ooze].map((one) => stacks(one, "grappled"))).toEqual([0, 0]);
  });

  it("Iron Bulwark helps only where Resolve would help its holder [615]", () => {
    const ally = hero({ resolve: 1 });
    use(hero({ resolve: 9 }), "iron-bulwark", [ally]);
    expect(["resolve", "agility"].map((defence) => resisting(ally, defence, "", { magical: true }))).toEqual([10, 0]);
  });

  it("Merciful Weave halves what the spell would have dealt, bonuses included [751]", () => {
    const [mage, ally] = [
      hero({ wizardry: 1 }, { masteries: ["merciful-weave", "arcane-potency"] }),
      hero({}, { left: 1 }),
    ];
    conjure(mage, [ally], [5, 7], { damage: "1d10" }, { on: ["merciful-weave.merciful-weave"] });
    expect(ally.pools.wounds).toBe(1 + (7 + 3) / 2);
  });

  it("Extinguish reaches an Unconscious ally, and otherwise its user", () => {
    const [helper, ally] = encounter(
      ...[{}, { unconscious: 1 }].map((more) => hero({}, { stacks: { burning: 1, ...more } })),
    );
    use(helper, "extinguish", [ally]);
    expect([helper, ally].map((one) => stacks(one, "burning"))).toEqual([1, 0]);
    use(helper, "extinguish", [foe({ stacks: { burning: 1 } })]);
    expect([stacks(helper, "burning"), helper.pools.ap, refused(helper, "extinguish")]).toEqual([0, 1, "NotBurning"]);
  });

  it("Emergency Roll is not offered to the Pinned [212]", () => {
    const offers = [{}, { pinned: 1 }].map(
      (held) => assail(beset(hero({ tumble: 3 }, { stacks: held })), { area: 10, damage: "1d10" }, [5]).offered,
    );
    expect(offers.map(({ length }) => length)).toEqual([1, 0]);
  });
});

describe("the dying clock", () => {
  const fate = (one, house = HOUSE) => fateOf({ house }, one);

  it("counts a Bleeding character's turns, warns before the last, and stops while stabilised [230, 672]", () => {
    const one = beset(hero({ "iron-will": 3 }, { left: 1, stacks: { bleeding: 1 } }));
    expect(notes(maul(one, [5, 5]), "lingers")).toEqual([{ turns: 2 }]);
    expect([notes(turn([one], []), "lingers"), fate(one)]).toEqual([[{ turns: 1 }], { state: "dying", turns: 1 }]);
    expect([notes(turn([one], []), "nearDeath").length, fate(one).state]).toEqual([1, "lastTurn"]);
    use(hero(), "stabilise", [one]);
    expect(fate(one).state).toBe("stabilised");
    turn([one], []);
    expect(fate(one).state).toBe("lastTurn");
    turn([one], []);
    expect([one.counters.dead, fate(one)]).toEqual([1, undefined]);
  });

  it("counts the optional Dying Clock's turns truly [238]", () => {
    const house = { ...HOUSE, dyingClock: true };
    const [one, saved] = [hero({}, { left: 0 }), hero({}, { left: 0 })];
    const pass = () => play([one], [], (ctx) => passTurn(ctx, [one], [one]), { house });
    for (let turns = 9; turns > 0; turns--) {
      expect(fate(one, house)).toEqual({ state: "dying", turns });
      expect(notes(pass(), "lastTurn")).toHaveLength(turns === 1 ? 1 : 0);
    }
    pass();
    expect(one.counters.dead).toBe(1);
    play([saved], [], (ctx) => act(ctx, hero(), [saved], saved.action("stabilise")), { house });
    expect(fate(saved, house).state).toBe("stabilised");
  });
});
