import { describe, expect, it } from "vitest";
import { fortitudeOf } from "../../../../src/companions/two-kingdoms/rules/pools.ts";
import { startTurn } from "../../../../src/companions/two-kingdoms/rules/turns.ts";
import { heads } from "../mei.ts";
import { useTalent } from "./gated.ts";
import { armour, mei, play, refusal } from "./support.ts";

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
