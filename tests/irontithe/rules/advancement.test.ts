import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../../src/irontithe/rules/character/advancement.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { CATEGORIES, CHARACTERISTICS } from "../../../src/irontithe/rules/terms.ts";
import { abilitiesOf, pack } from "./support.ts";

function skill(slug) {
  const entry = pack("skills")[slug];
  const { name, requires = [], characteristic, picks } = entry;
  const grants = (points) =>
    abilitiesOf(slug, entry, { points: points[slug] }).filter(({ rank = 1 }) => rank <= points[slug]);
  const raises = characteristic === "none" ? undefined : characteristic;
  return { kind: "skill", slug, name, requires, raises, pick: picks, grants };
}

const bare = (kind, slug, more) => ({ kind, slug, name: slug, grants: () => [], ...more });
const mastery = (slug, ...requires) => bare("mastery", slug, { cost: 50, requires });
const spell = (slug, discipline = "devotion") => bare("spell", slug, { discipline, requires: [discipline] });

const novice = (xp = 5000, base = {}) => ({
  ...{ name: "Maud", house: HOUSE, innate: [], held: [] },
  base: { ...Object.fromEntries(CHARACTERISTICS.map((name) => [name, 0])), ...base },
  ledger: [rules.gain("first", "award", xp)],
});

let serial = 0;
const buy = (learner, lesson, order) => rules.withPurchase(learner, lesson, { id: String(++serial), ...order });
const buyAll = (learner, ...lessons) => lessons.reduce((one, lesson) => buy(one, lesson), learner);
const ranks = (slug, count) => Array(count).fill(skill(slug));
const entryOf = (learner, slug, rank = 1) => learner.ledger.find((one) => one.slug === slug && one.rank === rank);
const refund = (learner, slug, rank, waived) => rules.withRefund(learner, entryOf(learner, slug, rank), waived);

describe("buying", () => {
  it("charges 15, 30, 45 and 60 XP for the first four ranks", () => {
    const maud = buyAll(novice(150), ...ranks("stealth", 4));
    expect(maud.ledger.map(({ xp }) => xp)).toEqual([150, -15, -30, -45, -60]);
    expect(() => buy(maud, skill("climbing"))).toThrow("NoXp");
  });

  it("foretells the rise that every third point of a characteristic's skills brings, and the ability unlocked", () => {
    const maud = buyAll(novice(500, { agility: 2 }), ...ranks("stealth", 2));
    expect(rules.offerOf(maud, skill("tumble")).rises).toEqual([["agility", 3]]);
    expect(rules.offerOf(maud, skill("climbing")).rises).toEqual([]);
    const { unlocks } = rules.offerOf(buyAll(maud, ...ranks("meditation", 2)), skill("meditation"));
    expect(unlocks.map(({ name }) => name)).toContain("Meditative Recovery");
    expect(unlocks.every(({ rank }) => rank === 3)).toBe(true);
  });

  it("reads each form of prerequisite", () => {
    const met = (learner, ...requires) =>
      rules.requirementsOf(mastery("m", ...requires), learner).map((one) => one.met);
    const maud = buy(
      buyAll(novice(500, { agility: 1 }), ...ranks("stealth", 3), mastery("parry")),
      skill("combat-melee"),
      { choice: "Edged" },
    );
    expect(met(maud, "stealth", "stealth:3", "agility:2", "blunt|edged", "parry")).not.toContain(false);
    expect(met(maud, "tumble", "stealth:4", "agility:3", "blunt|polearm", "dodge")).not.toContain(true);
  });

  it("bars Wizardry without Knowledge and Read/Write, unless the GM waives them", () => {
    expect(() => buy(novice(), skill("wizardry"))).toThrow("Unmet");
    const waived = buy(novice(10), skill("wizardry"), { waived: true, price: 10 });
    expect(waived.ledger.at(-1)).toMatchObject({ xp: -10, waived: true });
  });

  it("sells a mastery once", () => {
    expect(() => buyAll(novice(), mastery("parry"), mastery("parry"))).toThrow("Complete");
  });

  it("asks for a new proficiency or language with each point, any field, and a Path at 6", () => {
    const edged = buy(novice(), skill("combat-melee"), { choice: "edged" });
    expect(() => buy(edged, skill("combat-melee"))).toThrow("Choose");
    expect(() => buy(edged, skill("combat-melee"), { choice: "edged" })).toThrow("Repeated");
    expect(() => buy(edged, skill("combat-melee"), { choice: "longbow" })).toThrow("BadChoice");
    const twice = (slug, choice) => buy(buy(novice(), skill(slug), { choice }), skill(slug), { choice });
    expect(() => twice("read-write", "Elvish")).toThrow("Repeated");
    expect(twice("knowledge", "Lore").held[0].choices).toEqual(["Lore", "Lore"]);
    const druid = buyAll(novice(), ...ranks("druidism", 5));
    expect(() => buy(druid, skill("druidism"))).toThrow("Choose");
    const guardian = buy(buy(druid, skill("druidism"), { choice: "guardian" }), skill("druidism"));
    expect(guardian.held[0]).toMatchObject({ rank: 7, choices: ["guardian"] });
  });

  it("keeps a discipline's slots for its own spells, and Discipline's for any", () => {
    const priest = buyAll(novice(), skill("devotion"), skill("ki"), spell("a"));
    expect(() => buy(priest, spell("b"))).toThrow("NoSlot");
    const wider = buyAll(priest, skill("discipline"), spell("b"), spell("c", "ki"));
    expect(rules.slotsOf(wider, rules.trained(wider))).toMatchObject({ total: 3, used: 3, excess: 0 });
    expect(() => buy(buy(priest, skill("discipline")), spell("d", "druidism"))).toThrow("Unmet");
  });

  it("hands over a rank that is paid for at no further charge", () => {
    const paid = buy(novice(15), skill("stealth"));
    expect(buy({ ...paid, held: [] }, skill("stealth")).ledger).toEqual(paid.ledger);
  });
});

describe("refunding", () => {
  it("refuses while a higher rank stands", () => {
    expect(() => refund(buyAll(novice(), ...ranks("stealth", 2)), "stealth", 1)).toThrow("HigherRank");
  });

  it("refuses while a purchase needs the skill, the characteristic that it raised, or its slot", () => {
    const nimble = buyAll(novice(), ...ranks("stealth", 3), mastery("dodge", "agility:1"));
    expect(() => refund(nimble, "stealth", 3)).toThrow("Needed");
    expect(refund(nimble, "stealth", 3, true).held.map(({ slug }) => slug)).toContain("dodge");
    const priest = buyAll(novice(), ...ranks("devotion", 2), spell("a"), spell("b"));
    expect(() => refund(priest, "devotion", 2)).toThrow("Needed");
    expect(rules.balanceOf(refund(refund(priest, "a"), "devotion", 2).ledger)).toBe(4985);
  });

  it("lets one of two alternatives go, and not both", () => {
    const maud = buyAll(novice(), skill("stealth"), mastery("m", "stealth|tumble"), skill("tumble"));
    expect(() => refund(refund(maud, "stealth"), "tumble")).toThrow("Needed");
  });

  it("will not take back an award that is spent", () => {
    const maud = buy(novice(20), skill("stealth"));
    expect(() => rules.withRefund(maud, maud.ledger[0])).toThrow("Spent");
  });
});

it("restores the character when any purchases are refunded in reverse, and conserves XP throughout", () => {
  const slugs = ["combat-melee", "knowledge", "read-write", "wizardry", "druidism", "discipline", "stealth"];
  const lessons = [
    ...[...slugs, "light-soul", "dark-soul", "devotion"].map(skill),
    ...[mastery("parry", "agility:1", "edged|blunt"), mastery("grace", "light-soul"), mastery("riposte", "parry")],
    ...[spell("a"), spell("b"), spell("c", "wizardry"), spell("d", "druidism")],
  ];
  const order = fc.record({
    lesson: fc.constantFrom(...lessons),
    choice: fc.constantFrom(...CATEGORIES.slice(0, 3), "guardian", "Lore"),
    waived: fc.constantFrom(false, false, false, true),
    price: fc.option(fc.nat(40), { nil: undefined, freq: 2 }),
  });
  const plain = ({ held, ledger }) => [
    Object.fromEntries(held.map((one) => [one.slug, [one.rank, one.choices]])),
    ledger,
  ];
  let bought = 0;
  const property = fc.property(fc.nat(1500), fc.array(order, { minLength: 10, maxLength: 40 }), (xp, orders) => {
    const history = [novice(xp)];
    let spent = 0;
    for (const { lesson, ...terms } of orders) {
      const before = history.at(-1);
      const rank = (rules.holdingOf(before, lesson)?.rank ?? 0) + 1;
      try {
        history.push(buy(before, lesson, terms));
        spent += terms.price ?? { skill: 15 * rank, mastery: 50, spell: 0 }[lesson.kind];
        bought++;
      } catch (error) {
        if (error.name !== "Refusal") throw error;
      }
      expect(rules.balanceOf(history.at(-1).ledger)).toBe(xp - spent);
      expect(spent).toBeLessThanOrEqual(xp);
    }
    let maud = history.pop();
    while (history.length > 0) {
      maud = rules.withRefund(maud, maud.ledger.at(-1));
      expect(plain(maud)).toEqual(plain(history.pop()));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
  expect(bought).toBeGreaterThan(500);
});
