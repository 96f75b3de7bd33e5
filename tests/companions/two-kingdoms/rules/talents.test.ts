import { describe, expect, it } from "vitest";
import { fortitudeOf, poolOf } from "../../../../src/companions/two-kingdoms/rules/pools.ts";
import { endTurn, startTurn } from "../../../../src/companions/two-kingdoms/rules/turns.ts";
import { heads } from "../mei.ts";
import { attack, poison, rest, treat, useTalent } from "./gated.ts";
import { armour, mei, play, refusal, SWORD } from "./support.ts";

const talent = (skill, more) => ({
  id: "t",
  name: "Art",
  skill,
  toss: "none",
  against: "",
  cost: 1,
  upkeep: false,
  damage: 0,
  element: "",
  boosts: "",
  bonus: 0,
  ...more,
});
const adept = (skill, more) => mei({ ranks: { [skill]: 2 }, gifted: [skill], ...more });

describe("a talent's modifier", () => {
  it("lasts through its bearer's next turn if it is not kept up [262]", () => {
    const who = adept("internalAlchemy", { fighting: true, active: true, round: 1 });
    play([], (ctx) => useTalent(ctx, who, [], talent("internalAlchemy", { boosts: "melee", bonus: 2 })));
    const after = (round) => {
      play([], ({ run }) => endTurn(run, Object.assign(who, { round }), [who]));
      return poolOf(who, "melee").total;
    };
    expect([1, 2].map(after)).toEqual([13, 11]);
  });

  it.each([
    ["sorcery", {}, 5, 9],
    ["sorcery", { upkeep: true }, 5, 9],
    ["geomancy", { toss: "attack" }, 6, 9],
    ["mentalism", { toss: "check", against: "insight" }, 5, 3],
  ])("falls on the victim of %s with %j [251]", (skill, more, own, theirs) => {
    const [who, victim] = [adept(skill), mei()];
    const art = talent(skill, { boosts: "melee", bonus: -2, damage: -9, ...more });
    play([heads(3, own), heads(2, theirs)], (ctx) => useTalent(ctx, who, [victim], art, { contact: true }));
    expect([who, victim].map((one) => poolOf(one, "melee").total)).toEqual([11, 9]);
  });

  it("ends with a rest [238]", () => {
    const who = adept("internalAlchemy");
    play([], (ctx) =>
      useTalent(ctx, who, [], talent("internalAlchemy", { upkeep: true, boosts: "fortitude", bonus: 2 })),
    );
    play([], (ctx) => rest(ctx, who));
    expect(who.effects).toEqual([]);
  });
});

describe("Fight through the Pain [263]", () => {
  it("is offered against poison", () => {
    const victim = mei({ stacks: { seriousWound: 1 } });
    play([heads(2, 3), heads(2, 8)], (ctx) => poison(ctx, mei(), [victim]), { answers: ["fightThroughPain"] });
    expect(victim.pools.breath).toBe(5);
  });

  it("is refused with the rest of an action's price", () => {
    const hurt = (breath) => adept("geomancy", { stacks: { lightWound: 1 }, weapons: [SWORD], pools: { breath } });
    const cast = (breath) =>
      refusal((ctx) => useTalent(ctx, hurt(breath), [], talent("geomancy", { toss: "check" }), { pain: true }));
    expect([cast(1), cast(2), refusal((ctx) => attack(ctx, hurt(0), [], SWORD, { pain: true }))]).toEqual([
      "breath",
      undefined,
      "breath",
    ]);
  });
});

describe("a talent", () => {
  it("costs a Breath, and one more each round until there is none", () => {
    const who = adept("internalAlchemy", { pools: { breath: 2 } });
    const state = () => [who.pools.breath, fortitudeOf(who).total];
    play([], (ctx) =>
      useTalent(ctx, who, [], talent("internalAlchemy", { upkeep: true, boosts: "fortitude", bonus: 2 })),
    );
    expect(state()).toEqual([1, 10]);
    play([], ({ run }) => startTurn(run, who, [who]));
    expect(state()).toEqual([0, 10]);
    play([], ({ run }) => startTurn(run, who, [who]));
    expect(state()).toEqual([0, 8]);
  });

  it("needs a rank, Breath and, for Mentalism, contact", () => {
    const hypnosis = talent("mentalism", { toss: "check", against: "insight" });
    const tried = (who, options) => refusal((ctx) => useTalent(ctx, who, [mei()], hypnosis, options));
    expect(tried(mei({ gifted: ["mentalism"] }), { contact: true })).toBe("noRank");
    expect(tried(adept("mentalism", { pools: { breath: 0 } }), { contact: true })).toBe("breath");
    expect([tried(adept("mentalism"), {}), tried(adept("mentalism"), { contact: true })]).toEqual([
      "contact",
      undefined,
    ]);
  });

  it("of Geomancy strikes an area with one toss, out to 100 ft a point", () => {
    const bolt = talent("geomancy", { toss: "attack", damage: 2, element: "lightning" });
    const cast =
      (...targets) =>
      (ctx) =>
        useTalent(ctx, adept("geomancy"), targets, bolt);
    const tosses = [heads(5, 6), heads(2, 9), heads(5, 8), heads(5, 9)];
    expect(play(tosses, cast(mei({ armour: armour({ bonus: 2 }) }), mei({ feet: 600 })))).toMatchObject({
      damage: [5],
      verdicts: ["hit", "unhurt", "miss"],
    });
    expect(refusal(cast(mei({ feet: 605 })))).toBe("range");
  });

  it("of Sorcery needs a touch, or uses up a sample and cannot miss", () => {
    const curse = (options) => (ctx) => useTalent(ctx, adept("sorcery"), [mei()], talent("sorcery"), options);
    expect(play([heads(3, 5), heads(3, 9)], curse({})).success).toBe(false);
    expect(play([heads(4, 8), heads(3, 9)], curse({ touch: "handToHand" })).success).toBe(true);
    const sample = { id: "hair", name: "Hair", quantity: 1 };
    const { success, changes } = play([], curse({ sample }));
    expect([success, changes.at(-1)]).toMatchObject([true, { group: "stock", key: "hair", delta: -1 }]);
    expect(refusal(curse({ sample: { ...sample, quantity: 0 } }))).toBe("noSample");
  });
});

it("treats only a patient who is at hand", () => {
  const tried = (feet) => refusal((ctx) => treat(ctx, mei(), mei({ feet, stacks: { lightWound: 1 } }), {}));
  expect([5, 10].map(tried)).toEqual([undefined, "outOfReach"]);
});
