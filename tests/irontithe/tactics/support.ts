// Turns and forecasts by the pure tactics, with everyone on the square that a test names.
import { runForecast } from "../../../src/irontithe/rules/forecast/forecast.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { openPlaybook, studySide } from "../../../src/irontithe/rules/tactics/playbook.ts";
import { kindOf, playSideTurn } from "../../../src/irontithe/rules/tactics/side-turn.ts";
import { PLAIN_GRID } from "../../../src/table/engine/geometry/grid.ts";
import { runToEnd } from "../../../src/table/engine/odds.ts";
import { Preview } from "../../../src/table/engine/simulation.ts";
import { context, creature, encounter } from "../rules/support.ts";

const { skills } = context();
const { size } = PLAIN_GRID;

export const at = (column, row, more) => ({
  ...{ x: (column + 0.5) * size, y: (row + 0.5) * size, elevation: 0, width: 1, height: 1 },
  ...more,
});
export const squareOf = ({ x, y }) => [x / size - 0.5, y / size - 0.5];

/** From one corner of a square to another. */
export const wall = (x0, y0, x1, y1, more) => ({
  ...{ a: { x: x0 * size, y: y0 * size }, b: { x: x1 * size, y: y1 * size }, move: true, sight: "normal" },
  ...more,
});

/** It has 2 AP and 30 ft, and deals 4 on anything but a 1. */
export function beast(given, attack, kit) {
  const bite = { id: "bite", name: "Bite", category: "natural", ap: 1, range: 5, toHit: 50, damage: "4", ...attack };
  const fighter = creature({ mitigation: 0, ap: 2, wounds: 30, defense: 11, ...given });
  return { fighter, weapons: [bite], spells: [], actions: [], stock: {}, count: 1, ...kit };
}
export const bowman = (given, kit) => beast(given, { name: "Bow", range: 60, ranged: true, toHit: 6 }, kit);

export const forecast = (party, adversaries, more) =>
  runToEnd(runForecast({ party, adversaries, house: HOUSE, skills, fights: 40, seed: 1, ...more }));

/**
 * Plays the foes' turn on a field of 20 squares by 12, with every roll a success. `foes` and `party` pair an entrant
 * with its body, and `ordered` sends them, or the one at that index, at the party's first.
 * `acts` has the names of what was done, and `path` every square that was stepped on.
 */
export function playFoes({ foes, party, summonable = [], walls = [], terrain = [], ordered, ...ground }) {
  const stage = { house: HOUSE, skills, trials: 20, skip() {} };
  for (const [{ fighter }] of foes) fighter.side = "adversaries";
  for (const [{ fighter }] of party) fighter.side = "party";
  const everyone = [...foes, ...party];
  const fighters = encounter(...everyone.map(([{ fighter }]) => fighter));
  const open = (entrant) => openPlaybook(stage, entrant, entrant.fighter.side, entrant.fighter.uuid);
  const books = everyone.map(([entrant]) => open(entrant));
  runToEnd(studySide(stage, [...books.slice(0, foes.length), ...summonable.map(open)], books.slice(foes.length)));
  const turn = {
    orders: foes.map(([{ fighter }], place) => ({
      who: fighter.uuid,
      target: ordered === true || ordered === place ? party[0][0].fighter.uuid : undefined,
    })),
    kinds: books.map((book) => kindOf(book, [book.fighter.uuid], books)),
    map: { grid: PLAIN_GRID, bounds: { left: 0, top: 0, right: 20 * size, bottom: 12 * size }, walls, terrain },
    pieces: everyone.map(
      ([
        {
          fighter: { uuid, side },
        },
        body,
      ]) => ({ ...body, uuid, who: uuid, token: uuid, side, solid: true }),
    ),
    ...ground,
  };
  const [run, acts, path] = [new Preview(), [], []];
  let end = foes[0][1];
  const watch = (_unit, act) => {
    if (act.steps) path.push(...act.steps.slice(1).map(squareOf));
    else acts.push(act.name ?? act.move.name);
    end = act.steps?.at(-1) ?? end;
  };
  // A card keeps its input as JSON.
  runToEnd(playSideTurn(context(run, fighters), JSON.parse(JSON.stringify(turn)), watch));
  return { acts, path, end, changes: run.changes, lines: run.lines };
}
