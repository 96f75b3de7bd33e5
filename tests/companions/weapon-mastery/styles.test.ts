import { describe, expect, it } from "vitest";
import { blend, isOutsider } from "../../../src/companions/weapon-mastery/rules/hybrids.ts";
import { isQualified } from "../../../src/companions/weapon-mastery/rules/maximum.ts";
import { hitParts, initiativeParts, saveParts } from "../../../src/companions/weapon-mastery/rules/numbers.ts";
import { endTurn, startRound } from "../../../src/companions/weapon-mastery/rules/rounds.ts";
import { sumOf } from "../../../src/table/engine/lists.ts";
import { keepMoving, surge } from "./gated.ts";
import { act, dummy, fighter, hit, lost, play, style } from "./support.ts";

const brute = (more, given) =>
  fighter(style("plain-weapon", "basic", more), { foe: true, cb: 0, endurance: true, ...given });
const SURGE = { surge: true };

describe("Hard, Soft and Circular", () => {
  it("Smashes on 19, and not on 18", () => {
    const [who, foe] = [fighter(style("hard", "grandMaster")), dummy()];
    hit(who, foe, [18, 1, 1], SURGE);
    expect(foe.stacks).toEqual({});
    hit(who, foe, [19, 1, 1, 11]);
    expect(foe.stacks).toEqual({ prone: 1 });
  });

  it("lets only a Grand Master throw a sword, for the fee and up to 30 ft", () => {
    const [who, foe] = [fighter(style("hard", "grandMaster")), dummy({ feet: 30 })];
    hit(who, foe, [10, 2, 3], { thrown: true });
    expect([lost(foe), who.pools.cb]).toEqual([10, 9]);
    expect(() => hit(who, dummy({ feet: 35 }), [], { thrown: true })).toThrow("Refusal.range");
    expect(() => hit(fighter(style("hard", "master")), foe, [], { thrown: true })).toThrow("Refusal.special");
  });

  it("rolls the Secondary dice when asked", () => {
    const foe = dummy();
    hit(fighter(style("soft", "master")), foe, [10, 12], { ...SURGE, secondary: true });
    expect(lost(foe)).toBe(12);
  });

  it("spends a Deflect on a failed save too, offers none against arrows, and renews them each round", () => {
    const [who, foe] = [fighter(style("hard", "expert")), brute()];
    hit(brute({ weapon: { use: "missile" } }), who, [18, 1]);
    hit(foe, who, [18, "deflect", 11, 2]);
    hit(foe, who, [18, "deflect", 12]);
    hit(foe, who, [18, 4]);
    expect(who.pools).toEqual({ hp: 43, cb: 9 });
    play([], (run) => startRound(run, [who]));
    expect(hit(foe, who, [18, "pass", 1]).offered).toEqual([["deflect", "pass"]]);
  });

  it("gives Circular Breath once, and only for a miss that the bonus caused", () => {
    const [who, foe] = [fighter(style("soft"), { cb: 5 }), brute()];
    expect([9, 10, 11].map((face) => hit(foe, who, [face]) && who.pools.cb)).toEqual([5, 6, 6]);
  });

  it("takes the bonus off an attack from the rear with Flow", () => {
    const [who, foe] = [fighter(style("circular", "skilled")), brute()];
    expect(hit(foe, who, ["pass", 9, 1], { rear: true }).result).toBe(true);
    expect(hit(foe, who, ["flow", 9], { rear: true }).result).toBe(false);
    expect(who.pools.cb).toBe(9);
  });

  it("gives a Circular Grand Master one Whirlwind a round, and a guard against all", () => {
    const [who, foes] = [fighter(style("circular", "grandMaster")), [dummy(), dummy()]];
    hit(who, foes, [6, 1, 1, 5], { kind: "whirlwind" });
    expect([...foes.map(lost), who.pools.cb]).toEqual([4, 0, 9]);
    expect(() => hit(who, foes, [], { kind: "whirlwind" })).toThrow("Refusal.once");
    expect(Array.from({ length: 6 }, () => hit(brute(), who, [2]).against)).toEqual([5, 5, 5, 5, 5, 5]);
  });
});

describe("Linear, Internal, Reactive and Control", () => {
  it("passes a mundane shield with Pinhole, but not a magical one", () => {
    const ac = (shield, order) =>
      hit(fighter(style("linear", "skilled")), dummy({ ac: 4, shield }), [2], order).against;
    expect([ac("mundane"), ac("mundane", SURGE), ac("magical", SURGE)]).toEqual([5, 6, 5]);
  });

  it("doubles the whole damage against a charge", () => {
    const foe = dummy();
    hit(fighter(style("linear", "expert"), { str: 13 }), foe, [10, 5], { braced: true });
    expect(lost(foe)).toBe(16);
  });

  it("bleeds a Deep Wound every round, and shatters armour on a 20", () => {
    const [who, foe] = [fighter(style("linear", "grandMaster")), dummy({ ac: 2, cb: 5 })];
    hit(who, foe, [20, 1, 1, 11], SURGE);
    expect(foe.stacks).toEqual({ bleeding: 1, shattered: 1 });
    play([3], (run) => startRound(run, [who, foe]));
    expect([lost(foe), hit(who, foe, [2]).against]).toEqual([9, 4]);
  });

  it("Redirects a miss, stuns with a Nerve Strike, and keeps Empty Mind only while fresh", () => {
    const [who, foe] = [fighter(style("internal", "grandMaster", { mental: "wis" }), { wis: 18 }), brute()];
    hit(foe, who, [2, "redirect", 13]);
    hit(who, foe, [19, 1, 2, 3, 4]);
    expect([foe.stacks, lost(foe), who.pools.cb]).toEqual([{ prone: 1, stunned: 4 }, 9, 9]);
    expect([sumOf(saveParts(who)), sumOf(saveParts({ ...who, pools: { cb: 0 } }))]).toEqual([4, 0]);
  });

  it("gives a Reactive Grand Master Vantage, three counters and the Masterstroke", () => {
    const [who, foes] = [fighter(style("reactive", "grandMaster")), [brute(), brute()]];
    hit(foes[0], who, [2, "riposte", 9, 3, 4, 13]);
    expect([sumOf(initiativeParts(who)), lost(foes[0]), foes[0].stacks]).toEqual([2, 7, { disarmed: 1 }]);
    expect(() => hit(foes[0], who, [])).toThrow("Refusal.disarmed");
    for (const steps of [[2, "riposte", 8], [2, "riposte", 8], [2]]) hit(foes[1], who, steps);
    expect(who.pools.cb).toBe(9);
  });

  it("Entangles for a round, and forces Submission from Master", () => {
    const [who, foe] = [fighter(style("control", "master")), brute()];
    hit(who, foe, [15, 1, 19, 1, 2], { specials: ["entangle"] });
    expect(foe.stacks).toEqual({ entangled: 1 });
    expect(() => hit(foe, who, [])).toThrow("Refusal.unable");
    play([], (run) => endTurn(run, foe));
    expect(foe.stacks.entangled).toBe(0);
    hit(who, foe, [15, 1, 19, 2, 2], { specials: ["entangle"] });
    expect(foe.stacks.yielded).toBe(1);
  });
});

describe("hybrids and outlines", () => {
  it("asks Master and Skilled in either order, but in its own order for Ghost-Bolt", () => {
    const qualifies = (slug, held, hybrid) =>
      isQualified(
        style(slug, "basic", { hybrid }),
        Object.entries(held).map((one) => style(...one)),
      );
    expect(qualifies("iron-vortex", { hard: "skilled", circular: "master" })).toBe(true);
    expect(qualifies("iron-vortex", { hard: "expert", circular: "expert" })).toBe(false);
    expect(qualifies("ghost-bolt", { linear: "master", internal: "skilled" })).toBe(true);
    expect(qualifies("ghost-bolt", { linear: "skilled", internal: "master" })).toBe(false);
    expect(qualifies("ghost-bolt", {}, { hiddenSchool: true })).toBe(true);
    expect(() => hit(fighter(style("ghost-bolt"), { unqualified: true }), dummy(), [])).toThrow("Refusal.unqualified");
  });

  it("blends the dice of one parent with the effects of the other", () => {
    const made = blend(style("linear"), style("control"));
    expect(made.ranks.master).toMatchObject({ primary: "1d12+4", penetration: 0, savePenalty: 6 });
    expect(made.specials).toEqual({ ...style("control").specials, synergy: "skilled" });
    expect(() => blend(style("hard"), style("ghost-bolt"))).toThrow("Refusal.parents");
  });

  it("bars the defences of a style outside the hybrid", () => {
    const held = [
      style("ghost-bolt", "basic", { hybrid: { hiddenSchool: true } }),
      style("internal"),
      style("hard", "expert"),
    ];
    expect(held.map((one) => isOutsider(one, held))).toEqual([false, false, true]);
    expect(hit(brute(), fighter(held[2], { outsider: true }), [15, 1])).toMatchObject({ against: 11, offered: [] });
  });

  it("doubles a Ghost-Bolt that beats the plain AC, and opens the target to an ally", () => {
    const [who, foe] = [fighter(style("ghost-bolt", "grandMaster")), dummy({ ac: 2 })];
    hit(who, foe, [8, 2, 3], SURGE);
    hit(who, foe, [9, 2, 3]);
    expect(lost(foe)).toBe(15);
    const ally = fighter(style("plain-weapon"));
    expect([hit(ally, foe, [13, 1]).result, hit(ally, foe, [13]).result]).toEqual([true, false]);
  });

  it("ends Proactive's bonuses after round 3", () => {
    const at = (round) => fighter(style("proactive", "basic", { shifts: { hit: 3, initiative: 4 } }), { round });
    expect([3, 4].map((round) => [sumOf(hitParts(at(round))), sumOf(initiativeParts(at(round)))])).toEqual([
      [3, 4],
      [0, 0],
    ]);
  });

  it("lets Chaos strike two at the price of its defences, and the Zen Berzerker at −4 on saves", () => {
    const [who, foes] = [fighter(style("chaos", "skilled")), [dummy(), dummy()]];
    hit(who, foes, [10, 10, 10, 8]);
    expect(foes.map(lost)).toEqual([10, 8]);
    expect(hit(brute(), who, [15, 1])).toMatchObject({ against: 9, offered: [] });
    expect(() => hit(fighter(style("hard")), foes, [])).toThrow("Refusal.oneTarget");
    expect(sumOf(saveParts(fighter(style("zen-berzerker"))))).toBe(-4);
  });

  it("drops an Iron Vortex to Basic until it moves", () => {
    const who = fighter(style("iron-vortex", "expert"));
    act(surge, who, []);
    play([], (run) => endTurn(run, who));
    expect(sumOf(hitParts(who))).toBe(0);
    act(keepMoving, who, []);
    expect(sumOf(hitParts(who))).toBe(4);
  });

  it("lets a Patient Viper answer every miss, and never attack", () => {
    const [who, foe] = [fighter(style("patient-viper")), brute()];
    hit(foe, who, [2, "trip", 13]);
    hit(foe, who, [2, "disarm", 11]);
    expect(foe.stacks).toEqual({ prone: 1, disarmed: 1 });
    expect(() => hit(who, foe, [])).toThrow("Refusal.viper");
  });
});
