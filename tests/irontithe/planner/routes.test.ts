import fc from "fast-check";
import { expect, it } from "vitest";
import { overlap } from "../../../src/table/engine/geometry/distance.ts";
import { freezeMap, thawMap } from "../../../src/table/engine/geometry/frozen-map.ts";
import { approach, stepsAlong } from "../../../src/table/engine/geometry/paths.ts";
import { wayTo } from "../../../src/table/engine/geometry/routes.ts";
import { openField } from "../../../src/table/engine/geometry/scene-map.ts";
import { Walls } from "../../../src/table/engine/geometry/walls.ts";
import { runToEnd } from "../../../src/table/engine/odds.ts";

const field = () => ({
  ...openField(),
  walls: new Walls([{ a: { x: 300, y: 100 }, b: { x: 300, y: 400 }, move: true, sight: "normal" }]),
  terrain: [{ feet: 10, holds: ({ x, y }) => x > 400 && y > 300 }],
  bounds: { left: 0, top: 0, right: 600, bottom: 600 },
});
const bodyOn = (square) => ({
  x: (square % 6) * 100 + 50,
  y: Math.floor(square / 6) * 100 + 50,
  elevation: 0,
  width: 1,
  height: 1,
});
const crowds = fc.uniqueArray(fc.nat(35), { minLength: 2, maxLength: 12 }).map((squares) => squares.map(bodyOn));

it("finds a way as short as a whole search's, whatever was asked before and on a frozen copy too", () => {
  const used = field();
  const frozen = JSON.stringify(runToEnd(freezeMap(field(), [bodyOn(0)], 100)));
  const property = fc.property(crowds, ([body, target, ...rest]) => {
    const crowd = { obstacles: [target, ...rest.slice(0, 4)], passable: rest.slice(4) };
    const errand = { ...crowd, reach: 5, detour: 200, terrainPaid: 0 };
    const [way, whole] = [
      wayTo(used, body, target, errand),
      approach(field(), body, target, { ...errand, allowance: 500 }),
    ];
    expect(way.arrives).toBe(whole.arrives);
    if (way.arrives) expect(way.feet).toBe(whole.feet);
    expect(stepsAlong(way).some((step) => crowd.obstacles.some((one) => overlap(used.grid, step, one)))).toBe(false);
    expect(stepsAlong(wayTo(thawMap(JSON.parse(frozen)), body, target, errand))).toEqual(stepsAlong(way));
  });
  fc.assert(property, { seed: 17, numRuns: 150 });
});
