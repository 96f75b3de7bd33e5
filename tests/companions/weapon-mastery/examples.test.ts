import { describe, expect, it } from "vitest";
import { restNeeded } from "../../../src/companions/weapon-mastery/rules/fatigue.ts";
import { fightingRank, windOf } from "../../../src/companions/weapon-mastery/rules/form.ts";
import { armourParts, damageParts, hitParts } from "../../../src/companions/weapon-mastery/rules/numbers.ts";
import { join, startRound } from "../../../src/companions/weapon-mastery/rules/rounds.ts";
import { sumOf } from "../../../src/table/engine/lists.ts";
import { catchYourBreath, defensiveStance, surge } from "./gated.ts";
import { act, dummy, fighter, hit, lost, maximum, play, style } from "./support.ts";

const brute = () => fighter(style("plain-weapon"), { foe: true });
const nextRound = (who, ...faces) => play(faces, (run) => startRound(run, [who]));

describe("Weapon Mastery's worked examples", () => {
  it("starts Combat Breath from class and CON", () => {
    const builds = [{ con: 16 }, { class: "elf", con: 6 }, { class: "magicUser", con: 6 }];
    expect(builds.map((given) => maximum(given))).toEqual([10, 5, 3]);
  });

  it("adds milestones, Deep Breath and a light load", () => {
    const [given, held] = [{ level: 20, con: 16, deepBreath: 1 }, style("hard", "grandMaster")];
    const at = (load) => {
      const who = fighter(held, { ...given, load, cb: 18 });
      play([1], (run) => join(run, [who]));
      return [maximum(given, [held], who.counters), who.pools.cb].join();
    };
    expect([maximum(given, [held]), ...[400, 401, 801].map(at)]).toEqual([18, "20,20", "19,19", "18,18"]);
  });

  it("lets a frail Magic-User fight with Intelligence", () => {
    const [mage, staff] = [
      { class: "magicUser", str: 8, int: 16, load: 801 },
      style("internal", "skilled", { mental: "int" }),
    ];
    const pools = [{ reserve: "int", endurance: true }, { reserve: "int" }, { reserve: "flat" }];
    expect(pools.map((more) => maximum({ ...mage, ...more }, [staff]))).toEqual([16, 4, 6]);
    const [who, foe] = [fighter(staff, mage), dummy({ ac: 5 })];
    expect(hit(who, foe, [9]).result).toBe(false);
    expect(hit(who, foe, [10, 5]).result).toBe(true);
    expect([lost(foe), who.pools.cb]).toEqual([7, 10]);
  });

  it("gives a Linear Grand Master full penetration only with the Surge", () => {
    const [lancer, dragon] = [fighter(style("linear", "grandMaster")), dummy({ ac: -2 })];
    expect(hit(lancer, dragon, [8])).toMatchObject({ result: false, against: -1 });
    expect(hit(lancer, dragon, [8, 3, 6, 12], { surge: true })).toMatchObject({ result: true, against: 3 });
    expect(lost(dragon)).toBe(13);
  });

  it.each([
    [800, 3],
    [1000, 4],
    [1700, 5],
  ])("prices a Burning Strike under %i cn at %i CB", (load, cost) => {
    const [who, foe] = [fighter(style("hard", "master"), { str: 16, load }), dummy()];
    hit(who, foe, [10, 2, 4, 5], { surge: true, burning: true });
    expect([lost(foe), 10 - who.pools.cb]).toEqual([16, cost]);
  });

  it.each([
    ["soft", [2, 2, 2, 3], 1],
    ["hard", [6, 6, 6, 7], 3],
  ])("counts the attackers of a Skilled %s fighter", (slug, acs, damage) => {
    const [who, foe] = [fighter(style(slug, "skilled"), { ac: 5 }), dummy()];
    const [first, second, third] = [brute(), brute(), brute()];
    expect([first, second, first, third].map((one) => hit(one, who, [2]).against)).toEqual(acs);
    hit(who, foe, [15, 2]);
    expect(lost(foe)).toBe(damage);
  });

  it("counts the attacks on a Circular Expert, whose Surge also pays for Deflect", () => {
    const [dancer, foe] = [fighter(style("circular", "expert"), { ac: 4 }), brute()];
    act(surge, dancer, []);
    const acs = [[2], [18, "deflect", 12], [2], [2]].map((steps) => hit(foe, dancer, steps).against);
    expect([acs, dancer.pools]).toEqual([[2, 2, 2, 4], { hp: 50, cb: 9 }]);
  });

  it("gives a Control Grand Master the first special free, at the full penalty", () => {
    const warden = fighter(style("control", "grandMaster"));
    const foe = fighter(style("plain-weapon"), { saves: { spells: 10, deathRay: 12 } });
    hit(warden, foe, [15, 1, "neutralize", 17, 4, "pass"]);
    expect([foe.stacks.stunned, warden.pools.cb]).toEqual([4, 10]);
    hit(warden, foe, [15, 1, "disarm", 19, "pass"]);
    expect([foe.stacks.disarmed, warden.pools.cb]).toEqual([1, 9]);
  });

  it.each([
    ["skilled", [], 0],
    ["expert", [4], 4],
  ])("allows one Riposte a round at %s", (rank, dice, damage) => {
    const [who, foe] = [fighter(style("reactive", rank)), fighter(style("plain-weapon"), { ac: 7 })];
    hit(foe, who, [2, "riposte", 12, ...dice]);
    expect(lost(foe)).toBe(damage);
    expect(hit(foe, who, [2]).offered).toEqual([]);
  });

  it("raises the price of each kill in a chain", () => {
    const who = fighter(style("hard", "skilled"), { level: 12, cb: 12 });
    const kill = (kind) => hit(who, dummy({ hp: 1 }), [15, 5], { kind }) && who.pools.cb;
    expect(["attack", "chop", "chop", "chop", "chop"].map(kill)).toEqual([12, 11, 9, 6, 2]);
    expect(() => kill("chop")).toThrow("Refusal.breath");
  });

  it("wears down a fighter without Endurance", () => {
    const who = fighter(style("circular", "master"), { cb: 0, con: 12, dex: 13, round: 6 });
    nextRound(who, 12);
    expect([windOf(who), fightingRank(who), sumOf(hitParts(who)), sumOf(damageParts(who))]).toEqual([
      "winded",
      1,
      0,
      -2,
    ]);
    expect(restNeeded(who).slots.length).toBe(2);
    nextRound(who, 13);
    expect([windOf(who), fightingRank(who), sumOf(hitParts(who)), sumOf(damageParts(who))]).toEqual([
      "exhausted",
      0,
      -2,
      -2,
    ]);
    expect(restNeeded(who).slots.length).toBe(6);
    hit(brute(), who, [8, 3, 15]);
    expect([windOf(who), sumOf(armourParts(who)), restNeeded(who).slots.length]).toEqual(["collapsed", 10, 18]);
  });

  it("lets a fighter with Endurance go on at Expert", () => {
    const [who, foe] = [fighter(style("circular", "master"), { cb: 0, con: 12, endurance: true }), dummy()];
    nextRound(who, 12);
    hit(who, foe, [6, 12]);
    expect([lost(foe), restNeeded(who).slots.length]).toEqual([12, 1]);
    expect(() => hit(who, foe, [], { kind: "pommelStrike" })).toThrow("Refusal.spent");
  });

  it("sends a Ghost-Bolt through plate", () => {
    const [who, foe] = [
      fighter(style("ghost-bolt", "expert", { mental: "int" }), { int: 16 }),
      dummy({ ac: 2, dex: 13 }),
    ];
    expect(hit(who, foe, [3, 6], { surge: true })).toMatchObject({ result: true, against: 10 });
    expect(lost(foe)).toBe(8);
  });

  it("carries an Arcing Strike into a second target, and heals in the stance", () => {
    const who = fighter(style("hard", "skilled", { weapon: { twoHanded: true } }), { str: 13, con: 16, hp: 20 });
    const foes = [dummy(), dummy()];
    hit(who, foes, [15, 7], { kind: "arcingStrike" });
    expect([...foes.map(lost), who.pools.cb]).toEqual([9, 4, 8]);
    nextRound(who);
    act(defensiveStance, who, []);
    act(catchYourBreath, who, [], [3]);
    expect(who.pools).toEqual({ hp: 25, cb: 8 });
  });
});
