import { describe, expect, it } from "vitest";
import { fearAura } from "../../../src/irontithe/rules/abilities/basic-actions.ts";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { adjust } from "../../../src/irontithe/rules/character/adjust.ts";
import { rollInitiative } from "../../../src/irontithe/rules/combat/initiative.ts";
import { movementAllowance } from "../../../src/irontithe/rules/combat/movement.ts";
import { afflict, wasteAway } from "../../../src/irontithe/rules/conditions/afflict.ts";
import { cure } from "../../../src/irontithe/rules/conditions/cure.ts";
import { isOverwhelmed } from "../../../src/irontithe/rules/fighter.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { passTurn } from "../../../src/irontithe/rules/time/turn.ts";
import { character, creature, encounter, lost, play, refusal } from "./support.ts";

const start = (one, dice = [], more = {}) => play([one], dice, (ctx) => passTurn(ctx, [], [one]), more);
const end = (one, dice = []) => play([one], dice, (ctx) => passTurn(ctx, [one], []));
const set = (one, key, value) =>
  play([one], [], (ctx) =>
    adjust(ctx, one, { key, to: value, delta: value - (one.pools[key] ?? one.stacks[key] ?? 0) }),
  );
const use = (by, slug, dice = [], targets = [], more = {}) =>
  play([by, ...targets], dice, (ctx) => act(ctx, by, targets, by.action(slug)), more);
const fighting = (one) => Object.assign(one, { fighting: true });

describe("initiative", () => {
  it.each([
    ["each side adds its best bonus", { quickness: 2 }, {}, [4, 5], "party"],
    ["a tie is rolled again", {}, {}, [5, 5, 2, 3], "adversaries"],
    ["First Blood takes a tie", { quickness: 9 }, {}, [1, 10], "party"],
    ["striking from hiding gives Advantage", {}, { party: "hidden" }, [2, 6, 5], "party"],
    ["going undetected adds 2 as well", {}, { adversaries: "undetected" }, [5, 1, 4], "adversaries"],
  ])("%s", (_, skills, surprise, dice, first) => {
    const cast = [character(), character({ skills }), creature()];
    expect(play(cast, dice, (ctx) => rollInitiative(ctx, cast, surprise)).success).toBe(first);
  });
});

describe("damage from conditions", () => {
  it.each([
    [{ bleeding: 2 }, [3, 8], 11],
    [{ lesserPoison: 1 }, [4], 4],
    [{ greaterPoison: 1 }, [4, 5], 9],
    [{ disease: 1 }, [4], 4],
    [{ burning: 1 }, [4], 4],
    [{ bleeding: 1, lesserPoison: 1 }, [2, 3], 5],
  ])("%o comes at the start of the turn, past Mitigation", (stacks, dice, damage) => {
    const one = fighting(creature({ stacks, mitigation: 9 }));
    start(one, dice);
    expect(lost(one)).toBe(damage);
  });

  it.each([
    ["lesserPoison", character({ physique: 2 }), 5],
    ["greaterPoison", character({ physique: 2 }), 8],
    ["lesserPoison", creature({ tier: "boss" }), 4],
  ])("%s is purged at the end of the turn", (poison, one, needed) => {
    one.stacks[poison] = 1;
    end(one, [needed - 1]);
    expect(one.stacks[poison]).toBe(1);
    end(one, [needed]);
    expect(one.stacks[poison]).toBe(0);
  });

  it("wastes a characteristic each day of Disease, until it is cured", () => {
    const one = character({ stacks: { disease: 1 } });
    play([one], [2], (ctx) => wasteAway(ctx, one));
    expect(one.counters["wasting:agility"]).toBe(1);
    play([one], [], (ctx) => cure(ctx, one, "disease"));
    expect(one.counters["wasting:agility"]).toBe(0);
  });
});

describe("AP", () => {
  it("takes each Stunned stack once, and carries the debt", () => {
    const one = fighting(creature({ stacks: { stunned: 4 } }));
    start(one);
    expect(one.pools.ap).toBe(0);
    end(one);
    expect(one.stacks.stunned).toBe(1);
    start(one);
    end(one);
    expect([one.pools.ap, one.stacks.stunned]).toEqual([2, 0]);
  });

  it("takes it at once in the victim's own turn", () => {
    const [one] = encounter(character());
    set(one, "stunned", 1);
    expect(one.pools.ap).toBe(2);
    end(one);
    start(one);
    expect(one.pools.ap).toBe(3);
  });

  it("refills 1 less for each Exhausted stack, and carries nothing over", () => {
    const one = fighting(character({ stacks: { exhausted: 2 } }));
    one.pools.ap = 3;
    start(one);
    expect(one.pools.ap).toBe(1);
  });

  it("lets a held action fade as the next turn starts", () => {
    const [one] = encounter(character());
    use(one, "hold");
    end(one);
    expect(one.effects).toHaveLength(1);
    start(one);
    expect(one.effects).toEqual([]);
  });

  it.each([
    ["stand-up", "prone", []],
    ["retrieve-weapon", "disarmed", []],
    ["extinguish", "burning", []],
    ["tear-free", "pinned", [8]],
  ])("%s ends %s for 1 AP", (action, condition, dice) => {
    const [one] = encounter(character({ stacks: { [condition]: 1 } }));
    use(one, action, dice);
    expect([one.stacks[condition], one.pools.ap]).toEqual([0, 2]);
  });
});

describe("conditions", () => {
  it("are Overwhelming at three stacks of any kind", () => {
    expect(
      [{ bleeding: 2 }, { bleeding: 3 }, { bleeding: 2, shaken: 1 }].map((stacks) =>
        isOverwhelmed(character({ stacks })),
      ),
    ).toEqual([false, true, true]);
  });

  it("stay at one unless they stack, and spare the immune", () => {
    const one = creature({ immunities: ["fear"] });
    for (const condition of ["prone", "prone", "bleeding", "bleeding", "fear"])
      play([one], [], (ctx) => afflict(ctx, one, condition));
    expect(one.stacks).toEqual({ prone: 1, bleeding: 2 });
  });

  it("last through the victim's next turn when given for one turn, and keep the longer of two terms", () => {
    const [brief, long] = [fighting(character()), fighting(character({ stacks: { shaken: 1 } }))];
    for (const one of [brief, long]) {
      play([one], [], (ctx) => afflict(ctx, one, "shaken", 1, { turns: 1 }));
      start(one);
      expect(one.stacks.shaken).toBe(1);
      end(one);
    }
    expect([brief.stacks.shaken, long.stacks.shaken]).toEqual([0, 1]);
  });

  it("tests Resolve against a Fear rating once an encounter, and again each turn while afraid", () => {
    const [one, horror] = encounter(character({ skills: { resolve: 2 } }), creature({ tier: "boss" }));
    horror.abilities = [fearAura(9)];
    const fear = [[6], [6], [7], []].map((dice) => {
      play([one, horror], dice, (ctx) => passTurn(ctx, [], [one]));
      return one.stacks.fear;
    });
    expect(fear).toEqual([1, 1, 0, 0]);
  });
});

describe("movement", () => {
  it("adds Sprints, loses terrain, and is halved when Prone", () => {
    const [one] = encounter(character());
    use(one, "sprint");
    expect([undefined, "uneasy", "rough", "risky"].map((terrain) => movementAllowance(one, terrain).total)).toEqual([
      45, 40, 35, 25,
    ]);
    start(one);
    set(one, "prone", 1);
    expect(movementAllowance(one).total).toBe(15);
    set(one, "pinned", 1);
    expect(movementAllowance(one).total).toBe(0);
  });
});

describe("the Collapse", () => {
  function fallen(more) {
    const [one] = encounter(character(more));
    set(one, "wounds", -7);
    return one;
  }
  function turnsSurvived(one) {
    for (let turns = 0; turns < 20; turns++) {
      end(one);
      if (one.counters.dead) return turns;
      start(one);
    }
    return Infinity;
  }

  it("leaves a character at 0, Unconscious and Prone, unable to act", () => {
    const one = fallen();
    expect([one.pools.wounds, one.stacks.unconscious, one.stacks.prone]).toEqual([0, 1, 1]);
    expect(refusal([one], (ctx) => act(ctx, one, [], one.action("stand-up")))).toBe("Condition");
  });

  it.each([
    [0, 0, Infinity],
    [3, 0, Infinity],
    [0, 1, 0],
    [2, 2, 0],
    [3, 1, 2],
  ])("Iron Will %i and Bleeding %i outlive %d turns", (will, bleeding, turns) => {
    expect(turnsSurvived(fallen({ skills: will ? { "iron-will": will } : {}, stacks: { bleeding } }))).toBe(turns);
  });

  it("is put off for a turn by stabilising", () => {
    const [one, [friend]] = [fallen({ stacks: { bleeding: 1 } }), encounter(character())];
    use(friend, "stabilise", [], [one]);
    expect([friend.pools.ap, turnsSurvived(one)]).toEqual([2, 1]);
  });

  it("wakes the healed as their side's turn ends, still Prone", () => {
    const one = fallen();
    set(one, "wounds", 4);
    expect(one.stacks.unconscious).toBe(1);
    end(one);
    expect([one.stacks.unconscious, one.stacks.prone]).toEqual([0, 1]);
  });

  it.each([
    [8, 1, undefined],
    [7, 0, 1],
  ])("lets the healed try Resolve against DV 10: a %i leaves %i AP", (face, ap, shaken) => {
    const one = fallen({ skills: { resolve: 2 } });
    set(one, "wounds", 4);
    use(one, "rouse", [face]);
    expect([one.stacks.unconscious, one.pools.ap, one.stacks.shaken]).toEqual([0, ap, shaken]);
  });

  it("kills at -(10 + Physique) on the Dying Clock", () => {
    const [one, house] = [fallen({ physique: 2 }), { ...HOUSE, dyingClock: true }];
    for (let turn = 0; turn < 11; turn++) start(one, [], { house });
    expect(one.counters.dead).toBeUndefined();
    start(one, [], { house });
    expect(one.counters.dead).toBe(1);
  });
});
