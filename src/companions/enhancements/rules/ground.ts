// Distances and flanking. Without a map everyone counts as near enough, and nobody as flanked.
import { type Box, centreOf } from "../../../table/engine/boxes.ts";
import { areAllies, canReact, type Fighter } from "./fighter.ts";

export const SQUARE = 5;

/** 1 for boxes that touch, and less for those that overlap. */
const squaresApart = (a: Box, b: Box) =>
  Math.round(1 + Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height));

export function feetBetween(a: Fighter, b: Fighter): number | undefined {
  // The table measures from the one who acts, by the scene's own rules.
  if (a.feet === 0 || b.feet === 0) return a.feet === 0 ? b.feet : a.feet;
  return a.box && b.box && SQUARE * Math.max(1, squaresApart(a.box, b.box));
}

export const isWithin = (a: Fighter, b: Fighter, feet: number): boolean => (feetBetween(a, b) ?? 0) <= feet;

/** The angle between two others as one sees them, in whole degrees. */
export function degreesApart({ box: from }: Fighter, { box: a }: Fighter, { box: b }: Fighter): number {
  if (!from || !a || !b) return 0;
  const bearing = (box: Box) => Math.atan2(centreOf(box).y - centreOf(from).y, centreOf(box).x - centreOf(from).x);
  const turn = Math.round((Math.abs(bearing(a) - bearing(b)) * 180) / Math.PI);
  return Math.min(turn, 360 - turn);
}

/** Which side or corner of the target a box lies on. */
function sideOf(box: Box, target: Box): [number, number] {
  const { x, y } = centreOf(box);
  const side = (at: number, start: number, length: number) => Number(at > start + length) - Number(at < start);
  return [side(x, target.x, target.width), side(y, target.y, target.height)];
}

function areOpposite(a: Box, b: Box, target: Box): boolean {
  const [[ax, ay], [bx, by]] = [sideOf(a, target), sideOf(b, target)];
  return ax === -bx && ay === -by && (ax !== 0 || ay !== 0);
}

const AROUND = [-1, 0, 1];

/** Everywhere that a box could stand after this many steps through empty squares. */
function placesWithin(start: Box, steps: number, taken: readonly Box[]): Box[] {
  if (steps <= 0) return [start];
  const places = placesWithin(start, steps - 1, taken).flatMap((box) =>
    AROUND.flatMap((x) => AROUND.map((y) => ({ ...box, x: box.x + x, y: box.y + y }))),
  );
  const free = places.filter((box) => taken.every((other) => squaresApart(box, other) > 0));
  return [start, ...new Map(free.map((box) => [`${box.x} ${box.y}`, box])).values()];
}

/** Whether an ally stands opposite the attacker, or for a shot whether two allies stand opposite each other. */
export function isFlanked(
  participants: readonly Fighter[],
  attacker: Fighter,
  target: Fighter,
  steps: number,
  shot: boolean,
) {
  const [{ box: from }, { box: at }] = [attacker, target];
  if (!from || !at) return false;
  const isBeside = (box: Box) => squaresApart(box, at) <= 1;
  const others = participants.filter((one) => one !== attacker);
  const allies = others.filter((one) => one !== target && areAllies(one, attacker) && canReact(one));
  const helpers = allies.flatMap(({ box }) => (box && isBeside(box) ? box : []));
  const reach = steps === 1 && !isBeside(from) ? 0 : Math.min(steps, 4);
  const own = shot
    ? helpers
    : placesWithin(
        from,
        reach,
        others.flatMap(({ box }) => box ?? []),
      );
  return own.some((box) => (box === from || isBeside(box)) && helpers.some((other) => areOpposite(box, other, at)));
}
