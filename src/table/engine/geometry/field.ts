// The map as a rule has it: walls, and tokens that it can move. A card freezes the part that it may need.
import type { Run } from "../run.ts";
import type { Change } from "../state.ts";
import type { Body, Spot } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { type Wall, Walls } from "./walls.ts";

export interface Standing extends Body {
  /** The UUIDs of its actor and its token. */
  who: string;
  token: string;
  /** Whether it stops a push. */
  solid: boolean;
}

export interface Field {
  map: SceneMap;
  /** A working copy. Of an actor's tokens, the one that takes part comes first. */
  standing: Standing[];
}

/** Plain JSON. */
export interface FrozenField extends Pick<SceneMap, "grid" | "bounds">, Pick<Field, "standing"> {
  walls: Wall[];
}

export const thawField = ({ grid, bounds, walls, standing }: FrozenField): Field => ({
  map: { grid, bounds, walls: new Walls(walls), terrain: [] },
  standing: standing.map((one) => ({ ...one })),
});

export const standingOf = (field: Field | undefined, uuid: string): Standing | undefined =>
  field?.standing.find(({ who }) => who === uuid);

/** The value of a change in the group `places`. */
export interface Placing extends Spot {
  from: Spot;
  /** The corners of the way, if it is not straight. */
  via?: Spot[];
  /** The move sets off no trap or zone on its way. */
  quiet?: boolean;
  /** It walks, and is not pushed. `felt` are the ties of the zones on its way that the card has played. */
  planned?: { felt?: string[] };
}

export const spotOf = ({ x, y, elevation }: Spot): Spot => ({ x, y, elevation });

/** Moves a token in the working copy, and records the change. */
export function moveToken(
  run: Run,
  standing: Standing,
  to: Spot,
  { via, quiet, planned, kind }: Pick<Placing, "via" | "quiet" | "planned"> & Pick<Change, "kind"> = {},
): void {
  if (to.x === standing.x && to.y === standing.y && to.elevation === standing.elevation) return;
  const value: Placing = { ...spotOf(to), from: spotOf(standing), via: via?.map(spotOf), quiet, planned };
  Object.assign(standing, spotOf(to));
  run.record({ who: standing.who, group: "places", key: standing.token, delta: 0, value, kind });
}
