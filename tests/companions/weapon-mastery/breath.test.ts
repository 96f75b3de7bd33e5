import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ATTACKS } from "../../../src/companions/weapon-mastery/rules/attacks.ts";
import { toil } from "../../../src/companions/weapon-mastery/rules/fatigue.ts";
import { windOf } from "../../../src/companions/weapon-mastery/rules/form.ts";
import { armourParts, speedParts } from "../../../src/companions/weapon-mastery/rules/numbers.ts";
import { save } from "../../../src/companions/weapon-mastery/rules/rolls.ts";
import { startRound, startTurn } from "../../../src/companions/weapon-mastery/rules/rounds.ts";
import { adjustment, RANKS } from "../../../src/companions/weapon-mastery/rules/terms.ts";
import { sumOf } from "../../../src/table/engine/lists.ts";
import { Simulation } from "../../../src/table/engine/simulation.ts";
import { Refusal } from "../../../src/table/engine/text.ts";
import * as moves from "./gated.ts";
import { attack, duel, fast, rest } from "./gated.ts";
import { act, dummy, fighter, hit, lost, maximum, play, SOURCES, style } from "./support.ts";

const sword = (given, rank = "skilled") => fighter(style("circular", rank), given);
const archer = () => fighter(style("plain-weapon", "basic", { weapon: { use: "missile" } }), { foe: true });
const speeds = (who) => [false, true].map((running) => sumOf(speedParts(who, running)));

describe("Combat Breath", () => {
  it("adjusts by the ability table", () => {
    expect([3, 4, 5, 6, 8, 9, 12, 13, 15, 16, 17, 18].map(adjustment)).toEqual([
      -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3,
    ]);
  });

  it("adds the other increases to an Internal reserve", () => {
    expect(maximum({ reserve: "flat", level: 9, load: 801 }, [style("internal", "expert")])).toBe(9);
    expect(maximum({ reserve: "flat", load: 801 }, [style("internal")])).toBe(8);
  });

  it("lets the spend that reaches 0 work in full", () => {
    const [who, foe] = [sword({ cb: 1 }, "expert"), dummy()];
    hit(who, foe, [6, 12], { surge: true });
    play([10], (run) => startRound(run, [who]));
    expect([lost(foe), windOf(who), speeds(who)]).toEqual([12, "winded", [40, 60]]);
    const other = sword({ cb: 1 });
    hit(other, foe, [8, 5, 14], { kind: "pommelStrike" });
    expect([lost(foe), windOf(other)]).toEqual([17, "winded"]);
  });

  it("covers a run and one Endurance Save with the same fee", () => {
    const who = sword();
    act(moves.forceMove, who, []);
    expect(play([13, "enduranceSave", 14], (run) => save(run, who, "paralysis")).result).toBe(true);
    expect(play([13], (run) => save(run, who, "paralysis")).result).toBe(false);
    expect(who.pools.cb).toBe(9);
  });

  it("takes all the breath of an unpaid run, and lets nobody run while Exhausted", () => {
    const [who, tired] = [sword(), sword({ stacks: { exhausted: 1 } })];
    act(moves.forceMove, who, [], [], true);
    expect([who.pools.cb, speeds(tired)]).toEqual([0, [40, 40]]);
    expect(() => act(moves.forceMove, tired, [])).toThrow("Refusal.unable");
  });

  it("costs a Hard fighter without Endurance 1 AC until a new day", () => {
    const [who, hardy] = [false, true].map((endurance) => fighter(style("hard"), { endurance, fighting: false }));
    for (const one of [who, hardy]) act(moves.forceMove, one, [], [], true);
    play([], (run) => rest(run, who, false));
    expect([who.pools.cb, sumOf(armourParts(who)), sumOf(armourParts(hardy))]).toEqual([10, 12, 11]);
    play([], (run) => rest(run, who, true));
    expect(sumOf(armourParts(who))).toBe(11);
  });

  it("checks a demanding task hourly with Endurance, and without it fells after CON rounds", () => {
    const toils = (who, length, faces = []) => play(faces, (run) => toil(run, who, length)) && windOf(who);
    expect([toils(sword(), 9), toils(sword(), 10)]).toEqual(["fresh", "collapsed"]);
    expect(toils(sword({ endurance: true }), 2, [10, 11])).toBe("exhausted");
  });

  it("charges each deed anew outside an encounter", () => {
    const who = sword({ fighting: false });
    for (const face of [2, 3]) hit(who, dummy(), [face], { surge: true });
    expect(who.pools.cb).toBe(8);
    act(moves.surge, who, []);
    hit(who, dummy(), [2], { surge: true });
    expect(who.pools.cb).toBe(7);
  });
});

describe("the Trial", () => {
  const student = (rank) => {
    const who = sword({ load: 801, con: 12, fighting: false }, rank);
    play([12, 13, 1, 20, 5, 5, 5], (run) => fast(run, who, 7));
    return who;
  };

  it("needs the load, and the fast before the duel", () => {
    expect(() => play([], (run) => fast(run, sword({ load: 800 }), 1))).toThrow("Refusal.fastLoad");
    expect(() => play([], (run) => duel(run, sword()))).toThrow("Refusal.fastFirst");
  });

  it.each([
    ["master", 0],
    ["grandMaster", 1],
  ])("returns the HP and rewards a %s", (rank, heart) => {
    const who = student(rank);
    expect([lost(who), who.counters.trialLoss]).toEqual([2, 2]);
    expect(play([12, 12, 12, 13, 12], (run) => duel(run, who)).result).toBe(true);
    expect([lost(who), who.counters.trialPassed, maximum({ load: 801 }, [], who.counters)]).toEqual([0, 1, 8 + heart]);
  });

  it.each([[[13, 13]], [[1, 1, 13, 1, 1]]])("is lost on %j", (faces) => {
    const who = student();
    expect([play(faces, (run) => duel(run, who)).result, lost(who), who.counters.trialPassed]).toEqual([
      false,
      2,
      undefined,
    ]);
  });
});

describe("manoeuvres", () => {
  it("stops frontal missiles with a Shield Wall that each bearer pays for", () => {
    const [first, second, behind] = [sword({ shield: "mundane" }), sword({ shield: "magical" }), sword()];
    expect(() => act(moves.shieldWall, first, behind)).toThrow("Refusal.wall");
    expect(act(moves.shieldWall, first, second, ["pass"]).result).toBe(false);
    act(moves.shieldWall, first, [second, behind], ["joinWall"]);
    expect([first, second, behind].map(({ pools }) => pools.cb)).toEqual([9, 9, 10]);
    expect(hit(archer(), behind, []).note("blocked")).toBeDefined();
    expect(hit(archer(), behind, [15, 1], { unblocked: true }).result).toBe(true);
  });

  it("gives up the attack for Bring Shield to Bear and Warding Wield, for one round", () => {
    const who = sword({ shield: "mundane" }, "basic");
    act(moves.bringShieldToBear, who, []);
    act(moves.wardingWield, who, []);
    expect(who.effects.find(({ id }) => id === "wardingWield").turns).toBe(1);
    expect([hit(archer(), who, []).result, sumOf(armourParts(who)), who.pools.cb]).toEqual([false, 7, 8]);
    expect(() => hit(who, dummy(), [])).toThrow("Refusal.holding");
    play([], (run) => startRound(run, [Object.assign(who, { round: 2 })]));
    play([], (run) => startTurn(run, who, [who]));
    hit(who, dummy(), [2]);
    expect(who.effects).toEqual([]);
    expect(() => act(moves.wardingWield, who, [])).toThrow("Refusal.attacked");
  });

  it("gives one attack +4 or a rank for a Feint", () => {
    const [who, ally, foe] = [sword(), sword(), dummy()];
    act(moves.feint, who, foe);
    expect([hit(ally, foe, [4, 1]).result, hit(ally, foe, [4]).result]).toEqual([true, false]);
    act(moves.feint, who, foe);
    hit(who, foe, [6, 12], { feint: "tier" });
    expect([lost(foe), who.pools.cb]).toEqual([13, 8]);
  });

  it("hobbles without damage, stuns with the pommel, and sweeps with a pole", () => {
    const [who, foe] = [fighter(style("linear")), dummy({ cb: 0, endurance: true })];
    hit(who, foe, [15, 13, 5], { kind: "hobblingStrike" });
    expect([lost(foe), speeds(foe)[0]]).toEqual([0, 20]);
    hit(who, foe, [15, 3, 13], { kind: "pommelStrike" });
    act(moves.sweep, who, foe, [13]);
    expect([foe.stacks, lost(foe), who.pools.cb]).toEqual([{ hobbled: 5, stunned: 1, prone: 1 }, 3, 6]);
    expect(() => act(moves.sweep, who, dummy({ size: "large" }))).toThrow("Refusal.tooLarge");
    expect(() => act(moves.sweep, sword(), foe)).toThrow("Refusal.sweep");
  });

  it("runs through two, and whirls at Grand Master", () => {
    const [who, foes] = [sword({}, "grandMaster"), [dummy(), dummy()]];
    hit(who, foes, [15, 1], { kind: "runThrough" });
    hit(who, foes, [12, 5, 11], { kind: "whirlwindStrike" });
    expect([...foes.map(lost), who.pools.cb]).toEqual([6, 1, 5]);
  });

  it.each([
    ["arcingStrike", "hard", "arcingStrike"],
    ["runThrough", "control", "runThrough"],
    ["whirlwindStrike", "hard", "whirlwindStrike"],
    ["chop", "hard", "noKill"],
  ])("refuses %s without what it needs", (kind, slug, cause) => {
    expect(() => hit(fighter(style(slug, "master")), dummy(), [], { kind })).toThrow(`Refusal.${cause}`);
  });

  it("limits a chain by level, and Catch Your Breath to the stance", () => {
    const who = sword();
    for (const kind of ["attack", "chop"]) hit(who, dummy({ hp: 1 }), [15, 1], { kind });
    expect(() => hit(who, dummy(), [], { kind: "chop" })).toThrow("Refusal.chopLimit");
    expect(() => act(moves.catchYourBreath, sword(), [])).toThrow("Refusal.stance");
  });
});

it("never charges the fee twice in a round, and never spends what is not there", () => {
  const anyone = fc.tuple(
    fc.constantFrom(...Object.keys(SOURCES)),
    fc.constantFrom(...RANKS),
    fc.nat(8),
    fc.constantFrom(0, 1000, 1700),
  );
  const order = fc.record({
    kind: fc.constantFrom("attack", ...Object.keys(ATTACKS)),
    surge: fc.boolean(),
    rear: fc.boolean(),
    moved: fc.boolean(),
  });
  const property = fc.property(
    fc.tuple(anyone, anyone),
    fc.array(order, { maxLength: 8 }),
    fc.infiniteStream(fc.nat(119)),
    (pair, orders, luck) => {
      let cast = pair.map(([slug, rank, cb, load]) => fighter(style(slug, rank), { cb, load }));
      for (const declared of orders) {
        const [target, actor] = structuredClone(cast);
        const run = Object.assign(new Simulation((sides) => (luck.next().value % sides) + 1), {
          decide: ({ options }) => options[luck.next().value % options.length].id,
        });
        const changes = [];
        run.record = (change) => changes.push(change);
        try {
          attack(run, { actor, targets: [target], participants: [actor, target] }, declared);
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        for (const [before, after] of [
          [cast[0], target],
          [cast[1], actor],
        ]) {
          const moved = changes
            .filter(({ who, key }) => who === after.uuid && key === "cb")
            .reduce((total, { delta }) => total + delta, 0);
          expect(before.pools.cb + moved).toBe(after.pools.cb);
          expect(after.counters["round:fee"] ?? 0).toBeLessThanOrEqual(1);
        }
        cast = [actor, target].map((one) => ({ ...one, gasping: false }));
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});
