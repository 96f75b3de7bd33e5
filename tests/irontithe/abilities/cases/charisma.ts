import { expect } from "vitest";
import { dismiss } from "../../../../src/irontithe/rules/character/adjust.ts";
import { afflict } from "../../../../src/irontithe/rules/conditions/afflict.ts";
import { turnsLeft } from "../../../../src/irontithe/rules/wounds/fallen.ts";
import { endEncounter } from "../../../../src/irontithe/rules/time/turn.ts";
import { takeRest } from "../../rules/gated.ts";
import { pack, play } from "../../rules/support.ts";
import {
  beset,
  blow,
  bonus,
  conjure,
  encounter,
  engaged,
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
  toHit,
  turn,
  use,
} from "../moves.ts";

const bane = (skill, other, trait) => () => {
  const soul = hero({ [skill]: 4, wizardry: 1 });
  const [kin, burnt] = [() => foe({ traits: [trait] }), foe({ traits: [trait] })];
  conjure(soul, [burnt], [5, 5], { damage: "1d10" });
  expect([blow(soul, {}, kin()), lost(burnt), blow(soul)]).toEqual([9, 9, 5]);
  const sundered = hero({ [skill]: 4, [other]: 3 });
  expect([blow(sundered, {}, kin()), sundered.abilities, sundered.characteristics.charisma]).toEqual([6, [], 2]);
};

const ward = (skill, trait) => () => {
  const soul = hero({ [skill]: 7 });
  expect([mitigation(soul, foe({ traits: [trait] })), mitigation(soul, foe())]).toEqual([
    [2, 2],
    [0, 0],
  ]);
};

const radiance = (skill, slug, trait) => () => {
  const soul = engaged(hero({ [skill]: 3 }));
  const crowd = [foe({ traits: [trait] }), foe({ traits: [trait], tier: "boss" }), foe()];
  use(soul, slug, crowd, [3, 5]);
  expect([crowd.map((one) => stacks(one, "shaken")), soul.pools.ap]).toEqual([[1, 0, 0], 3]);
  expect([soul.action(slug).area, refused(soul, slug)]).toEqual([20, "NoUses"]);
};

const mended = (rank, patient, dice, options) =>
  use(engaged(hero({ mending: rank })), "mend", [patient], dice, options);

function dying() {
  const patient = beset(hero({ "iron-will": 3 }, { left: 1, stacks: { bleeding: 1 } }));
  maul(patient, [5, 5]);
  return patient;
}

export default {
  "authority.command"() {
    const [captain, target] = encounter(hero({ authority: 2 }), foe());
    expect(roll(captain, "authority", [5], { targets: [target] }).success).toBe(true);
    expect(kept(roll(captain, "authority", [2, 9], { targets: [target] }))).toBe(2);
    expect(captain.pools.ap).toBe(1);
  },
  "authority.voice-of-command"() {
    const captain = engaged(hero({ authority: 3 }));
    const crowd = [foe(), foe(), foe()];
    use(captain, "voice-of-command", crowd, [4, 3, 4]);
    expect([crowd.map(({ counters }) => counters["encounter:controlled"]), captain.pools.ap]).toEqual([
      [1, undefined, 1],
      2,
    ]);
    expect(refused(captain, "voice-of-command", [...crowd, foe()])).toBe("TooManyTargets");
  },
  "authority.crushing-weight"() {
    const [captain, ...crowd] = [hero({ authority: 6 }), foe(), foe(), foe()];
    roll(captain, "authority", [5], { targets: crowd.slice(0, 1) });
    use(captain, "voice-of-command", crowd.slice(1), [1, 5]);
    roll(captain, "authority", [5], { dv: 3 });
    expect([captain, ...crowd].map((one) => stacks(one, "shaken"))).toEqual([0, 1, 0, 1]);
  },
  "charm.winning-ways"() {
    const [charmer, target] = [hero({ charm: 2 }), rival({ insight: 1, zealotry: 2 })];
    const order = { targets: [target], defences: pack("skills").charm.defence.split(" "), reply: ["insight"] };
    expect(roll(charmer, "charm", [5, 5], order).totals).toEqual([7, 6]);
    expect(stacks(target, "charmed")).toBe(1);
    play([target], [], (ctx) => endEncounter(ctx, target));
    expect(stacks(target, "charmed")).toBe(0);
  },
  "charm.beguile"() {
    const [charmer, target] = encounter(hero({ charm: 2 }), foe());
    use(charmer, "beguile", [target], [5]);
    expect([stacks(target, "charmed"), target.counters["encounter:controlled"], charmer.pools.ap]).toEqual([1, 1, 2]);
  },
  "charm.second-thoughts"() {
    const [charmer, target] = encounter(hero({ charm: 2 }), foe());
    roll(charmer, "charm", [5], { targets: [target] });
    expect([5, 4].map((die) => turn([charmer], [target], [die]) && stacks(target, "charmed"))).toEqual([1, 0]);
  },
  "charm.lingering-allure"() {
    const [charmer, target] = encounter(hero({ charm: 3 }), foe());
    roll(charmer, "charm", [5], { targets: [target] });
    expect([3, 2].map((die) => turn([charmer], [target], [die]).totals[0])).toEqual([7, 7]);
    expect(stacks(target, "charmed")).toBe(1);
    turn([charmer], [target], [1]);
    expect([stacks(target, "charmed"), target.effects]).toEqual([0, []]);
  },
  "dark-soul.bane-of-the-hallowed": bane("dark-soul", "light-soul", "fey"),
  "dark-soul.profane-dread": radiance("dark-soul", "profane-dread", "celestial"),
  "dark-soul.profane-ward": ward("dark-soul", "consecrated"),
  "light-soul.bane-of-the-corrupt": bane("light-soul", "dark-soul", "cultist"),
  "light-soul.holy-light": radiance("light-soul", "holy-light", "undead"),
  "light-soul.sanctified-bastion": ward("light-soul", "daemon"),
  "deception.the-confident-lie"() {
    const [liar, target] = encounter(hero({ deception: 3 }), rival({ insight: 2 }));
    expect(use(liar, "the-confident-lie", [target], [5, 5]).totals).toEqual([8, 7]);
    turn([liar], [target]);
    expect([has(target, "deceived"), refused(liar, "the-confident-lie", [target])]).toEqual([true, "NoUses"]);
    turn([target], [liar]);
    expect(has(target, "deceived")).toBe(false);
  },
  "inspire.inspire"() {
    const [bard, friend] = encounter(hero({ inspire: 2 }, { charisma: 2 }), hero());
    expect([3, 4].map((die) => use(bard, "inspire", [friend], [die]) && toHit(friend))).toEqual([0, 1]);
    expect([bard.pools.ap, bard.action("inspire").area]).toEqual([1, 25]);
    round([bard, friend]);
    expect(toHit(friend)).toBe(0);
  },
  "intimidation.weight-of-reputation"() {
    const on = ["They saw you cow someone", "They saw it twice"].map(
      (label) => `intimidation.weight-of-reputation.${label}`,
    );
    const bully = hero({ intimidation: 1 });
    expect([0, 1, 2].map((seen) => bonus(bully, "intimidation", { on: on.slice(0, seen) }))).toEqual([1, 3, 5]);
  },
  "intimidation.stand-down"() {
    const [bully, target, fearless] = encounter(hero({ intimidation: 3 }), foe(), foe({ immunities: ["fear"] }));
    use(bully, "stand-down", [target], [4]);
    expect([has(target, "standing-down"), target.counters["encounter:controlled"], bully.pools.ap]).toEqual([
      true,
      1,
      2,
    ]);
    expect(use(bully, "stand-down", [fearless]).success).toBe(false);
    expect(refused(bully, "stand-down", [foe({ traits: ["mindless"] })])).toBe("WrongTarget");
    place(bully, target, 35);
    expect(refused(bully, "stand-down", [target])).toBe("OutOfRange");
  },
  "intimidation.break-the-line"() {
    const line = [
      ...[1, 2, 3].map(() => rival({ zealotry: 5 })),
      foe({ tier: "standard" }),
      foe({ tier: "standard" }),
      foe(),
    ];
    use(hero({ intimidation: 6 }), "break-the-line", line, [9, 8, 1, 2, 3, 10]);
    const [shaken, fear] = [{ shaken: 1 }, { fear: 1 }];
    expect(line.map((one) => one.stacks)).toEqual([{}, shaken, fear, {}, shaken, fear]);
    turn([], [line[1]]);
    turn([line[1]], []);
    expect(stacks(line[1], "shaken")).toBe(0);
  },
  "intimidation.the-last-offer"() {
    const [bully, target] = [hero({ intimidation: 9 }), foe()];
    expect(use(bully, "the-last-offer", [target], [2])).toMatchObject({ success: true, totals: [11] });
    expect([target.counters["encounter:controlled"], bully.counters["session:intimidation.the-last-offer"]]).toEqual([
      1, 1,
    ]);
  },
  "performance.command-the-room"() {
    const on = ["performance.command-the-room.Performing or addressing a crowd"];
    expect(roll(hero({ performance: 1, charm: 1 }), "charm", [2, 9], { on }).totals).toEqual([10]);
  },
  "performance.distracting-cover"() {
    const [bard, thief] = [hero({ performance: 3 }), hero({ stealth: 1, thieving: 1 })];
    use(bard, "distracting-cover", [bard, thief]);
    expect(["stealth", "thieving"].map((what) => kept(roll(thief, what, [2, 9])))).toEqual([9, 9]);
    play([bard, thief], [], (ctx) => dismiss(ctx, bard, bard.effects[0].id));
    expect([bard.effects, thief.effects]).toEqual([[], []]);
  },
  "performance.the-rally"() {
    const rallied = () => {
      const [bard, friend] = encounter(hero({ performance: 9 }), hero({}, { stacks: { fear: 1 } }));
      use(bard, "the-rally", [bard, friend]);
      return [bard, friend];
    };
    const [bard, friend] = rallied();
    inflict(friend, "fear");
    // A wound calls for no concentration.
    maul(bard, [5, 5]);
    expect([bard.pools.ap, toHit(friend), mitigation(friend), stacks(friend, "fear")]).toEqual([0, 2, [2, 2], 0]);
    expect([1, 2, 3].map(() => round([bard, friend]) && mitigation(friend)[0])).toEqual([2, 2, 0]);
    for (const condition of ["silenced", "stunned", "unconscious"]) {
      const pair = rallied();
      play(pair, [], (ctx) => afflict(ctx, pair[0], condition));
      expect(pair[1].effects, condition).toEqual([]);
    }
    const late = engaged(hero({ performance: 9 }));
    late.pools.ap = 2;
    expect(refused(late, "the-rally")).toBe("NoAp");
  },
  "seduction.the-opening"() {
    const [seducer, target] = [hero({ seduction: 3 }), foe()];
    const receptive = [3, 4].map(
      (die) => roll(seducer, "seduction", [die], { targets: [target] }) && has(target, "receptive"),
    );
    expect(receptive).toEqual([false, true]);
  },
  "seduction.exploit"() {
    const seducer = hero({ seduction: 6 });
    expect(refused(seducer, "exploit", [foe()])).toBe("WrongTarget");
    const receptive = () => {
      const targets = [foe({ tier: "boss" })];
      roll(seducer, "seduction", [5], { targets });
      return targets;
    };
    expect(outcomes(() => seducer, "exploit", [3, 4], receptive)).toEqual([false, true]);
  },
  "seduction.loyal-tool"() {
    const [seducer, target] = [hero({ seduction: 9 }), foe()];
    expect(use(seducer, "loyal-tool", [target], [1, 9]).totals).toEqual([18]);
    expect([has(target, "loyal"), seducer.counters["session:seduction.loyal-tool"]]).toEqual([true, 1]);
    const loyalAfter = (kind) => play([target], [], (ctx) => takeRest(ctx, [target], kind)) && has(target, "loyal");
    expect(["long", "session"].map(loyalAfter)).toEqual([true, false]);
  },
  "mending.mend"() {
    const calm = hero({}, { left: 5, stacks: { bleeding: 2 } });
    use(hero({ mending: 2 }), "mend", [calm]);
    expect([calm.pools.wounds, stacks(calm, "bleeding")]).toEqual([9, 1]);
    round([calm], [5]);
    expect(calm.pools.wounds).toBe(6);

    const dvAt = (left) => mended(2, hero({}, { left }), [2]).lines.find(({ against }) => against).against.value;
    expect([20, 17, 16, 12, 8, 4, 0].map(dvAt)).toEqual([3, 3, 6, 9, 12, 15, 15]);
    const leftAfter = (die) => {
      const patient = hero({}, { left: 12 });
      mended(2, patient, [die]);
      return patient.pools.wounds;
    };
    expect([7, 6, 1].map(leftAfter)).toEqual([16, 12, 11]);
    const windowAfter = (dice) => {
      const patient = dying();
      for (const die of dice) mended(2, patient, [die]);
      return turnsLeft(patient);
    };
    expect([[], [2], [1], [1, 1, 1, 2]].map(windowAfter)).toEqual([2, 3, 1, 1]);
    expect(use(hero({ mending: 2 }), "mend", [calm], [2], { answers: { pressure: "pressed" } }).success).toBe(false);
  },
  "mending.stanch"() {
    const mender = hero({ mending: 2 }, { stacks: { bleeding: 2 } });
    use(mender, "mend", [mender]);
    round([mender], [7]);
    expect(lost(mender)).toBe(5);
  },
  "mending.triage"() {
    const left = [2, 3].map((mending) => {
      const mender = engaged(hero({ mending }));
      use(mender, "stabilise", [dying()]);
      return mender.pools.ap;
    });
    expect(left).toEqual([2, 3]);
  },
  "mending.clean-hands"() {
    const patient = hero({}, { stacks: { bleeding: 3, disease: 1 } });
    mended(6, patient, [1]);
    mended(6, patient, [5], { reply: ["disease"] });
    expect(patient.stacks).toEqual({ bleeding: 2, disease: 0 });
    conjure(hero({ mending: 6, wizardry: 1 }), [patient], [5], { slug: "mend", healing: "1" });
    expect(stacks(patient, "bleeding")).toBe(2);
  },
  "mending.steady-under-fire"() {
    expect(kept(mended(9, hero(), [2, 9]))).toBe(9);
    expect(bonus(hero({ mending: 9 }), "mending")).toBe(9);
  },
};
