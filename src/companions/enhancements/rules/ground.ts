// Distances and flanking. Without a map everyone counts as near enough, and nobody as flanked.
import { feetBetween as feetOnGrid, touch } from "../../../table/engine/geometry/distance.ts";
import { type Body, SQUARE_FEET } from "../../../table/engine/geometry/grid.ts";
import { routesFrom } from "../../../table/engine/geometry/paths.ts";
import { openField } from "../../../table/engine/geometry/scene-map.ts";
import { areOpposite, degreesBetween } from "../../../table/engine/geometry/sides.ts";
import { areAllies, canReact, type Fighter } from "./fighter.ts";
import type { Roles } from "../../../table/engine/encounter.ts";

const MOST_STEPS = 4;

export function feetBetween(a: Fighter, b: Fighter): number | undefined {
  if (a !== b && (a.away ?? b.away)) return Infinity;
  // The table has measured from the one who acts, even where an action is given no places.
  if (a.feet === 0 || b.feet === 0) return a.feet === 0 ? b.feet : a.feet;
  return a.place && b.place && feetOnGrid(a.place.grid, a.place.body, b.place.body);
}

export const isWithin = (a: Fighter, b: Fighter, feet: number): boolean => (feetBetween(a, b) ?? 0) <= feet;

const isPlaced = ({ place, feet }: Fighter) => place !== undefined || feet !== undefined;

/** When the one who acts is on a map, bystanders who are not, such as a familiar left at home, are near nobody. */
export function markAway({ actor, participants, targets }: Roles<Fighter>): void {
  const bystanders = participants.filter((one) => !targets.includes(one));
  for (const who of bystanders) who.away = (isPlaced(actor) && !isPlaced(who)) || undefined;
}

/** The angle between two others as one sees them, in whole degrees. */
export const degreesApart = ({ place: from }: Fighter, { place: a }: Fighter, { place: b }: Fighter): number =>
  from && a && b ? degreesBetween(from.body, a.body, b.body) : 0;

const bodiesOf = (fighters: readonly Fighter[]) => fighters.flatMap(({ place }) => place?.body ?? []);

/** Whether an ally stands opposite the attacker, or for a shot whether two allies stand opposite each other. */
export function isFlanked(
  participants: readonly Fighter[],
  attacker: Fighter,
  target: Fighter,
  steps: number,
  shot: boolean,
) {
  if (!attacker.place || !target.place) return false;
  const [{ grid, body: from }, at] = [attacker.place, target.place.body];
  const isBeside = (body: Body) => touch(grid, body, at);
  const others = participants.filter((one) => one !== attacker && (one === target || !one.defeated));
  const allies = others.filter((one) => one !== target && areAllies(one, attacker) && canReact(one));
  const helpers = bodiesOf(allies).filter(isBeside);
  const flanks = (body: Body) => helpers.some((other) => areOpposite(grid, body, other, at));
  if (shot || helpers.length === 0) return helpers.some(flanks);
  if (from.level === at.level && flanks(from)) return true;
  if (steps === 0 || (steps === 1 && !isBeside(from))) return false;
  // A step is to any touching square, whatever the grid charges for it.
  const field = openField({ ...grid, feet: SQUARE_FEET, diagonals: "equidistant" });
  const walk = { allowance: Math.min(steps, MOST_STEPS) * SQUARE_FEET, obstacles: bodiesOf(others) };
  return routesFrom(field, from, walk).some(({ to }) => isBeside(to) && flanks(to));
}
