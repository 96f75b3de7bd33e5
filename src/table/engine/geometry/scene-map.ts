// All that the geometry knows of a scene, apart from who stands on it.
import { type Grid, PLAIN_GRID, type Spot } from "./grid.ts";
import { Walls } from "./walls.ts";

export interface MapTerrain {
  holds(spot: Spot): boolean;
  /** The worst that is entered in a turn comes off the allowance, once. */
  feet?: number;
  /** What each step into it is multiplied by, as in Foundry's own difficult terrain. */
  factor?: number;
}

export interface SceneMap {
  grid: Grid;
  walls: Walls;
  terrain: readonly MapTerrain[];
  /** Nobody walks or is pushed beyond these, in pixels. */
  bounds?: { left: number; top: number; right: number; bottom: number };
}

/** A map with nothing on it, and no edge. */
export const openField = (grid = PLAIN_GRID): SceneMap => ({ grid, walls: new Walls([]), terrain: [] });
