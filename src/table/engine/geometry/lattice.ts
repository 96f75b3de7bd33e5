// The places that one body can step between on a map. What walls and terrain say of each is remembered with the map.
import { overlap } from "./distance.ts";
import { axesOf, type Body, type Grid, isHex, lengthOf, offsetOf } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { canStep, terrainAt } from "./steps.ts";

export interface LatticePlace {
  body: Body;
  feet: number;
  factor: number;
  i: number;
  j: number;
  /** Filled in when a search first leaves this place. */
  exits?: { to: LatticePlace; length: number }[];
  /** The number of the last search to find a body here that bars the way, or one that only takes up the room. */
  barred: number;
  taken: number;
  /** The number of the last search to come here, the shortest walk by which it did, and that walk's whole cost. */
  seen: number;
  walked: number;
  cost: number;
}

const STRAIGHT = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const HEXES = [...STRAIGHT, [1, -1], [-1, 1]] as const;
const SQUARES = [...HEXES, [1, 1], [-1, -1]] as const;

/** Bodies off the grid each need a lattice of their own, so only so many are kept. */
const MOST_KEPT = 64;
const kept = new WeakMap<SceneMap, Map<string, Lattice>>();

export class Lattice {
  readonly #map: SceneMap;
  /** Without a grid, a body steps by half spaces. */
  readonly #grid: Grid;
  /** The body at the place 0, 0. */
  readonly #anchor: Body;
  readonly #places = new Map<number, LatticePlace>();

  private constructor(map: SceneMap, grid: Grid, anchor: Body) {
    this.#map = map;
    this.#grid = grid;
    this.#anchor = anchor;
  }

  static of(map: SceneMap, { x, y, width, height, elevation, level }: Body): Lattice {
    const grid = map.grid.kind === "gridless" ? { ...map.grid, size: map.grid.size / 2 } : map.grid;
    const phase = axesOf(grid, x, y).map((axis) => ((Math.round(axis * 1000) % 1000) + 1000) % 1000);
    const key = [...phase, width, height, elevation, level].join();
    let lattices = kept.get(map);
    if (!lattices || lattices.size > MOST_KEPT) kept.set(map, (lattices = new Map<string, Lattice>()));
    let lattice = lattices.get(key);
    if (!lattice) lattices.set(key, (lattice = new Lattice(map, grid, { x, y, width, height, elevation, level })));
    return lattice;
  }

  #at(i: number, j: number): LatticePlace {
    const key = i * 0x8000 + j;
    let place = this.#places.get(key);
    if (!place) {
      const { x, y } = offsetOf(this.#grid, i, j);
      const body = { ...this.#anchor, x: this.#anchor.x + x, y: this.#anchor.y + y };
      const { feet, factor } = terrainAt(this.#map, body);
      place = { body, feet, factor, i, j, exits: undefined, barred: 0, taken: 0, seen: 0, walked: 0, cost: 0 };
      this.#places.set(key, place);
    }
    return place;
  }

  placeOf({ x, y }: Body): LatticePlace {
    const [i, j] = axesOf(this.#grid, x - this.#anchor.x, y - this.#anchor.y);
    return this.#at(Math.round(i), Math.round(j));
  }

  /** The places at which this lattice's body would overlap another. */
  under(other: Body): LatticePlace[] {
    const { grid } = this.#map;
    const anchor = this.#anchor;
    const [u, v] = axesOf(this.#grid, other.x - anchor.x, other.y - anchor.y);
    const spaces = (Math.max(anchor.width, anchor.height) + Math.max(other.width, other.height)) / 2;
    const span = (isHex(grid) ? spaces * 1.5 : spaces) * (grid.size / this.#grid.size) - 0.001;
    const places: LatticePlace[] = [];
    for (let i = Math.ceil(u - span); i <= u + span; i++)
      for (let j = Math.ceil(v - span); j <= v + span; j++) {
        const place = this.#at(i, j);
        if (overlap(grid, place.body, other)) places.push(place);
      }
    return places;
  }

  exitsOf(place: LatticePlace): NonNullable<LatticePlace["exits"]> {
    if (place.exits) return place.exits;
    const { grid } = this.#map;
    const ways = isHex(grid) ? HEXES : grid.kind === "squares" && grid.diagonals === "illegal" ? STRAIGHT : SQUARES;
    const { body } = place;
    return (place.exits = ways.flatMap(([i, j]) => {
      const to = this.#at(place.i + i, place.j + j);
      const length = to.factor * lengthOf(grid, to.body.x - body.x, to.body.y - body.y);
      return Number.isFinite(length) && canStep(this.#map, body, to.body) ? { to, length } : [];
    }));
  }
}
