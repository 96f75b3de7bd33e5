// What the map says about a fight. Lengths are in grid squares.
import { type Box, centreOf, type Point, touch } from "../../../table/engine/boxes.ts";
import type { Bearing } from "../fighter.ts";
import type { Side } from "../terms.ts";

/** Someone who stands on the map and can fight. */
export interface Body extends Box {
  side: Side;
}

/** Whether the line between two points passes through a body, taken as the circle that fills its box. */
function obstructs(body: Box, from: Point, to: Point): boolean {
  const centre = centreOf(body);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((centre.x - from.x) * dx + (centre.y - from.y) * dy) / (dx * dx + dy * dy);
  return (
    along > 0 &&
    along < 1 &&
    Math.hypot(from.x + along * dx - centre.x, from.y + along * dy - centre.y) < body.width / 2
  );
}

/** `others` leaves out the two themselves. */
export function bearingOf(self: Body, target: Body, others: readonly Body[], feet: number): Bearing {
  const allies = others.filter((body) => body.side === self.side && touch(body, target));
  const attackers = [self, ...allies];
  const defenders = others.filter(
    (body) => body.side !== self.side && attackers.some((attacker) => touch(body, attacker)),
  );
  return {
    feet,
    pressing: attackers.length,
    opposing: defenders.length + 1,
    bodies: others.filter((body) => obstructs(body, centreOf(self), centreOf(target))).length,
    tangled: target.side !== self.side && allies.some((ally) => target.width < 2 * ally.width),
  };
}

/** In melee with two foes or more. */
export const isPressed = (self: Body, others: readonly Body[]): boolean =>
  others.filter((body) => body.side !== self.side && touch(body, self)).length >= 2;
