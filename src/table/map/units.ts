// A scene's units in feet.
import { SQUARE_FEET } from "../engine/geometry/grid.ts";

/** 1.5 m counts as 5 ft. */
const METRE = SQUARE_FEET / 1.5;

const UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|')$/, 1],
  [/^(m|mt|meters?|m[eè]tres?|metr[oi]s?)$/, METRE],
  [/^(yds?|yards?)$/, 3],
  [/^(km|kilomet(er|re)s?)$/, 1000 * METRE],
  [/^(mi|miles?)$/, 5280],
];

/** Where the units are unknown, a space is 5 ft. */
export function feetPerUnit({ grid }: Scene.Implementation): number {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([names]) => names.test(units))?.[1] ?? SQUARE_FEET / grid.distance;
}

/** What a token's recorded movement has cost. A step through what cannot be crossed costs Infinity, and is left out. */
export function feetMoved({ movementHistory, parent }: TokenDocument.Implementation): number {
  const cost = movementHistory.reduce((sum, step) => sum + (Number.isFinite(step.cost) ? step.cost : 0), 0);
  return parent ? Math.round(cost * feetPerUnit(parent)) : 0;
}
