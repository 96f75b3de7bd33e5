// The abilities that read the map, an item, a patient or the clock.
import { expect } from "vitest";
import { draw } from "../../../../src/irontithe/rules/combat/drawing.ts";
import { methodFor } from "../../../../src/irontithe/rules/identify.ts";
import { playMarch } from "../../../../src/irontithe/rules/party/camp.ts";
import { isWanting } from "../../../../src/irontithe/rules/party/meals.ts";
import { SENSED } from "../../../../src/irontithe/rules/procedures/senses.ts";
import { minutesIn } from "../../../../src/table/engine/time.ts";
import { play } from "../../rules/support.ts";
import { bonus, encounter, engaged, foe, has, hero, kept, refused, roll, use, weapon } from "../moves.ts";

const said = ({ lines }, key) => lines.flatMap(({ text }) => (text?.key.endsWith(`.${key}`) ? (text.slots ?? {}) : []));
const at = (east, south, feet) => ({ east, south, feet });

const HARD_GROUND = { on: ["tracker.hard-ground.Over rock, water, snow or rooftops"] };
const SLICK = { on: ["climbing.slick-faces.On glass, ice or soaked stone"] };
const hindered = (skill, points, order) => () =>
  expect(kept(roll(hero({ [skill]: points }), skill, [9, 2], order))).toBe(2);
const unhindered = (skill, points, order) => () =>
  expect(roll(hero({ [skill]: points }), skill, [9], order).totals).toEqual([9 + points]);

/** The GM is asked what it says only after a success. */
const deciphers = (linguistics, slug) => () => {
  const tries = [4, 5].map((die) => use(hero({ linguistics }), slug, [], [die], { dv: 5 + linguistics }));
  expect(tries.map(({ success, offered }) => [success, offered.length])).toEqual([
    [false, 0],
    [true, 1],
  ]);
};

export default {
  "acute-senses.predator-sense"() {
    const hunter = hero({ "acute-senses": 9 });
    const sensed = [at(0, -5, 60), at(0, -1, 5), at(-3, 3, 24), at(-9, 0, 45), at(9, 0, 65)];
    const felt = said(use(hunter, "predator-sense", [], [], { sensed }), "Life");
    expect(felt.map(({ direction, feet }) => `${direction.split(".").at(-1)} ${feet}`)).toEqual([
      "north 10, 60",
      "southWest 20",
      "west 50",
    ]);
    const slain = foe({ left: 0 });
    expect([foe(), foe({ traits: ["undead"] }), slain].map(SENSED["sense-life"])).toEqual([true, false, false]);
    expect(use(hunter, "predator-sense").offered, "with no map").toHaveLength(1);
  },
  "spirit.arcane-sensitivity"() {
    const tries = [30, 35].map((feet) =>
      use(hero({ spirit: 3 }), "arcane-sensitivity", [], [], { sensed: [at(1, 0, feet)] }),
    );
    expect(tries.map((one) => [said(one, "Magic").length, one.offered.length])).toEqual([
      [1, 0],
      [0, 1],
    ]);
    const warded = Object.assign(foe(), { effects: [{ id: "ward", magical: true }] });
    expect([foe(), warded].map(SENSED["sense-magic"])).toEqual([false, true]);
  },
  "tracker.sixth-sense"() {
    const scout = hero({ tracker: 9 });
    const warned = use(scout, "sixth-sense", [], [], { sensed: [at(1, 0, 300)], trapsSet: 2, reply: ["yes"] });
    expect(warned.lines.map(({ text }) => text.slots)).toEqual([{ answer: "IRONTITHE.Consult.Option.yes" }]);
    expect(refused(scout, "sixth-sense")).toBe("NoUses");
  },
  "medicine.diagnosis"() {
    const [doctor, patient] = [hero({ medicine: 1 }), foe({ left: 40, stacks: { bleeding: 2, disease: 1 } })];
    const found = use(doctor, "diagnosis", [patient]);
    expect(said(found, "Wounds")).toEqual([{ wounds: 40, most: 100 }]);
    expect(said(found, "Ailment").map(({ remedy, stacks }) => [remedy.split(".").at(-1), stacks])).toEqual([
      ["bleeding", 2],
      ["disease", 1],
    ]);
    encounter(doctor, patient);
    expect(refused(doctor, "diagnosis", [patient])).toBe("WrongTarget");
  },
  "navigation.route-planning"() {
    const minutes = (reply) =>
      minutesIn(use(hero({ navigation: 3 }), "route-planning", [], [], { answers: { hours: 12 }, reply }).lines);
    expect([minutes(["travel"]), minutes([])]).toEqual([9 * 60, 0]);
  },
  "endurance.sustained-effort"() {
    const party = [5, 6].map((endurance) => hero({ endurance }));
    const nights = [1, 2, 3, 4].map(() => {
      play(party, [], (ctx) => playMarch(ctx, party, { larder: {}, eats: false }));
      return party.map(isWanting).map(Number).join("");
    });
    expect(nights).toEqual(["10", "11", "10", "11"]);
  },
  "sleight-of-hand.always-prepared"() {
    const rogue = engaged(hero({ "sleight-of-hand": 1 }));
    const costs = ["longsword", "shortsword", "dagger"].map((slug) => {
      rogue.pools.ap = 3;
      play([rogue], [], (ctx) => draw(ctx, rogue, weapon(slug)));
      return 3 - rogue.pools.ap;
    });
    expect(costs).toEqual([2, 0, 2]);
  },
  "charm.willing-hand"() {
    const [charmer, mark] = [hero({ charm: 6 }), foe()];
    expect(refused(charmer, "willing-hand", [mark])).toBe("WrongTarget");
    roll(charmer, "charm", [9], { targets: [mark] });
    use(charmer, "willing-hand", [mark]);
    expect([has(mark, "obliging"), refused(charmer, "willing-hand", [mark])]).toEqual([true, "SpentOn"]);
  },
  "alchemy.identification"() {
    const tested = (compound, dv) => methodFor(hero({ alchemy: 1 }), compound, dv).skill;
    expect([tested(true, 8), tested(true, 9), tested(false, 8)]).toEqual([undefined, "alchemy", "evaluate"]);
  },
  "evaluate.trained-eye"() {
    expect([hero(), hero({ evaluate: 1 })].map((by) => methodFor(by, false, 8).disadvantage)).toEqual([
      true,
      undefined,
    ]);
  },
  "evaluate.arcanists-eye"() {
    expect([5, 6].map((evaluate) => methodFor(hero({ evaluate }), false, 20).skill)).toEqual(["evaluate", undefined]);
  },
  "lip-reading.silent-read"() {
    const on = ["Gloom, a beard or a turned head", "The lips are barely seen"].map(
      (label) => `lip-reading.silent-read.${label}`,
    );
    const reader = hero({ "lip-reading": 2 });
    expect([0, 1, 2].map((count) => bonus(reader, "lip-reading", { on: on.slice(0, count) }))).toEqual([2, 0, -2]);
  },
  "linguistics.decipher": deciphers(1, "decipher"),
  "linguistics.tongue-of-the-first-age": deciphers(6, "tongue-of-the-first-age"),
  "tracker.hard-ground": hindered("tracker", 5, HARD_GROUND),
  "tracker.all-terrain": unhindered("tracker", 6, HARD_GROUND),
  "climbing.slick-faces": hindered("climbing", 8, SLICK),
  "climbing.the-impossible-wall": unhindered("climbing", 9, SLICK),
};
