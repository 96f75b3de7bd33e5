import { expect } from "vitest";
import {
  bonus,
  conjure,
  encounter,
  engaged,
  foe,
  hero,
  lost,
  maul,
  notes,
  outcomes,
  refused,
  resisting,
  rival,
  roll,
  stacks,
  statOf,
  toHit,
  use,
  weapon,
} from "../moves.ts";

const stock = ({ changes }) => changes.flatMap(({ group, key, delta }) => (group === "stock" ? [[key, delta]] : []));

/** Each recipe is made on the least die that meets the DV, and spoilt on the one below. */
const recipes = (rank, slug, least, slugs) => () => {
  for (const recipe of slugs) {
    const brew = (die) => stock(use(hero({ alchemy: rank }), slug, [], [die], { answers: { recipe } }));
    expect([brew(least), brew(least - 1)]).toEqual([[[recipe, 1]], []]);
  }
  expect(refused(engaged(hero({ alchemy: rank })), slug)).toBe("InFight");
  expect(refused(hero({ alchemy: rank }), slug, [], { answers: { recipe: "longsword" } })).toBe("BadChoice");
};

/** The dust is spent whether or not the rune takes. */
const rune = (rank, slug, dv, dust, stat) => () => {
  const options = { piece: { id: "gear", name: "Gear" }, supplies: { "rune-dust": { id: "dust", quantity: dust } } };
  const [cut, botched] = [dv - rank, dv - rank - 1].map((die) =>
    use(hero({ runecraft: rank }), slug, [], [die], options),
  );
  const runes = ({ changes }) =>
    changes.flatMap(({ group, value }) => (group === "runes" ? value.modifiers[0].stat : []));
  expect([runes(cut), runes(botched)]).toEqual([[stat], []]);
  expect([stock(cut), stock(botched)]).toEqual([[["dust", -dust]], [["dust", -dust]]]);
};

export default {
  "read-write.scroll-scribe"() {
    const [scribe, piece] = [hero({ "read-write": 6 }), { id: "scroll-ember", name: "Scroll of Ember" }];
    const supplies = { "vellum-and-ink": { id: "vellum", quantity: 1 } };
    expect(stock(use(scribe, "scroll-scribe", [], [], { piece, supplies }))).toEqual([
      ["vellum", -1],
      ["scroll-ember", 1],
    ]);
    expect(refused(scribe, "scroll-scribe", [], { piece, supplies: {} })).toBe("NoMaterials");
    expect(refused(scribe, "scroll-scribe", [], { supplies })).toBe("NoWorkpiece");
  },
  "runecraft.rune-of-the-edge": rune(1, "rune-of-the-edge", 7, 1, "damage"),
  "runecraft.rune-of-warding": rune(1, "rune-of-warding", 7, 1, "mitigation"),
  "runecraft.rune-of-seeking": rune(3, "rune-of-seeking", 9, 2, "toHit"),
  "runecraft.rune-of-stone": rune(3, "rune-of-stone", 9, 2, "mitigation"),
  "runecraft.rune-of-rending": rune(6, "rune-of-rending", 12, 4, "pierce"),
  "alchemy.field-synthesis"() {
    recipes(3, "field-synthesis", 3, ["alchemists-fire", "antitoxin", "acid-flask", "healing-draught"])();
    const alchemist = hero({ alchemy: 3 });
    const brew = (batch) => use(alchemist, "field-synthesis", [], [1], { batch });
    brew([{ name: "Tonic", healing: "4" }]);
    expect(lost(alchemist)).toBe(0);
    brew([{ name: "Fire", test: "attack", damage: "4", results: [{ do: "condition", what: "burning" }] }]);
    expect([lost(alchemist), stacks(alchemist, "burning")]).toEqual([4, 1]);
    brew();
    expect(refused(alchemist, "field-synthesis")).toBe("NoUses");
  },
  "alchemy.advanced-compounds": recipes(6, "advanced-compounds", 3, [
    "contact-poison",
    "sleep-agent",
    "alchemical-grenade",
  ]),
  "alchemy.masterwork-formula"() {
    recipes(9, "masterwork-formula", 5, ["philosophers-draught", "knockout-compound", "hardening-agent"])();
    const alchemist = hero({ alchemy: 9 });
    expect(use(alchemist, "masterwork-formula", [], [3], { dv: 12 }).success).toBe(true);
    expect(alchemist.counters["rest:alchemy.masterwork-formula"]).toBe(1);
  },
  "engineering.build-a-trap"() {
    const builder = hero({ engineering: 3 });
    expect(refused(builder, "rapid-construction", [foe()])).toBe("NotNow");
    use(builder, "build-a-trap");
    expect(refused(builder, "rapid-construction", [foe()])).toBeUndefined();
  },
  "engineering.rapid-construction"() {
    const [builder, victim] = [hero({ engineering: 4 }), foe({ mitigation: 3 })];
    use(builder, "build-a-trap");
    use(builder, "rapid-construction", [victim], [5]);
    expect([lost(victim), refused(builder, "rapid-construction", [victim])]).toEqual([5 + 4 - 3, "NotNow"]);
  },
  "engineering.master-siege"() {
    const defender = hero();
    use(hero({ engineering: 9 }), "master-siege", [defender]);
    expect(statOf("defense", defender)).toBe(14);
  },
  "evaluate.curse-sight"() {
    expect(outcomes(() => hero({ evaluate: 3 }), "curse-sight", [5, 6], undefined, { dv: 9 })).toEqual([false, true]);
  },
  "knowledge.field-authority"() {
    const scholar = hero({ knowledge: 6, tracker: 1 });
    expect([5, 6].map((points) => bonus(scholar, "knowledge", { points }))).toEqual([5, 8]);
    // In a field with no points the roll is untrained: Intellect 2 alone.
    expect(roll(scholar, "knowledge", [5, 5], { points: 0 }).totals).toEqual([7]);
    expect(bonus(scholar, "tracker", { on: ["knowledge.field-authority.Within a field of Knowledge"] })).toBe(3);
  },
  "medicine.clinical-treatment"() {
    const [doctor, patient] = [hero({ medicine: 4 }), hero({}, { left: 2 })];
    use(doctor, "clinical-treatment", [patient]);
    expect([patient.pools.wounds, refused(doctor, "clinical-treatment", [patient])]).toEqual([14, "WrongTarget"]);
    expect(refused(engaged(doctor), "clinical-treatment", [hero()])).toBe("InFight");
  },
  "medicine.treat-sickness"() {
    const patient = hero({}, { stacks: { disease: 1 } });
    const sick = [4, 5].map(
      (die) => use(hero({ medicine: 3 }), "treat-sickness", [patient], [die]) && stacks(patient, "disease"),
    );
    expect(sick).toEqual([1, 0]);
  },
  "medicine.surgery"() {
    expect(
      outcomes(
        () => hero({ medicine: 6 }),
        "surgery",
        [5, 6],
        () => [hero()],
      ),
    ).toEqual([false, true]);
  },
  "medicine.battlefield-clarity"() {
    const [doctor, patient] = encounter(hero({ medicine: 9 }), hero({}, { left: 1 }));
    expect(refused(doctor, "battlefield-clarity", [patient])).toBe("WrongTarget");
    maul(patient, [5, 5]);
    use(doctor, "battlefield-clarity", [patient]);
    expect([patient.pools.wounds, stacks(patient, "unconscious"), patient.counters.collapsed, doctor.pools.ap]).toEqual(
      [18, 0, 0, 1],
    );
  },
  "navigation.orientation"() {
    const on = ["navigation.orientation.No Knowledge of this country"];
    const bonuses = (skills) => [[], on].map((on) => bonus(hero(skills), "navigation", { on }));
    expect(bonuses({ navigation: 4, knowledge: 1 })).toEqual([4, 0]);
    expect(bonuses({ navigation: 4 })).toEqual([0, 0]);
  },
  "perception.keen-casting"() {
    const [mage, target] = [hero({ perception: 6, wizardry: 1 }), foe()];
    conjure(mage, [target], [10, 4, 5, 3], { tn: 10, damage: "1d10" });
    expect([lost(target), toHit(mage, { weapon: weapon("shortbow") }), toHit(mage)]).toEqual([5 + 2 + 3, 2, 0]);
  },
  "perception.counter-charm-and-illusion"() {
    const [liar, seer] = [rival({ deception: 1, authority: 1, seduction: 1 }), hero({ perception: 2, zealotry: 1 })];
    expect(roll(liar, "deception", [5, 5], { targets: [seer], defences: ["insight"] }).totals).toEqual([6, 7]);
    expect(roll(liar, "authority", [5, 5], { targets: [seer], defences: ["zealotry"] }).totals).toEqual([6, 6]);
    expect(roll(liar, "seduction", [5, 5], { targets: [seer], defences: ["zealotry"] }).totals).toEqual([6, 7]);
    expect(resisting(seer, "willpower", "illusion")).toBe(2);
  },
  "tracker.follow-a-trail"() {
    const learnt = (die) => notes(use(hero({ tracker: 3 }), "follow-a-trail", [], [die], { dv: 6 }), "tracks");
    expect([4, 5, 8].map(learnt)).toEqual([[], [{ details: 1 }], [{ details: 2 }]]);
  },
};
