// What the map says about a fight.
import { feetBetween, touch } from "../../../table/engine/geometry/distance.ts";
import type { Body, Grid } from "../../../table/engine/geometry/grid.ts";
import { obstructs } from "../../../table/engine/geometry/sides.ts";
import type { Bearing } from "../fighter.ts";
import type { Side } from "../terms.ts";

/** Someone who stands on the map and can fight. */
export interface FighterBody extends Body {
  uuid: string;
  side: Side;
}

/** An actor with several tokens counts once. */
function countOf(bodies: readonly FighterBody[]): number {
  return bodies.length < 2
    ? bodies.length
    : bodies.filter((one) => one === bodies.find(({ uuid }) => uuid === one.uuid)).length;
}

export function bearingOf(grid: Grid, self: FighterBody, target: FighterBody, crowd: readonly FighterBody[]): Bearing {
  const others = crowd.filter(({ uuid }) => uuid !== self.uuid && uuid !== target.uuid);
  const allies = others.filter((body) => body.side === self.side && touch(grid, body, target));
  const isEngaged = (body: Body) => touch(grid, body, self) || allies.some((ally) => touch(grid, body, ally));
  return {
    feet: self.uuid === target.uuid ? 0 : feetBetween(grid, self, target),
    pressing: countOf(allies) + 1,
    opposing: countOf(others.filter((body) => body.side !== self.side && isEngaged(body))) + 1,
    bodies: countOf(others.filter((body) => obstructs(grid, body, self, target))),
    tangled: target.side !== self.side && allies.some((ally) => target.width < 2 * ally.width),
  };
}

/** In melee with two foes or more. */
export const isPressed = (grid: Grid, self: FighterBody, crowd: readonly FighterBody[]): boolean =>
  countOf(crowd.filter((body) => body.side !== self.side && touch(grid, body, self))) >= 2;
