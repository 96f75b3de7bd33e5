import { describe, expect, it } from "vitest";
import { UNARMED, weaponsOf } from "../../../../src/companions/two-kingdoms/rules/hero.ts";
import { takeBlow } from "../../../../src/companions/two-kingdoms/rules/injury.ts";
import { heads } from "../mei.ts";
import { attack, disarm, escape, hurl, pin } from "./gated.ts";
import { armour, blow, mei, play, refusal, SWORD } from "./support.ts";

const BOW = { id: "bow", name: "Bow", skill: "sharpshooting", finesse: 0, damage: 3, range: 100 };
const DODGE = { answers: ["acrobatics"] };
const strike = (weapon, targets, more) => (ctx) =>
  attack(ctx, mei({ weapons: [weapon], ...more }), [targets].flat(), weapon);

describe("an attack", () => {
  it("with a sword deals Vigor, its damage and the margin, and misses on a tie", () => {
    expect(play([heads(7, 12), heads(4, 9), heads(8, 8)], strike(SWORD, mei()), DODGE)).toMatchObject({
      success: true,
      damage: [8],
    });
    expect(play([heads(7, 12), heads(7, 9)], strike(SWORD, mei()), DODGE)).toMatchObject({
      success: false,
      damage: [],
    });
  });

  it.each([1, 8])("with a fist and a +1 style deals 6 on a margin of %i", (margin) => {
    const punch = strike(UNARMED, mei(), { styles: [{ name: "Crane", damage: 1 }] });
    expect(play([heads(margin, 8), heads(0, 9), heads(8, 8)], punch, DODGE).damage).toEqual([6]);
  });

  it.each([
    [5, undefined],
    [30, { feet: 30 }],
  ])("with a sword from %i ft is allowed, and notes a gap of %j", (feet, gap) => {
    expect(play([heads(7, 12), heads(7, 9)], strike(SWORD, mei({ feet })), DODGE).notes.gap).toEqual(gap);
  });

  it("offers only the legal defences, the largest last", () => {
    const offers = (weapon, target, ...tosses) => play(tosses, strike(weapon, target)).offered[0];
    expect(offers(SWORD, mei(), heads(0, 12), heads(0, 9))).toEqual(["insight", "handToHand", "acrobatics"]);
    expect(offers(SWORD, mei({ weapons: [SWORD] }), heads(0, 12), heads(0, 12))).toEqual([
      "insight",
      "handToHand",
      "acrobatics",
      "melee",
    ]);
    expect(offers(BOW, mei({ weapons: [SWORD] }), heads(0, 6), heads(0, 9))).toEqual([
      "insight",
      "explosives",
      "sharpshooting",
      "acrobatics",
    ]);
  });

  it("adds cover to the pool, and no Vigor to a shot", () => {
    const { offered, damage } = play([heads(5, 6), heads(3, 8), heads(8, 8)], strike(BOW, mei()), {
      answers: ["sharpshooting", "2"],
    });
    expect([offered[1], damage]).toEqual([["3", "2", "1", "0"], [5]]);
  });

  it("lets a wounded defender spend a Breath before choosing", () => {
    const target = mei({ stacks: { seriousWound: 1 } });
    const { offered } = play([heads(0, 12), heads(0, 9)], strike(SWORD, target), {
      answers: ["fightThroughPain", "acrobatics"],
    });
    expect([offered.map((ids) => ids.includes("fightThroughPain")), target.pools.breath]).toEqual([[true, false], 5]);
  });

  it("with poison must then beat Fortitude", () => {
    const [needle, target] = [{ ...SWORD, skill: "pharmacology", finesse: 0, damage: 0 }, mei()];
    const { damage } = play([heads(3, 3), heads(1, 9), heads(2, 8)], strike(needle, target), DODGE);
    expect([damage, target.stacks]).toEqual([[], { poisoned: 1 }]);
  });

  it("is refused out of range, on two targets, or with a weapon that is not in hand", () => {
    expect(refusal(strike(BOW, mei({ feet: 105 })))).toBe("range");
    expect(refusal(strike(SWORD, [mei(), mei()]))).toBe("oneTarget");
    expect(refusal(strike(SWORD, mei(), { weapons: [] }))).toBe("notHeld");
  });
});

describe("grappling", () => {
  function pinned() {
    const [holder, foe] = [mei(), mei()];
    play([heads(5, 8), heads(4, 8)], (ctx) => pin(ctx, holder, [foe]));
    return { holder, foe, participants: [holder, foe] };
  }

  it("leaves a pinned foe with Acrobatics 9 one coin to dodge with, and no action but escape", () => {
    const { foe } = pinned();
    expect(play([heads(1, 12), "H"], strike(SWORD, foe), DODGE).totals).toEqual([1, 1]);
    expect(refusal((ctx) => attack(ctx, foe, [mei()], UNARMED))).toBe("pinned");
  });

  it("frees only one who beats the pinner", () => {
    const { foe, participants } = pinned();
    expect(play([heads(4, 8), heads(4, 8)], (ctx) => escape(ctx, foe), { participants }).success).toBe(false);
    expect(play([heads(5, 8), heads(4, 8)], (ctx) => escape(ctx, foe), { participants }).success).toBe(true);
    expect(foe.effects).toEqual([]);
  });

  it("ends a pin when the pinner falls", () => {
    const { holder, foe, participants } = pinned();
    play([], (ctx) => takeBlow(ctx, holder, blow(9)), { participants });
    expect(foe.effects).toEqual([]);
  });

  it("trips with a weapon, in place of damage", () => {
    const foe = mei({ armour: armour({ penalty: 1 }) });
    const { damage } = play(
      [heads(5, 12), heads(4, 8)],
      (ctx) => hurl(ctx, mei({ weapons: [SWORD] }), [foe], { weapon: SWORD }),
      DODGE,
    );
    expect([damage, foe.stacks]).toEqual([[], { prone: 1 }]);
  });

  it("takes a weapon, which its owner can take back", () => {
    const [thief, owner] = [mei(), mei({ weapons: [SWORD] })];
    const names = () => [thief, owner].map((who) => weaponsOf(who).map(({ name }) => name));
    play([heads(5, 8), heads(4, 8)], (ctx) => disarm(ctx, thief, [owner], { take: true }));
    expect(names()).toEqual([["Sword"], []]);
    play([heads(5, 8), heads(4, 8)], (ctx) => disarm(ctx, owner, [thief], { take: true }));
    expect([names(), owner.effects, thief.effects]).toEqual([[[], ["Sword"]], [], []]);
  });

  it("disarms only an armed foe who is adjacent", () => {
    const tried = (more) => refusal((ctx) => disarm(ctx, mei(), [mei(more)]));
    expect([tried({}), tried({ weapons: [SWORD], feet: 10 })]).toEqual(["unarmed", "notAdjacent"]);
  });
});
