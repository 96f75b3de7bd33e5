import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSkill, LISTED, requireSkill } from "../../../../src/companions/six-attributes/rules/abilities.ts";
import { codeOf, pipsOf } from "../../../../src/companions/six-attributes/rules/codes.ts";
import { degreeFor, DEGREES } from "../../../../src/companions/six-attributes/rules/tactics.ts";
import { ATTRIBUTES } from "../../../../src/companions/six-attributes/rules/terms.ts";
import { endTurn, startTurn } from "../../../../src/companions/six-attributes/rules/turn.ts";
import { playScripted as play, refusalOf } from "../../../support/scripted.ts";
import { attack, attemptSkill, focus, tactics } from "./gated.ts";

let made = 0;

function person({ learnt = {}, ...given } = {}) {
  return {
    ...{ uuid: `Actor.${made++}`, name: "Someone", armour: 0, monster: false, counters: {}, effects: [], stacks: {} },
    ...{ pools: { health: 20 }, fighting: false, active: false, ...given },
    attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, pipsOf(given[key] ?? "2D")])),
    learnt: Object.entries(learnt).map(([title, code]) => {
      const [name, under] = title.split(": ").reverse();
      return { id: title, name, under, attribute: "knowledge", increase: pipsOf(code) };
    }),
  };
}

const FIGHTING = { fighting: true, active: true };
const codeFor = (who, name) => codeOf(findSkill(who, name).pips);
const rolling = (who, name, attempt) => (run) => attemptSkill(run, who, requireSkill(who, name), { ...attempt });
const focusing = (who, name, attempt) => (run) => focus(run, who, requireSkill(who, name), { ...attempt });
const archer = () =>
  person({ ...FIGHTING, dexterity: "2D+2", will: "3D", knowledge: "3D+1", learnt: { Bow: "+1D+2" } });
const nextTurn = (who) => play([], (run) => [endTurn(run, who), startTurn(run, who)]);

describe("codes", () => {
  it("meet a difficulty that they equal, and no face is special", () => {
    const who = person({ strength: "4D+2" });
    expect(play([3, 5, 1, 6], rolling(who, "strength", { difficulty: 17 }))).toMatchObject({
      totals: [17],
      success: true,
    });
    expect(play([3, 5, 1, 6], rolling(who, "strength", { difficulty: 18 })).success).toBe(false);
  });

  it("show no verdict without a difficulty", () => {
    expect(play([1, 1], rolling(person(), "will")).lines.map(({ type }) => type)).toEqual(["roll"]);
  });

  it("turn three pips into a die, and keep a flat bonus flat", () => {
    expect(codeFor(archer(), "Bow")).toBe("4D+1");
    expect(play([2, 2, 4, 5], rolling(archer(), "Bow")).totals).toEqual([14]);
    expect(play([2, 2, 4, 5], rolling(archer(), "Bow", { bonus: 6 })).totals).toEqual([20]);
  });

  it("are read as people type them", () => {
    expect(["4D+2", " 4d + 2 ", "4d6+2", "+4D+2", "3D+5"].map(pipsOf)).toEqual([14, 14, 14, 14, 14]);
    expect(["four", "4D-1", "2,5", "1d10", "999D"].map(pipsOf)).toEqual(Array(5).fill(undefined));
  });

  it("are explained by parts that add up to the roll", () => {
    const property = fc.property(fc.integer({ min: 3, max: 30 }), fc.nat(12), fc.nat(5), (base, bow, short) => {
      const who = person({ dexterity: codeOf(base), learnt: { Bow: codeOf(bow), "Bow: Short": codeOf(short) } });
      const count = Math.floor((base + bow + short) / 3);
      const [{ parts, total }] = play(Array(count).fill(1), rolling(who, "Bow: Short")).lines;
      const sum = (key) => parts.reduce((all, part) => all + (part[key] ?? 0), 0);
      expect([sum("dice"), sum("value"), total]).toEqual([count, (base + bow + short) % 3, count + sum("value")]);
    });
    fc.assert(property, { seed: 6 });
  });
});

describe("abilities", () => {
  it("number 55, with a defence skill for each attribute", () => {
    expect(ATTRIBUTES.map((key) => LISTED.filter(({ attribute }) => attribute === key).length)).toEqual([
      17, 8, 6, 14, 8, 2,
    ]);
    const defences = LISTED.filter(({ defence }) => defence).map(({ key }) => key);
    expect(defences).toEqual(["brilliance", "clarity", "endurance", "agility", "resolve", "mediation"]);
    expect(codeFor(person({ will: "3D+1" }), "Resolve")).toBe("3D+1");
  });

  it("stack a specialty on its ability, and fall back to the attribute", () => {
    const who = person({ knowledge: "3D", learnt: { Scholar: "+1D", "Scholar: Music": "+2", Brewing: "+1" } });
    const names = ["Scholar: Music", "music", "Scholar", "Botany", "Brewing"];
    expect(names.map((name) => codeFor(who, name))).toEqual(["4D+2", "4D+2", "4D", "3D", "3D+1"]);
    expect(refusalOf(rolling(who, "Hear the Dead"))).toBe("Unknown");
  });
});

describe("attacks", () => {
  const sabre = { ability: "Slash Blade", defence: "agility", weapon: { label: "Sabre", pips: 9 } };
  const striking = (who, target, more) => (run) => attack(run, who, target, { ...sabre, ...more });

  it("hit on a tie, and take damage less armour off health", () => {
    const target = person({ dexterity: "3D+1", armour: 2 });
    const { totals } = play([4, 4, 3, 2, 6, 5, 1, 2, 3, 6], striking(person({ dexterity: "4D" }), target));
    expect([totals, target.pools.health]).toEqual([[13, 13, 11], 11]);
  });

  it("miss below the defence, and never heal through armour", () => {
    const target = person({ armour: 9 });
    expect(play([3, 3, 3, 4], striking(person(), target)).success).toBe(false);
    play([3, 4, 3, 3, 1, 1, 1], striking(person(), target));
    expect(target.pools.health).toBe(20);
  });

  it.each([
    ["3D+1", false, [1, 1, 1], 4],
    ["5D+1", false, [1, 1, 1, 1], 6],
    ["5D+1", true, [1, 1, 1, 1, 1], 6],
  ])("deal Strength %s unarmed (monster: %s)", (strength, monster, faces, total) => {
    const blow = striking(person({ strength, monster }), undefined, { weapon: undefined, ability: "unarmed" });
    expect(play([3, 3, ...faces], blow).totals[1]).toBe(total);
  });

  it("add a buff on top of the unarmed cap", () => {
    const who = person({ strength: "5D+1", stacks: { directed: 5 }, counters: { tactics: 4 } });
    const { totals } = play([3, 3, 6, 4, 2, 1], striking(who, undefined, { weapon: undefined, ability: "unarmed" }));
    expect([totals[1], who.stacks.directed]).toEqual([19, 3]);
  });

  it("meet no dodge from one who is focusing", () => {
    const target = person({ stacks: { focusing: 1 } });
    play([1, 1, 2, 2, 2], striking(person(), target));
    expect(target.pools.health).toBe(14);
  });
});

describe("Focus", () => {
  it("is spent at once, so that a second card cannot have it while the first waits", () => {
    const who = archer();
    play([4, 3, 3], focusing(who, "Bow"));
    nextTurn(who);
    const { changes } = play([1, 2, 3, 4, 5], rolling(who, "Bow"));
    expect(changes.filter(({ group }) => group === "effects")).toMatchObject([{ delta: -1, kind: "cost" }]);
  });

  it("bars dodging and acting, then gives 1D for one turn", () => {
    const who = archer();
    expect(play([4, 3, 3], focusing(who, "Bow", { difficulty: 10 })).success).toBe(true);
    expect([refusalOf(rolling(who, "Agility")), refusalOf(rolling(who, "Bow"))]).toEqual(["Focusing", "Focusing"]);
    nextTurn(who);
    expect(play([1, 2, 3, 4, 5], rolling(who, "Bow")).totals).toEqual([16]);
    nextTurn(who);
    expect(play([1, 2, 3, 4], rolling(who, "Bow")).totals).toEqual([11]);
  });

  it("gives nothing after a failure, though it still bars a dodge", () => {
    const who = archer();
    expect(play([4, 3, 2], focusing(who, "Bow", { difficulty: 10 })).success).toBe(false);
    expect(refusalOf(rolling(who, "Agility"))).toBe("Focusing");
    nextTurn(who);
    expect(play([1, 1, 1, 1], rolling(who, "Bow")).totals).toEqual([5]);
  });

  it("gives nothing to another action, and then lapses", () => {
    const who = archer();
    play([4, 3, 3], focusing(who, "Bow"));
    nextTurn(who);
    expect(play([1, 1], rolling(who, "Throwing")).totals).toEqual([4]);
    nextTurn(who);
    expect(who.effects).toEqual([]);
  });

  it("is refused after another action", () => {
    const who = archer();
    play([1, 1, 1], rolling(who, "Bow", { actions: 2 }));
    expect(refusalOf(focusing(who, "Bow"))).toBe("Acted");
  });
});

describe("Tactics", () => {
  it("gives a flat bonus that each who accepts counts down alone", () => {
    const [who, ally, doubter] = [person({ knowledge: "3D+1" }), person({ will: "3D" }), person({ will: "3D" })];
    play([5, 4, 2, 4, 3], (run) => tactics(run, who, [ally, doubter], { difficulty: 12 }), ["slight", "accept"]);
    expect([ally, doubter].flatMap((one) => play([2, 2, 5], rolling(one, "will")).totals)).toEqual([13, 9]);
    expect([who.stacks.directed, ally.stacks.directed]).toEqual([5, 4]);
  });

  it("reads dots as degrees", () => {
    expect([5, 6, 13, 16, 17].map((dots) => DEGREES.indexOf(degreeFor(dots)) + 1)).toEqual([1, 2, 3, 4, 5]);
  });

  it("replaces an old bonus, which never adds to the new one's dice, and keeps it on a failure", () => {
    const who = person({ stacks: { directed: 3 }, counters: { tactics: 9 } });
    play([1, 1], (run) => tactics(run, who, [], { difficulty: 30 }));
    expect([who.counters.tactics, who.stacks.directed]).toEqual([9, 2]);
    play([1, 1, 1, 1, 2, 6], (run) => tactics(run, who, [], { degree: "solid" }));
    expect([who.counters.tactics, who.stacks.directed]).toEqual([4, 8]);
  });
});

describe("several actions", () => {
  it("each lose 1D, and no more may follow than were declared", () => {
    const who = archer();
    expect(play([1, 1, 1], rolling(who, "Bow", { actions: 2 })).totals).toEqual([4]);
    expect(play([1, 1], (run) => tactics(run, who, [], { difficulty: 9 })).totals).toEqual([3]);
    expect(refusalOf(rolling(who, "Bow"))).toBe("Spent");
    expect(play([1, 1], rolling(who, "Agility")).totals).toEqual([4]);
  });

  it("fail unrolled below 1D", () => {
    expect(play([], rolling(person(FIGHTING), "Climbing", { actions: 3 })).success).toBe(false);
  });
});
