import { describe, expect, it } from "vitest";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { test } from "./gated.ts";
import { character, creature, play, refusal } from "./support.ts";

const roll = (by, dice, order, targets = [], more = {}) =>
  play([by, ...targets], dice, (ctx) => test(ctx, by, targets, order), more);

describe("against a DV", () => {
  it.each([
    ["trained adds the skill alone", { agility: 3, skills: { stealth: 2 } }, "stealth", [6], 8, true],
    ["untrained takes the lower die and the characteristic", { physique: 2 }, "climbing", [9, 4], 6, false],
    ["a characteristic is a plain roll", { physique: 2 }, "physique", [6], 8, true],
    ["Inspire adds both", { charisma: 2, skills: { inspire: 2 } }, "inspire", [4], 8, true],
    ["Performance adds both", { charisma: 2, skills: { performance: 2 } }, "performance", [3], 7, false],
    ["a natural 1 fails", { skills: { thieving: 2 }, agility: 0, bonus: 9 }, "thieving", [1], 12, false],
  ])("%s", (_, given, what, dice, total, success) => {
    expect(roll(character(given), dice, { what, dv: 8, bonus: given.bonus })).toMatchObject({
      totals: [total],
      success,
    });
  });

  it.each(["alchemy", "engineering", "medicine", "read-write", "linguistics", "wizardry", "runecraft"])(
    "%s cannot be tried untrained",
    (what) => {
      const by = character();
      expect(refusal([by], (ctx) => test(ctx, by, [], { what, dv: 3 }))).toBe("TrainedOnly");
    },
  );

  it.each([
    [1, ["fortune"]],
    [2, ["fortune", "luck"]],
  ])("offers on a natural %i only %j", (face, offered) => {
    const { lines } = roll(character({ skills: { fortune: 1, luck: 1 } }), [face], { what: "physique", dv: 8 });
    expect(lines.find(({ type }) => type === "roll").amendments.map(({ value }) => value)).toEqual(offered);
  });

  it("never rolls a passive skill", () => {
    const by = character({ skills: { fortitude: 1 } });
    expect(refusal([by], (ctx) => test(ctx, by, [], { what: "fortitude" }))).toBe("Passive");
  });
});

describe("opposed", () => {
  const pick = { what: "sleight-of-hand", defences: ["acute-senses"] };

  it.each([
    ["the higher total wins", [6, 6], true],
    ["the defender holds a tie", [5, 6], false],
    ["the defender's natural 1 loses", [2, 1], true],
    ["two natural 1s leave it with the defender", [1, 1], false],
  ])("%s", (_, dice, success) => {
    const [thief, mark] = [
      character({ skills: { "sleight-of-hand": 2 } }),
      character({ skills: { "acute-senses": 1 } }),
    ];
    expect(roll(thief, dice, pick, [mark]).success).toBe(success);
  });

  it("lets the defender choose between skills", () => {
    const [charmer, mark] = [character({ skills: { charm: 1 } }), character({ skills: { zealotry: 2, insight: 1 } })];
    const order = { what: "charm", defences: ["zealotry", "insight"] };
    expect(roll(charmer, [5, 4], order, [mark], { answers: ["insight"] }).totals).toEqual([6, 5]);
  });
});

describe("against a creature", () => {
  it.each([
    ["minion", 7],
    ["standard", 8],
    ["elite", 9],
    ["boss", 10],
  ])("TN 7 against a %s demands %i", (tier, bar) => {
    const by = character({ skills: { authority: 2 } });
    const outcomes = [bar - 3, bar - 2].map(
      (face) => roll(by, [face], { what: "authority" }, [creature({ tier })]).success,
    );
    expect(outcomes).toEqual([false, true]);
  });
});

describe("the limit on control", () => {
  const seize = {
    slug: "seize",
    test: "resist",
    skill: "intellect",
    defence: "willpower",
    tn: 7,
    control: true,
    target: "chosen",
  };
  const attempt = (target, dice) => {
    const by = character({ abilities: [seize] });
    return play([by, target], dice, (ctx) => act(ctx, by, [target], by.action("seize"))).success;
  };

  it("gives Disadvantage against a creature once an attempt has landed", () => {
    const target = creature();
    expect([attempt(target, [3]), attempt(target, [8]), attempt(target, [8, 3])]).toEqual([false, true, false]);
  });

  it("gives a character Advantage to resist", () => {
    const target = character();
    expect([attempt(target, [3]), attempt(target, [3, 8])]).toEqual([true, false]);
  });
});
