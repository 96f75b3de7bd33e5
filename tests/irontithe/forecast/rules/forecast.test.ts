import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runForecast, verdictOf } from "../../../../src/irontithe/rules/forecast/forecast.ts";
import { seededDie } from "../../../../src/irontithe/rules/tactics/skirmish.ts";
import { HOUSE } from "../../../../src/irontithe/rules/house.ts";
import { runToEnd } from "../../../../src/table/engine/odds.ts";
import { character, context, creature, spell, weapon } from "../../rules/support.ts";

const { skills } = context();
const enter = (fighter, kit = {}) => ({ fighter, weapons: [], spells: [], actions: [], stock: {}, count: 1, ...kit });
const encounter = (party, adversaries, more) => ({
  ...{ party, adversaries, house: HOUSE, skills, fights: 400, seed: 1 },
  ...more,
});
const run = (...given) => runToEnd(runForecast(encounter(...given)));

/** A creature whose one attack hits on anything but a 1, unless `toHit` says otherwise. */
function brute(given, damage, { count = 1, ...terms } = {}) {
  const claw = { id: "claw", name: "Claw", category: "natural", ap: 1, range: 5, toHit: 50, damage, ...terms };
  return enter(creature({ mitigation: 0, ap: 1, ...given }), { weapons: [claw], count });
}
const post = (wounds) => brute({ wounds, ap: 0, defense: 5 }, "0");
const knight = (given, kit) => enter(character({ physique: 3, ...given }), { weapons: [weapon("longsword")], ...kit });

/** Within four standard errors. */
function expectChance(seen, chance, fights) {
  expect(Math.abs(seen - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / fights));
}

describe("a forecast", () => {
  it("agrees with the arithmetic of a duel that one hit ends", () => {
    const fights = 4000;
    const duellist = (toHit) => brute({ wounds: 1, defense: 8 }, "5", { toHit });
    const { win, draw, lengths } = run([duellist(3)], [duellist(0)], { fights });
    // They hit on 5 and on 8, and either is as likely to strike first.
    const [ours, theirs] = [0.6, 0.3];
    const settled = 1 - (1 - ours) * (1 - theirs);
    expectChance(win, (ours + (1 - theirs) * ours) / 2 / settled, fights);
    expectChance(lengths[0], settled, fights);
    expect(draw).toBe(0);
  });

  it("rolls each kind of die in a mixed formula", () => {
    const sure = run([brute({}, "1d6 + 2 + 1d4")], [brute({ wounds: 10, ap: 0, defense: 10 }, "0")], { fights: 4000 });
    // Nine rolls in ten hit, and 6 of the 24 pairs of faces make 8 or more. A 10 that is confirmed, by another
    // 10 alone, adds a d10, and then only 34 of the 240 cases fall short.
    const exploded = 0.1 * 0.1;
    expectChance(sure.lengths[0], (0.9 - exploded) * (6 / 24) + exploded * (1 - 34 / 240), 4000);
  });

  it("lists the party as it was given, wherever each stands", () => {
    const listed = [brute({}, "1d10", { range: 60, ranged: true }), knight()];
    const { party } = run(listed, [post(5)], { fights: 10 });
    expect(party.map(({ name }) => name)).toEqual(listed.map(({ fighter }) => fighter.name));
  });

  it("spends every AP each turn", () => {
    const sure = run([brute({ ap: 3 }, "1")], [brute({ wounds: 3, ap: 0, defense: 11 }, "0")], { fights: 2000 });
    expectChance(sure.lengths[0], 0.9 ** 3, 2000);
  });

  it("calls a fight that nobody can win a stalemate", () => {
    const wall = () => brute({ mitigation: 99, defense: 11 }, "1");
    expect(run([wall()], [wall()], { fights: 20 })).toMatchObject({ draw: 1, rounds: 20, verdict: "stalemate" });
  });

  it("repeats for a seed, differs for another, and changes no entrant", () => {
    const sides = [[knight()], [brute({ wounds: 20 }, "1d10", { count: 2 })]];
    const before = JSON.stringify(sides);
    expect(run(...sides)).toEqual(run(...sides));
    expect(run(...sides, { seed: 2 }).lengths).not.toEqual(run(...sides).lengths);
    expect(JSON.stringify(sides)).toBe(before);
  });

  it("gives chances that agree with each other, whatever the sides", () => {
    const some = (max) => fc.integer({ min: 1, max });
    const property = fc.property(some(3), some(4), some(40), fc.integer(), (knights, count, wounds, seed) => {
      const foes = brute({ wounds, ap: 2 }, "1d10", { count });
      const seen = run([knight({}, { count: knights })], [foes], { fights: 30, seed });
      const [{ collapse, death }] = seen.party;
      expect(seen.win + seen.draw + seen.loss).toBeCloseTo(1);
      expect(seen.lengths.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
      expect(seen.lengths.reduce((sum, chance, place) => sum + chance * (place + 1), 0)).toBeCloseTo(seen.rounds);
      expect([death, seen.loss].every((chance) => chance <= collapse + 1e-9) && collapse <= seen.collapse).toBe(true);
    });
    fc.assert(property, { seed: 11, numRuns: 25 });
  });

  it("reports progress that rises to the whole", () => {
    const shares = [];
    runToEnd(runForecast(encounter([knight()], [post(10)], { fights: 10 }), (share) => shares.push(share)));
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
  });

  it("pauses after each fighter's turn, so that a crowd cannot block the page", () => {
    const crowd = () => brute({ mitigation: 99, defense: 11 }, "1", { count: 40 });
    expect([...runForecast(encounter([crowd()], [crowd()], { fights: 1 }))].length).toBeGreaterThan(80 * 20);
  });
});

describe("the fighters", () => {
  const ogre = () => brute({ wounds: 60, ap: 2, defense: 5 }, "4");
  const potion = { id: "potion", slug: "potion", name: "Potion", moment: "action", ap: "1", consumes: "potion" };

  it("cast a spell that beats their weapon, and catch several with an area", () => {
    const mage = (terms) =>
      enter(character({ intellect: 3, skills: { wizardry: 3 } }), {
        spells: [spell({ tn: 5, damage: "50", ...terms })],
      });
    expect(run([mage()], [post(50)]).lengths[0]).toBeGreaterThan(0.95);
    const crowd = [{ ...post(50), count: 4 }];
    expect(run([mage()], crowd).lengths[0]).toBe(0);
    expect(run([mage({ area: 30 })], crowd).lengths[0]).toBeGreaterThan(0.95);
  });

  it("drink only the potions that they have", () => {
    const winsWith = (count) =>
      run([knight({}, { actions: [{ ...potion, healing: "15" }], stock: { potion: count } })], [ogre()]).win;
    expect(winsWith(0)).toBe(run([knight()], [ogre()]).win);
    expect(winsWith(3)).toBeGreaterThan(winsWith(0) + 0.05);
  });

  it("run out of arrows", () => {
    const bow = { id: "bow", name: "Bow", category: "longbow", ap: 1, range: 60, damage: "100", consumes: "arrows" };
    const archer = (arrows) => enter(creature({ ap: 3 }), { weapons: [{ ...bow, toHit: 50 }], stock: { arrows } });
    const foes = [{ ...brute({ wounds: 1, ap: 0, mitigation: 90, defense: 11 }, "0"), count: 2 }];
    expect([run([archer(1)], foes, { fights: 30 }).win, run([archer(20)], foes, { fights: 30 }).win]).toEqual([0, 1]);
  });

  it("react, unless their standing answer is Never", () => {
    const ward = { slug: "ward", moment: "hit", reaction: "free", results: [{ do: "negate" }] };
    const warded = knight({ abilities: [ward] });
    const foes = [brute({ wounds: 60 }, "100")];
    expect(run([warded], foes).collapse).toBe(0);
    warded.fighter.standing["own.ward"] = "never";
    expect(run([warded], foes).collapse).toBeGreaterThan(0.95);
  });

  it("do not keep a ward that somebody was sustaining before the fight", () => {
    const warded = knight();
    const modifiers = [{ id: "ward", label: "Ward", stat: "mitigation", value: 99 }];
    warded.fighter.effects = [{ id: "ward", label: "Ward", modifiers }];
    expect(run([warded], [ogre()]).collapse).toBe(0);
    warded.fighter.effects[0].link = "Actor.mage sustains-ward";
    expect(run([warded], [ogre()]).win).toBe(run([knight()], [ogre()]).win);
  });

  it("die only by Bleeding or the Dying Clock", () => {
    const foes = [brute({ wounds: 500 }, "100")];
    expect(run([knight()], foes)).toMatchObject({ loss: 1, collapse: 1, death: 0, verdict: "deadly" });
    expect(run([knight({ stacks: { bleeding: 1 } })], foes).death).toBe(1);
    expect(run([knight()], foes, { house: { ...HOUSE, dyingClock: true } }).death).toBe(1);
  });

  it("fight on without what the rules refuse, and name it", () => {
    const broken = { ...potion, name: "Odd Brew", healing: "@nonsense" };
    const { win, skipped } = run([knight({}, { actions: [broken], stock: { potion: 1 } })], [post(10)]);
    expect([win, skipped.map(({ what, reason }) => [what, reason.key])]).toEqual([
      1,
      [["Odd Brew", "IRONTITHE.Refusal.Formula"]],
    ]);
  });
});

it.each([
  ["easy", 0.95, 0.24, 0],
  ["fair", 0.99, 0.25, 0],
  ["fair", 0.85, 0.2, 0.1],
  ["hard", 0.99, 0.6, 0.25],
  ["hard", 0.5, 0.9, 0],
  ["deadly", 0.49, 0.9, 0],
])("is %s at a win of %d, a collapse of %d and a death of %d", (verdict, win, collapse, death) => {
  expect(verdictOf({ win, draw: 0, collapse, death })).toBe(verdict);
});

it("rolls each face alike, from the first roll of each fight", () => {
  const counts = Array(10).fill(0);
  for (let fight = 0; fight < 10_000; fight++) counts[seededDie(1, fight)(10) - 1]++;
  for (const count of counts) expectChance(count / 10_000, 0.1, 10_000);
});
