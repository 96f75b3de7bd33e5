import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fightThroughPain } from "../../../../src/companions/two-kingdoms/rules/breath.ts";
import { UNARMED } from "../../../../src/companions/two-kingdoms/rules/hero.ts";
import { takeBlow, woundFor } from "../../../../src/companions/two-kingdoms/rules/injury.ts";
import { isOut, penaltyOf } from "../../../../src/companions/two-kingdoms/rules/table.ts";
import { endTurn, startRound, startTurn } from "../../../../src/companions/two-kingdoms/rules/turns.ts";
import { heads } from "../mei.ts";
import { attack, pullThrough, regather, rest, treat } from "./gated.ts";
import { armour, blow, mei, play, refusal, SWORD } from "./support.ts";

const hit =
  (who, ...rest) =>
  (ctx) =>
    takeBlow(ctx, who, blow(...rest));

describe("a blow", () => {
  it("of 6 in +1 armour, met by 4 heads, is a light wound and a stun", () => {
    const who = mei({ armour: armour({ bonus: 1 }) });
    play([heads(4, 9)], hit(who, 6));
    expect([who.stacks, penaltyOf(who)]).toEqual([{ lightWound: 1, stunned: 1 }, 1]);
    play([], (ctx) => regather(ctx, who));
    expect([who.stacks.stunned, who.pools.breath]).toEqual([0, 5]);
  });

  it("that is matched does nothing", () => {
    expect(play([heads(6, 8)], hit(mei(), 6)).changes).toEqual([]);
  });

  it("above current Fortitude disables, and Pull Through bars Regather Strength for the round", () => {
    const who = mei({ stacks: { moderateWound: 1 }, fighting: true });
    expect(play([], hit(who, 7)).offered).toEqual([["pullThrough", "pass"]]);
    expect([who.stacks, penaltyOf(who)]).toEqual([{ moderateWound: 1, seriousWound: 1, disabled: 1 }, 5]);
    play([], (ctx) => pullThrough(ctx, who));
    expect(who).toMatchObject({ stacks: { disabled: 0, stunned: 1, seriousWound: 1 }, pools: { breath: 5 } });
    expect(refusal((ctx) => regather(ctx, who))).toBe("sameRound");
    play([], ({ run }) => startRound(run, [who]));
    expect(refusal((ctx) => regather(ctx, who))).toBeUndefined();
    who.stacks.disabled = 1;
    expect(refusal((ctx) => pullThrough(ctx, who))).toBe("sameRound");
  });

  it("leaves her up at penalty 8 and out at 9", () => {
    const who = mei({ stacks: { grievousWound: 2 }, weapons: [{ ...SWORD, finesse: 0 }] });
    const swing = (options) => (ctx) => attack(ctx, who, [], who.weapons[0], options);
    expect(play(["HHH"], swing({})).totals).toEqual([3]);
    expect([play([heads(11, 11)], swing({ pain: true })).totals, who.pools.breath]).toEqual([[11], 5]);
    const spent = mei({ stacks: { grievousWound: 2 } });
    expect(play([], hit(spent, 1)).offered).toEqual([]);
    expect([penaltyOf(spent), isOut(spent), refusal((ctx) => pullThrough(ctx, spent))]).toEqual([9, true, "out"]);
  });

  it("of fire skips common armour, and is cancelled by special armour", () => {
    expect(play([heads(5, 8)], hit(mei({ armour: armour({ bonus: 3 }) }), 5, { element: "fire" })).damage).toEqual([5]);
    const warded = () => mei({ armour: armour({ negates: ["fire"] }) });
    expect(play([], hit(warded(), 5, { element: "fire" })).damage).toEqual([0]);
    expect(play([heads(5, 8)], hit(warded(), 5, { element: "cold" })).damage).toEqual([5]);
  });

  it("is graded by its shortfall", () => {
    const grades = [1, 3, 4, 6, 7, 9, 10, 40].map((shortfall) => woundFor(shortfall).replace("Wound", ""));
    expect(grades).toEqual(["light", "light", "moderate", "moderate", "serious", "serious", "grievous", "grievous"]);
  });

  it("never wounds less for being harder, or for more tails", () => {
    const penaltyAfter = (damage, count) => {
      const who = mei();
      play(damage > 8 ? [] : [heads(count, 8)], hit(who, damage));
      return penaltyOf(who);
    };
    const property = fc.property(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 8 }), (damage, count) => {
      const penalty = penaltyAfter(damage, count);
      return penaltyAfter(damage + 1, count) >= penalty && penaltyAfter(damage, count - 1) >= penalty;
    });
    fc.assert(property, { seed: 8 });
  });
});

describe("turns", () => {
  it("cost one who is stunned exactly the next one", () => {
    const who = mei({ stacks: { stunned: 1 }, fighting: true });
    const punch = () => refusal((ctx) => attack(ctx, who, [], UNARMED));
    play([], ({ run }) => endTurn(run, who, [who]));
    play([], ({ run }) => startTurn(run, who, [who]));
    expect(punch()).toBe("stunned");
    play([], ({ run }) => endTurn(run, who, [who]));
    expect(punch()).toBeUndefined();
  });

  it("end Fight through the Pain, whoever's they are", () => {
    const [who, foe] = [mei({ stacks: { seriousWound: 1 }, fighting: true }), mei()];
    play([], (ctx) => fightThroughPain(ctx, who));
    play([heads(0, 8)], (ctx) => attack(ctx, who, [], UNARMED, { pain: true }));
    play([], ({ run }) => endTurn(run, foe, [who, foe]));
    play([heads(0, 5)], (ctx) => attack(ctx, who, [], UNARMED));
    expect(who.pools.breath).toBe(5);
  });
});

describe("treatment", () => {
  const treating = (patient, wound) => (ctx) => treat(ctx, mei(), patient, { wound });

  it("with 4 heads heals a moderate wound for 2 Breath, and leaves a serious one at no cost", () => {
    const patient = mei({ stacks: { moderateWound: 1, seriousWound: 1 } });
    expect(play([heads(4, 8)], treating(patient, "seriousWound"))).toMatchObject({ success: false, changes: [] });
    expect(play([heads(4, 8)], treating(patient)).notes).toHaveProperty("moderateWound");
    expect(patient).toMatchObject({ stacks: { moderateWound: 0, seriousWound: 1 }, pools: { breath: 4 } });
  });

  it("is refused for a patient who is short of Breath, until they rest", () => {
    const patient = mei({ stacks: { seriousWound: 1 }, pools: { breath: 2 } });
    expect([refusal(treating(patient)), refusal(treating(patient, "lightWound"))]).toEqual(["breath", "noSuchWound"]);
    play([], (ctx) => rest(ctx, patient));
    expect([patient.pools.breath, refusal(treating(patient))]).toEqual([6, undefined]);
  });

  it("counts the Breath that one who treats themselves spends on the pain", () => {
    const hurt = () => mei({ stacks: { seriousWound: 1 }, pools: { breath: 3 } });
    const alone = (who, pain) => refusal((ctx) => treat(ctx, who, who, { pain }));
    expect([alone(hurt(), false), alone(hurt(), true)]).toEqual([undefined, "breath"]);
  });
});
