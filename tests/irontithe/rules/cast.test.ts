import { describe, expect, it } from "vitest";
import { dismiss } from "../../../src/irontithe/rules/character/adjust.ts";
import { cast } from "../../../src/irontithe/rules/magic/cast.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { act } from "../../../src/irontithe/rules/abilities/perform.ts";
import { statOf } from "../../../src/irontithe/rules/character/stats.ts";
import { passTurn } from "../../../src/irontithe/rules/time/turn.ts";
import { loseWounds } from "../../../src/irontithe/rules/wounds/wounds.ts";
import { character, creature, encounter, lost, place, play, refusal, spell } from "./support.ts";

/** Intellect 3, Max TN 8, Max d10s 2. */
const mage = (more) => character({ intellect: 2, ...more, skills: { wizardry: 3, ...more?.skills } });
const EMBER = { damage: "1d10" };
const hurl = (by, targets, dice, terms = EMBER, order = {}, { others = [], ...more } = {}) =>
  play([by, ...targets, ...others], dice, (ctx) => cast(ctx, by, targets, { spell: spell(terms), ...order }), more);
const refused = (by, targets, terms, order) =>
  refusal([by, ...targets], (ctx) => cast(ctx, by, targets, { spell: spell(terms), ...order }));

describe("To-Cast", () => {
  it.each([
    ["wizardry", "intellect"],
    ["devotion", "charisma"],
    ["druidism", "awareness"],
    ["shamanism", "willpower"],
    ["ki", "physique"],
    ["vibhuti", "willpower"],
  ])("%s adds %s, and not its points", (discipline, characteristic) => {
    const by = character({ [characteristic]: 4, skills: { [discipline]: 2 } });
    expect(hurl(by, [], [2], { discipline }).totals).toEqual([6]);
  });

  it.each([
    ["leather", 0, 0, 0],
    ["studded-leather", 1, 0, 0],
    ["chainmail", 1, 0, 1],
    ["banded-mail", 2, 0, 1],
    ["splint-mail", 2, 0, 1],
    ["plate", 3, 2, 2],
    ["field-plate", 3, 2, 2],
    ["full-plate", 3, 2, 3],
    ["mithril", 0, 0, 0],
  ])("%s takes %i from the arcane, %i from Devotion and %i from breath", (armour, arcane, devotion, breath) => {
    const penalty = (discipline) =>
      5 - hurl(character({ skills: { [discipline]: 2 }, worn: [armour] }), [], [5], { discipline }).totals[0];
    const disciplines = ["wizardry", "druidism", "shamanism", "devotion", "ki", "vibhuti"];
    expect(disciplines.map(penalty)).toEqual([arcane, arcane, arcane, devotion, breath, breath]);
  });

  it("cannot be tried untrained, Silenced in Vibhuti, or Frozen unless by will", () => {
    const speaker = (stacks) => character({ skills: { vibhuti: 1, wizardry: 1 }, stacks });
    expect(refused(character(), [], {})).toBe("TrainedOnly");
    expect(refused(speaker({ silenced: 1 }), [], { discipline: "vibhuti" })).toBe("Condition");
    expect(refused(speaker({ frozen: 1 }), [], {})).toBe("Condition");
    expect(refused(speaker({ frozen: 1 }), [], { discipline: "vibhuti" })).toBeUndefined();
  });
});

describe("damage, against Mitigation 2", () => {
  it.each([
    ["a spell's dice are its own", {}, {}, [4, 6], 4],
    ["Empower adds a die and the characteristic", {}, { empower: 1 }, [4, 6, 5], 12],
    ["Precision adds 2", {}, { precision: 1 }, [2, 6], 4],
    ["Piercing ignores up to 3 Mitigation", {}, { piercing: 1 }, [4, 6], 6],
    ["Perception confirms the chain against the TN", { perception: 2 }, {}, [10, 5, 6, 3], 7],
    ["Arcane Mastery adds Spirit", { wizardry: 15, spirit: 4 }, {}, [2, 6], 8],
  ])("%s", (_, skills, enhancements, dice, damage) => {
    const target = creature();
    hurl(mage({ skills }), [target], dice, EMBER, { enhancements });
    expect(lost(target)).toBe(damage);
  });

  it.each([
    ["nothing", {}, [], 4],
    ["a mundane bypass", { bypass: "mundane" }, [], 7],
    ["a full bypass under TN 16", { bypass: "all" }, [], 7],
    ["a full bypass at a named weakness", { bypass: "all", weakness: "vraxxal" }, ["vraxxal"], 9],
    ["a full bypass at TN 16", { bypass: "all", tn: 16 }, [], 9],
  ])("chainmail and Spirit 4 against %s", (_, terms, traits, damage) => {
    const target = character({ worn: ["chainmail"], skills: { spirit: 4 }, traits });
    hurl(mage(), [target], [9, 9], { ...EMBER, ...terms }, { bonus: 5 });
    expect(lost(target)).toBe(damage);
  });

  it("lets each target resist for half: a character against the total, a creature by its bar", () => {
    const targets = [character(), character({ agility: 2 }), creature(), creature({ tier: "boss" })];
    hurl(mage(), targets, [6, 8, 7, 9], { ...EMBER, area: 10, range: 30, resist: "half" });
    expect(targets.map(lost)).toEqual([9, 4, 7, 2]);
  });

  it("brings no condition to one who resists", () => {
    const targets = [creature(), creature({ tier: "boss" })];
    hurl(mage(), targets, [6], {
      count: 2,
      resist: "negate",
      results: [{ do: "condition", what: "blinded", turns: 1 }],
    });
    expect(targets.map(({ stacks }) => stacks.blinded)).toEqual([1, undefined]);
  });

  it("heals no further than the maximum", () => {
    const target = character({ left: 15 });
    hurl(mage(), [target], [4, 9], { healing: "1d10" });
    expect(lost(target)).toBe(0);
  });
});

describe("enhancements", () => {
  it("cost 1 AP each, up to Max d10s", () => {
    const [by, target] = encounter(mage(), creature());
    expect(refused(by, [target], EMBER, { enhancements: { empower: 2, precision: 1 } })).toBe("MaxDice");
    hurl(by, [target], [1], EMBER, { enhancements: { empower: 1, precision: 1 } });
    expect(by.pools.ap).toBe(0);
  });

  it("reach 50 ft further with Vantage, and 10 ft wider with Enlarge", () => {
    const reaches = (feet, terms, enhancements) => {
      const [by, target] = encounter(mage(), creature());
      place(by, target, feet);
      return refused(by, [target], { ...EMBER, range: 30, ...terms }, { enhancements }) === undefined;
    };
    expect([reaches(80, {}, {}), reaches(80, {}, { vantage: 1 }), reaches(85, {}, { vantage: 1 })]).toEqual([
      false,
      true,
      false,
    ]);
    expect([reaches(50, { area: 10 }, {}), reaches(50, { area: 10 }, { enlarge: 1 })]).toEqual([false, true]);
  });

  it("Echo a ward to one more, and Extend it by a turn", () => {
    const ward = { turns: 1, modifiers: [{ stat: "defense", value: 2 }] };
    const [by, ally] = encounter(mage(), character());
    expect(refused(by, [by, ally], ward)).toBe("TooManyTargets");
    expect(refused(by, [ally], EMBER, { enhancements: { echo: 1 } })).toBe("Echo");
    hurl(by, [by, ally], [4], ward, { enhancements: { echo: 1, extend: 1 } });
    const defenses = [0, 1].map(() => {
      play([ally], [], (ctx) => passTurn(ctx, [ally], [ally]));
      return statOf("defense", ally);
    });
    expect(defenses).toEqual([7, 5]);
  });
});

describe("the price of magic", () => {
  it("takes a Tithe in Wounds, past Mitigation, even on a failure", () => {
    const by = mage({ worn: ["mithril"] });
    hurl(by, [], [1], { tithe: 3 });
    expect(lost(by)).toBe(3);
    expect(refused(mage({ left: 3 }), [], { tithe: 3 })).toBe("Tithe");
  });

  it("takes it from Essence first, where that rule is on", () => {
    const house = { ...HOUSE, essence: true };
    const by = mage({ house });
    hurl(by, [], [1], { tithe: 8 }, {}, { house });
    expect([by.maxEssence, by.pools.essence, lost(by)]).toEqual([6, 0, 2]);
  });

  it("rolls for backlash only on a failed cast above Max TN", () => {
    const row = (upTo, value) => ({
      upTo,
      ability: spell({ target: "self", results: [{ do: "wounds", value }] }).ability,
    });
    const backlash = [row(5, 2), row(10, 7)];
    const [within, reaching, lucky] = [mage(), mage(), mage()];
    hurl(within, [], [1], { tn: 8 }, { backlash });
    hurl(reaching, [], [5, 6], { tn: 9 }, { backlash });
    hurl(lucky, [], [6], { tn: 9 }, { backlash });
    expect([within, reaching, lucky].map(lost)).toEqual([0, 7, 0]);
  });

  describe("a sustained spell", () => {
    function sustained() {
      const [by, ally] = encounter(mage(), character());
      hurl(by, [ally], [4], { sustained: true, upkeep: 1, modifiers: [{ stat: "defense", value: 2 }] });
      return [by, ally];
    }

    it("costs its upkeep each turn, until it is dismissed", () => {
      const [by, ally] = sustained();
      play([by, ally], [], (ctx) => passTurn(ctx, [], [by, ally]));
      expect([by.pools.ap, statOf("defense", ally)]).toEqual([2, 7]);
      play([by, ally], [], (ctx) => dismiss(ctx, by, by.effects[0].id));
      expect(statOf("defense", ally)).toBe(5);
    });

    it.each([
      [7, 7],
      [6, 5],
    ])("needs concentration through damage: on a %i the ally's Defense is %i", (face, defense) => {
      const [by, ally] = sustained();
      play([by, ally], [face], (ctx) => loseWounds(ctx, by, 1, []));
      expect(statOf("defense", ally)).toBe(defense);
    });
  });
});

describe("counter-casting", () => {
  function standOff() {
    const [foe, by] = encounter(mage({ side: "adversaries" }), mage());
    play([foe], [], (ctx) => act(ctx, foe, [], foe.action("reactive-stance")));
    return encounter(by, foe);
  }
  const countered = { answers: ["counter-cast"] };

  it.each([
    ["the Snuff", [4, 7], [0, 0], undefined],
    ["the caster wins, and casts as usual", [7, 4, 4, 6], [0, 6], undefined],
    ["the Spell-Clash", [5, 5, 9], [4, 4], undefined],
    ["two natural 1s: the defender holds", [1, 1], [0, 0], undefined],
    ["the Crushing Reversal, withstood", [4, 10, 10], [0, 0], undefined],
    ["the Crushing Reversal", [4, 10, 9], [0, 0], 1],
  ])("%s", (_, dice, wounds, stunned) => {
    const [by, foe] = standOff();
    hurl(by, [foe], dice, EMBER, {}, countered);
    expect([lost(by), lost(foe)]).toEqual(wounds);
    expect([by.stacks.stunned, by.pools.ap, foe.pools.ap]).toEqual([stunned, stunned ? 1 : 2, 1]);
  });

  it("adds discipline points on both sides, or the counter-caster's Resist bonus if that is higher", () => {
    const [by, foe] = encounter(
      mage(),
      mage({ side: "adversaries", traits: ["always-ready"], skills: { resolve: 5 } }),
    );
    expect(hurl(by, [], [4, 4], EMBER, {}, { ...countered, others: [foe] }).totals).toEqual([10, 12]);
  });

  it("is offered only to a foe in the stance who can match the AP, enhancements included", () => {
    const [by, foe] = standOff();
    const others = [foe, ...encounter(mage({ traits: ["always-ready"] }), mage({ side: "adversaries" }))];
    expect(hurl(by, [], [1], EMBER, { enhancements: { empower: 2 } }, { others }).offered).toEqual([]);
    by.pools.ap = 3;
    expect(hurl(by, [], [1], EMBER, { enhancements: { empower: 1 } }, { others }).offered).toHaveLength(1);
  });
});
