// Finds room on the map for a newcomer.
import { feetBetween, overlap } from "./distance.ts";
import { type Body, offsetOf, overhang, spaceAt, type Spot } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { hasLineOfEffect } from "./sight.ts";

/** In spaces: how far from its point a creature may be put for want of room. */
const ROOM = 4;

/** The free place nearest a point that no wall cuts off from it, and of those the nearest to the summoner. */
export function freeSpot(map: SceneMap, point: Spot, body: Body, others: readonly Body[], summoner = body): Body {
  const { grid } = map;
  const centre = spaceAt(grid, point);
  const [dx, dy] = grid.kind === "squares" ? [overhang(grid, body.width), overhang(grid, body.height)] : [0, 0];
  const steps = Array.from({ length: 2 * ROOM + 1 }, (_, step) => step - ROOM);
  const spots = steps
    .flatMap((i) => steps.map((j) => offsetOf(grid, i, j)))
    .map(({ x, y }): Body => ({ ...body, elevation: point.elevation, x: centre.x + x + dx, y: centre.y + y + dy }));
  const gap = ({ x, y }: Body) => Math.hypot(x - point.x, y - point.y);
  const isFree = (spot: Body) => hasLineOfEffect(map, point, spot) && !others.some((one) => overlap(grid, spot, one));
  spots.sort((a, b) => gap(a) - gap(b) || feetBetween(grid, summoner, a) - feetBetween(grid, summoner, b));
  return spots.find(isFree) ?? { ...body, ...centre };
}
