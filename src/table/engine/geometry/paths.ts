// Finds the cheapest ways for a body to walk, round walls and other bodies. It keeps to its own floor and height.
import { lengthBetween } from "./distance.ts";
import { type Body, EPSILON, lengthOf, settle, SQUARE_FEET } from "./grid.ts";
import { Heap } from "./heap.ts";
import { Lattice, type LatticePlace } from "./lattice.ts";
import type { SceneMap } from "./scene-map.ts";
import { canReach } from "./sight.ts";

export interface Walk {
  /** In feet. */
  allowance: number;
  /** Those who bar the way, and those who may be passed but not stood on. Neither list holds the walker. */
  obstacles?: readonly Body[];
  passable?: readonly Body[];
  /** The feet of terrain that have already come off this turn's allowance. */
  terrainPaid?: number;
}

export interface Route {
  to: Body;
  /** What it takes off the allowance, terrain included. */
  feet: number;
  /** The worst terrain so far, in feet. */
  worst?: number;
  /** The route as far as the step before. */
  before?: Route;
}

interface Lead extends Route {
  before?: Lead;
  place: LatticePlace;
  /** In spaces. */
  walked: number;
  worst: number;
  free: boolean;
  rank: number;
}

/** The body at each step of a route, beginning with where it stood. */
export function stepsAlong(route: Route): Body[] {
  const steps: Body[] = [];
  for (let step: Route | undefined = route; step; step = step.before) steps.push(step.to);
  return steps.reverse();
}

/** A step costs at least this many spaces, so that ground which is free to cross cannot be searched for ever. */
const LEAST_STEP = 0.1;
let searches = 0;

/**
 * Shows `visit` each lead, cheapest first, until it gives true. `estimate` is the least that is left to walk, in spaces.
 * Terrain is paid once, so a place is left again if a dearer lead comes to it by a shorter walk.
 */
function search(
  map: SceneMap,
  body: Body,
  { obstacles = [], passable = [], terrainPaid = 0 }: Walk,
  most: number,
  visit: (lead: Lead) => boolean,
  estimate: (body: Body) => number = () => 0,
): void {
  const { grid } = map;
  const lattice = Lattice.of(map, body);
  const start = lattice.placeOf(body);
  const mark = ++searches;
  const reach = most / grid.feet + body.width + body.height;
  const under = (other: Body) =>
    lengthOf(grid, other.x - body.x, other.y - body.y) > reach + other.width + other.height ? [] : lattice.under(other);
  for (const other of passable) for (const place of under(other)) place.taken = mark;
  for (const other of obstacles) {
    const places = under(other);
    // A walker can always step out from under someone.
    const kind = places.includes(start) ? "taken" : "barred";
    for (const place of places) place[kind] = mark;
  }

  const leads = new Heap<Lead>();
  leads.push({
    to: body,
    feet: 0,
    before: undefined,
    place: start,
    walked: 0,
    worst: terrainPaid,
    free: true,
    rank: 0,
  });
  Object.assign(start, { seen: mark, walked: 0, cost: 0 });
  for (let lead = leads.pop(); lead; lead = leads.pop()) {
    if (visit(lead)) return;
    for (const { to: place, length } of lattice.exitsOf(lead.place)) {
      if (place.barred === mark) continue;
      const walked = lead.walked + Math.max(length, LEAST_STEP);
      const worst = Math.max(lead.worst, place.feet);
      const cost = walked + (worst - terrainPaid) / grid.feet;
      if (place.seen === mark && place.walked <= walked + EPSILON && place.cost <= cost + EPSILON) continue;
      const feet = settle(grid, walked) + worst - terrainPaid;
      const left = estimate(place.body);
      if (feet + left * grid.feet > most) continue;
      if (place.seen !== mark || cost < place.cost) {
        place.seen = mark;
        place.walked = walked;
        place.cost = cost;
      }
      // Of equal leads, the one that is nearest to its end goes first.
      const rank = cost + left * (1 + EPSILON);
      leads.push({ to: place.body, feet, before: lead, place, walked, worst, free: place.taken !== mark, rank });
    }
  }
}

/** Everywhere that a body could end its walk, cheapest first, beginning with where it stands. */
export function routesFrom(map: SceneMap, body: Body, walk: Walk): Route[] {
  const best = new Map<LatticePlace, Lead>();
  search(map, body, walk, walk.allowance, (lead) => {
    if (lead.free && lead.feet < (best.get(lead.place)?.feet ?? Infinity)) best.set(lead.place, lead);
    return false;
  });
  return [...best.values()];
}

export interface Approach extends Walk {
  /** How near it wants to be, in feet. */
  reach?: number;
  /** How many feet out of its way it will go. */
  detour?: number;
}

const DETOUR = 120;

/**
 * The cheapest way to have a target within reach and in sight, as far as the allowance goes. If there is none, the way
 * to the nearest place that was found. `arrives` says whether the route ends within reach.
 */
export function approach(map: SceneMap, body: Body, target: Body, walk: Approach): Route & { arrives: boolean } {
  const { grid } = map;
  const { reach = SQUARE_FEET, detour = DETOUR, allowance } = walk;
  const arrives = (from: Body) => canReach(map, from, target, reach);
  const stay = { to: body, feet: 0, arrives: arrives(body) };
  if (stay.arrives || body.level !== target.level) return stay;

  // A touching corner is within reach whatever a diagonal costs, and so is a little more than a space without a grid.
  const corner = lengthOf(grid, grid.size, grid.size * Number(grid.kind === "squares"));
  const slack = grid.kind === "gridless" ? 0.75 : grid.diagonals === "alternating1" ? 0.5 : 0;
  const within = Math.max((reach + 0.5) / grid.feet + slack, corner + slack);
  const estimate = (from: Body) => Math.max(0, lengthBetween(grid, from, target, 0) - within);
  let best: Lead | undefined;
  let nearest = Infinity;
  const visit = (lead: Lead) => {
    if (!lead.free) return false;
    const left = estimate(lead.to);
    const found = left === 0 && arrives(lead.to);
    if (found || left < nearest) [best, nearest] = [lead, left];
    return found;
  };
  search(map, body, walk, Math.max(allowance, estimate(body) * grid.feet + detour), visit, estimate);
  while (best && (best.feet > allowance || !best.free)) best = best.before;
  return best
    ? { to: best.to, feet: best.feet, worst: best.worst, before: best.before, arrives: arrives(best.to) }
    : stay;
}
