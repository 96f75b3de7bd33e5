import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openField } from "../../../src/table/engine/geometry/scene-map.ts";
import { Walls } from "../../../src/table/engine/geometry/walls.ts";
import { spell } from "../rules/support.ts";
import { at, beast, bowman, forecast, playFoes, squareOf, wall } from "./support.ts";

const BITES = ["Bite", "Bite"];
const [SPRINT, OPENS] = ["IRONTITHE.Action.sprint.name", "IRONTITHE.Plan.Opens"];
const PASSAGE = [wall(0, 5, 20, 5), wall(0, 6, 20, 6)];
const hero = (body = at(2, 5)) => [[beast(), body]];
const siteWith = (walls, more) => ({ map: { ...openField(), walls: new Walls(walls) }, ...more });

describe("in the dark a foe", () => {
  const deedsOf = (lamps, { own, theirs, ...more } = {}) =>
    playFoes({ foes: [[beast(), at(8, 5, { glow: own })]], party: hero(at(2, 5, { glow: theirs })), lamps, ...more })
      .acts;
  const lamp = (column, feet, more) => ({ ...at(column, 5), feet, ...more });

  it("knows of those who are lit, who carry a light, or who are within its darkvision", () => {
    const known = [
      deedsOf(undefined),
      deedsOf([lamp(0, 10)]),
      deedsOf([], { theirs: { light: 20, darkvision: 0 } }),
      deedsOf([], { own: { light: 30, darkvision: 0 } }),
      deedsOf([], { own: { light: 0, darkvision: 30 } }),
      deedsOf([lamp(0, 10, { piercing: true })], { walls: [wall(1, 0, 1, 12)] }),
    ];
    expect(known).toEqual(Array(6).fill(BITES));
  });

  it("does not know of anyone else, unless they are beside it", () => {
    const unknown = [
      deedsOf([]),
      deedsOf([lamp(0, 5), lamp(8, 20)]),
      deedsOf([], { own: { light: 0, darkvision: 25 } }),
      deedsOf([], { theirs: { light: 0, darkvision: 60 } }),
      deedsOf([lamp(0, 10)], { walls: [wall(1, 0, 1, 12)] }),
    ];
    expect(unknown).toEqual(Array(5).fill([]));
    expect(playFoes({ foes: [[beast(), at(3, 5)]], party: hero(), lamps: [] }).acts).toEqual(BITES);
  });

  it("shoots with Disadvantage at one whom only a friend can see", () => {
    const isConcealed = (lamps) => {
      const lookout = [beast({ ap: 0 }), at(9, 9, { glow: { light: 0, darkvision: 60 } })];
      const { acts, lines } = playFoes({ foes: [[bowman(), at(12, 5)], lookout], party: hero(), lamps });
      expect(acts).toEqual(["Bow", "Bow"]);
      return lines.some(({ parts = [] }) => parts.some(({ label, off }) => label.endsWith("concealment") && !off));
    };
    expect([isConcealed([]), isConcealed([lamp(2, 10)])]).toEqual([true, false]);
  });

  it("hits as seldom in a forecast", () => {
    const fights = 600;
    const archer = { ...bowman({ ap: 1 }), bodies: [at(12, 5)] };
    const post = { ...beast({ wounds: 1, ap: 0 }, {}, { temper: "guard" }), bodies: [at(2, 5)] };
    // It hits on a 5, and with Disadvantage 36 times in 100.
    const [lit, dark] = [undefined, []].map(
      (lamps) => forecast([archer], [post], { fights, site: siteWith([], { lamps }) }).lengths[0],
    );
    expect([Math.abs(lit - 0.6) < 0.07, Math.abs(dark - 0.36) < 0.07]).toEqual([true, true]);
  });
});

describe("a trap", () => {
  const trap = (squares, more) => ({
    ...{ uuid: "trap", spaces: squares.map((square) => at(...square)), noticed: false, catches: "everyone" },
    ...more,
  });
  const play = (traps, foe = beast(), walls = []) => playFoes({ foes: [[foe, at(8, 5)]], party: hero(), traps, walls });

  it("is never stepped on by a foe on whom it would spring, wherever it lies", () => {
    const square = fc.tuple(fc.integer({ min: 3, max: 7 }), fc.integer({ min: 2, max: 8 }));
    const property = fc.property(fc.array(square, { minLength: 4, maxLength: 25 }), (squares) => {
      const { path } = play([trap(squares)]);
      expect(path.length).toBeGreaterThan(0);
      for (const one of squares) expect(path).not.toContainEqual(one);
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  });

  it("in a passage stops a foe, but not one whom it spares or who flies", () => {
    const ends = [
      play([trap([[5, 5]])], beast(), PASSAGE),
      play([trap([[5, 5]], { catches: "party" })], beast(), PASSAGE),
      play([trap([[5, 5]])], beast({ traits: ["flying"] }), PASSAGE),
    ];
    expect(ends.map(({ end }) => squareOf(end)[0])).toEqual([6, 3, 3]);
  });

  it("is kept clear of by the whole of a large foe", () => {
    const foes = [[beast({ size: "large" }), at(8.5, 5.5, { width: 2, height: 2 })]];
    const { path, acts } = playFoes({
      foes,
      party: hero(),
      traps: [
        trap([
          [5, 5],
          [5, 6],
        ]),
      ],
    });
    expect([acts.at(-1), path.filter(([x, y]) => Math.abs(x - 5) < 1 && Math.abs(y - 5.5) < 1.5)]).toEqual([
      "Bite",
      [],
    ]);
  });

  it("springs in a forecast on those who have not noticed it, and is gone round once they have", () => {
    const spikes = { id: "spikes", slug: "spikes", name: "Spikes", moment: "action", target: "chosen", damage: "99" };
    const workings = { uuid: "trap", notice: 0, disarm: 0, resets: false, abilities: [spikes] };
    const row = Array.from({ length: 9 }, (_, y) => [5, y + 1]);
    const winsOf = (count, noticed) => {
      const party = [{ ...beast(), count, bodies: [at(2, 5), at(1, 5)] }];
      const post = { ...beast({ wounds: 4, ap: 0 }, {}, { temper: "guard" }), bodies: [at(8, 5)] };
      return forecast(party, [post], { site: siteWith([], { traps: [trap(row, { workings, noticed })] }) }).win;
    };
    // It springs once in each fight.
    expect([winsOf(1, false), winsOf(2, false), winsOf(1, true)]).toEqual([0, 1, 1]);
  });
});

describe("a harmful zone", () => {
  const fire = { id: "fire", slug: "fire", name: "Fire", moment: "action", target: "chosen", area: 5, damage: "3" };
  const zone = (column, terms, side = "party") => ({
    area: { shape: "circle", feet: 5, origin: { ...at(column, 5), width: undefined, height: undefined } },
    tie: "maker fire",
    ability: { ...fire, ...terms },
    side,
  });
  const within =
    (column) =>
    ([x, y]) =>
      Math.abs(x - column) <= 1 && Math.abs(y - 5) <= 1;

  it("is gone round, unless it spares that side or there is no other way", () => {
    const crosses = (one, walls = []) => {
      const { path, acts } = playFoes({ foes: [[beast(), at(7, 5)]], party: hero(), zones: [one], walls });
      expect(acts.at(-1)).toBe("Bite");
      return path.some(within(5));
    };
    const blessing = { damage: undefined, healing: "3" };
    const zones = [
      zone(5),
      zone(5, { target: "enemies" }),
      zone(5, { target: "enemies" }, "adversaries"),
      zone(5, blessing),
    ];
    expect([...zones.map((one) => crosses(one)), crosses(zone(5), PASSAGE)]).toEqual([false, false, true, true, true]);
  });

  it("is left by an archer, by one who knows of no foe, and by one who can fight on from outside", () => {
    const hidden = [[beast({ traits: ["hidden"] }), at(2, 5)]];
    const turns = [
      playFoes({ foes: [[bowman(), at(10, 5)]], party: hero(), zones: [zone(10)] }),
      playFoes({ foes: [[beast(), at(10, 5)]], party: hidden, zones: [zone(10)] }),
      playFoes({ foes: [[beast(), at(10, 5)]], party: hero(at(9, 5)), zones: [zone(10)] }),
    ];
    expect(turns.map(({ acts, path }) => [acts, within(10)(path.at(-1))])).toEqual([
      [["Bow", "Bow"], false],
      [[], false],
      [BITES, false],
    ]);
  });

  it("is stayed in to fight one at its heart", () => {
    expect(playFoes({ foes: [[beast(), at(3, 5)]], party: hero(), zones: [zone(2)] })).toMatchObject({
      acts: BITES,
      path: [],
    });
  });

  it("that one foe lays is gone round by the next", () => {
    const spells = [spell({ tn: 1, ap: 2, damage: "9", area: 10, range: 60, zone: true, turns: 2 })];
    const warlock = beast({}, {}, { weapons: [], spells });
    const { path, acts } = playFoes({
      foes: [
        [warlock, at(9, 9)],
        [beast({ ap: 4 }), at(14, 5)],
      ],
      party: [...hero(at(9, 5)), ...hero(at(2, 5))].toReversed(),
      zonesOn: "scene",
      ordered: 1,
    });
    expect([acts[0], acts.at(-1), path.filter(([x, y]) => Math.abs(x - 9) <= 2 && Math.abs(y - 5) <= 2)]).toEqual([
      "Ember",
      "Bite",
      [],
    ]);
  });
});

describe("a door", () => {
  const house = (door = { door: "front" }) => [wall(5, 0, 5, 5), wall(5, 5, 5, 6, door), wall(5, 6, 5, 12)];
  const play = (foe, column, walls = house(), party = hero()) =>
    playFoes({ foes: [[foe, at(column, 5)]], party, walls, ordered: true });
  const opened = ({ changes }) => changes.filter(({ group }) => group === "doors").map(({ key }) => key);

  it("is opened for no AP from beside it, by one who then goes on", () => {
    const turn = play(beast(), 8);
    expect([turn.acts, opened(turn), turn.path.length]).toEqual([[OPENS, ...BITES], ["front"], 5]);
    expect(play(bowman(), 11).acts.slice(0, 3)).toEqual([OPENS, "Bow", "Bow"]);
    expect(play(beast(), 5, house(), hero(at(4, 5)))).toMatchObject({ acts: [OPENS, ...BITES], path: [] });
    expect([play(beast(), 12).acts, opened(play(beast(), 19))]).toEqual([[SPRINT, OPENS, "Bite"], []]);
  });

  it("stays shut if it is locked or secret, to beasts and the mindless, and to one who knows of nobody behind it", () => {
    const turns = [
      play(beast(), 8, house({})),
      ...["beast", "chaos-beast", "mindless"].map((trait) => play(beast({ traits: [trait] }), 8)),
      playFoes({ foes: [[beast(), at(8, 5)]], party: hero(), walls: house() }),
    ];
    expect(turns.map((turn) => [opened(turn), squareOf(turn.end)[0] >= 5])).toEqual(Array(5).fill([[], true]));
  });

  it("is one of several on a way, and is passed by where the way round is no longer", () => {
    const two = [...PASSAGE, wall(4, 5, 4, 6, { door: "inner" }), wall(7, 5, 7, 6, { door: "outer" })];
    expect(opened(play(beast(), 8, two))).toEqual(["outer", "inner"]);
    const alone = play(beast(), 8, [wall(5, 5, 5, 6, { door: "front" })]);
    expect(alone.acts).toEqual(BITES);
  });

  it("is opened in each fight of a forecast", () => {
    const winsWith = (traits) => {
      const sides = [
        [{ ...beast({ traits }), bodies: [at(2, 5)] }],
        [{ ...beast({ wounds: 8, ap: 0 }, {}, { temper: "guard" }), bodies: [at(8, 5)] }],
      ];
      const bounds = { left: 0, top: 0, right: 2000, bottom: 1200 };
      return forecast(...sides, { fights: 5, site: { map: { ...siteWith(house()).map, bounds } } }).win;
    };
    expect([winsWith([]), winsWith(["beast"])]).toEqual([1, 0]);
  });
});
