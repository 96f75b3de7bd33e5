// Routes for those who ask for thousands, as a forecast does. Each search is kept with its map, and no answer depends
// on what was asked before, so a card that is replayed takes the same way.
import { feetBetween, overlap } from "./distance.ts";
import type { Body, Grid } from "./grid.ts";
import { approach, type Route, routesFrom, type Walk } from "./paths.ts";
import type { SceneMap } from "./scene-map.ts";
import { type Cover, coverOf } from "./sight.ts";

export type Crowd = Required<Pick<Walk, "obstacles" | "passable">>;
export type Way = ReturnType<typeof approach>;

/** A tree of what was asked, with the answers at its nodes. Its keys are small integers, which a Map finds fastest. */
class Node {
  way: Way | undefined;
  routes: Route[] | undefined;
  cover: Cover | undefined;
  #next: Map<number, Node> | undefined;

  under(key: number): Node {
    let child = this.#next?.get(key);
    if (!child) (this.#next ??= new Map()).set(key, (child = new Node()));
    return child;
  }
}

/** A body of some size at some spot: the root of all that was asked from there. */
interface Place {
  id: number;
  body: Body;
  asked: Node;
  /** The next of the places that share a key. */
  other: Place | undefined;
}

/** The memory starts afresh once it holds this many routes. */
const MOST_KEPT = 200_000;
const kept = new WeakMap<SceneMap, Memory>();

interface Memory {
  places: Map<number, Place>;
  size: number;
}

function memoryOf(map: SceneMap): Memory {
  let memory = kept.get(map);
  if (!memory || memory.size > MOST_KEPT) kept.set(map, (memory = { places: new Map(), size: 0 }));
  return memory;
}

const isSame = (a: Body, b: Body) =>
  a.x === b.x &&
  a.y === b.y &&
  a.width === b.width &&
  a.height === b.height &&
  a.elevation === b.elevation &&
  a.level === b.level;

function placeOf(memory: Memory, body: Body): Place {
  const key = ((body.x & 0x7fff) << 15) | (body.y & 0x7fff);
  const first = memory.places.get(key);
  for (let place = first; place; place = place.other) if (isSame(place.body, body)) return place;
  const place = { id: memory.size++, body: copyOf(body), asked: new Node(), other: first };
  memory.places.set(key, place);
  return place;
}

const pairOf = (memory: Memory, from: Body, to: Body) => placeOf(memory, from).asked.under(placeOf(memory, to).id);

const copyOf = ({ x, y, elevation, level, width, height }: Body): Body => ({ x, y, elevation, level, width, height });

/** Whether two bodies are within so many spaces of each other along both axes. It spares most calls of a dearer test. */
export const areNear = ({ size }: Grid, a: Body, b: Body, spaces = 0): boolean =>
  Math.abs(a.x - b.x) < ((a.width + b.width) / 2 + spaces) * size &&
  Math.abs(a.y - b.y) < ((a.height + b.height) / 2 + spaces) * size;

/** `coverOf`, kept with the map. */
export function coverBetween(map: SceneMap, from: Body, target: Body): Cover {
  if (from.level !== target.level) return "full";
  const memory = memoryOf(map);
  const node = pairOf(memory, from, target);
  if (!node.cover) memory.size++;
  return (node.cover ??= coverOf(map, from, target));
}

/** `canReach`, with the cover kept. */
export const isWithin = (map: SceneMap, from: Body, target: Body, feet: number): boolean =>
  feetBetween(map.grid, from, target) <= feet && coverBetween(map, from, target) !== "full";

function bodyAt(grid: Grid, place: Body, bodies: readonly Body[]): Body | undefined {
  for (const other of bodies) if (areNear(grid, place, other) && overlap(grid, place, other)) return other;
  return undefined;
}

/** Someone who bars a route, or takes up the room at its end. */
function blockerOf(grid: Grid, body: Body, route: Route, { obstacles, passable }: Crowd): Body | undefined {
  for (let step = route; step.before; step = step.before) {
    const other = bodyAt(grid, step.to, obstacles);
    if (other && (step === route || !overlap(grid, body, other))) return other;
  }
  return route.before && bodyAt(grid, route.to, passable);
}

export interface Errand extends Crowd {
  reach: number;
  detour: number;
  terrainPaid: number;
}

/**
 * The whole way to have a target within reach, as `approach` finds it. The search is told of a body only once that
 * body has been in the way, so most searches hold for wherever the others stand.
 */
export function wayTo(map: SceneMap, body: Body, target: Body, errand: Errand): Way {
  const { reach, detour, terrainPaid } = errand;
  const memory = memoryOf(map);
  const met: Body[] = [];
  let node = pairOf(memory, body, target).under((Math.min(reach, 1e4) * 1000 + detour) * 100 + terrainPaid);
  for (;;) {
    if (!node.way) {
      const [obstacles, passable] = [errand.obstacles, errand.passable].map((all) =>
        all.filter((one) => met.includes(one)),
      );
      const allowance = feetBetween(map.grid, body, target) + detour;
      node.way = approach(map, copyOf(body), target, { reach, detour, terrainPaid, allowance, obstacles, passable });
      memory.size += 10;
    }
    const blocker = blockerOf(map.grid, body, node.way, errand);
    if (!blocker || met.includes(blocker)) return node.way;
    met.push(blocker);
    const { id } = placeOf(memory, blocker);
    node = node.under(errand.obstacles.includes(blocker) ? id : -1 - id);
  }
}

/** A route as far as so many feet go, ending where nobody stands. */
export function cutShort(grid: Grid, route: Route, feet: number, { obstacles, passable }: Crowd): Route {
  let end = route;
  while (end.before && (end.feet > feet || bodyAt(grid, end.to, passable) || bodyAt(grid, end.to, obstacles)))
    end = end.before;
  return end;
}

export interface Retreat extends Crowd {
  allowance: number;
  terrainPaid: number;
  /** Whether a place will do. */
  suits?(place: Body): boolean;
}

/** The route to the place that is furthest from the nearest of some threats, if that is further than now. */
export function wayFrom(map: SceneMap, body: Body, threats: readonly Body[], retreat: Retreat): Route | undefined {
  const { allowance, terrainPaid } = retreat;
  const memory = memoryOf(map);
  const node = placeOf(memory, body).asked.under(-1 - (allowance * 100 + terrainPaid));
  if (!node.routes) {
    node.routes = routesFrom(map, copyOf(body), { allowance, terrainPaid }).reverse();
    memory.size += node.routes.length;
  }
  const gapAt = ({ x, y }: Body, enough: number) => {
    let least = Infinity;
    for (const threat of threats) {
      least = Math.min(least, (threat.x - x) ** 2 + (threat.y - y) ** 2);
      if (least <= enough) break;
    }
    return least;
  };
  let best: Route | undefined;
  let widest = gapAt(body, 0);
  for (const route of node.routes) {
    const gap = gapAt(route.to, widest);
    if (gap <= widest || blockerOf(map.grid, body, route, retreat) || retreat.suits?.(route.to) === false) continue;
    best = route;
    widest = gap;
  }
  return best;
}
