// The ways that one fighter would take across the map, however far they are.
import { feetBetween } from "../../../table/engine/geometry/distance.ts";
import type { Body } from "../../../table/engine/geometry/grid.ts";
import { type Crowd, isWithin, type Way, wayTo } from "../../../table/engine/geometry/routes.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { keepingOut, withDoorsOpen, withoutTerrain } from "../../../table/engine/geometry/variants.ts";
import { isFlying, TERRAINS } from "../combat/movement.ts";
import { MELEE_REACH } from "../combat/weapons.ts";
import { has, isGone } from "../fighter.ts";
import type { Battle, Piece, Unit } from "./battle.ts";
import { type Doorway, firstDoorOn, opensDoors } from "./doors.ts";
import { glide, heightFor } from "./flight.ts";
import { hazardsTo } from "./hazards.ts";

/** In feet: how far anyone goes out of their way. */
const DETOUR = 60;
const SEEKING_DETOUR = 300;

export class Ways {
  readonly #battle: Battle;
  readonly #unit: Unit;
  readonly #flies: boolean;
  /** The feet of terrain that have already come off this turn's allowance. */
  terrainPaid: number;

  constructor(battle: Battle, unit: Unit) {
    this.#battle = battle;
    this.#unit = unit;
    this.#flies = isFlying(unit.fighter);
    this.terrainPaid = battle.terrain ? TERRAINS[battle.terrain] : 0;
    if (battle.map.terrain.length > 0 && has(unit.fighter, "sure-footed")) this.terrainPaid = TERRAINS.risky;
  }

  /** The map as it is for its own way of moving. */
  map(map = this.#battle.map): SceneMap {
    return this.#flies ? withoutTerrain(map) : map;
  }

  /** That map with every hazard barred, and then, if it would cross some for want of another way, with those open. */
  safeMaps(body: Piece, given?: SceneMap): [SceneMap, SceneMap?] {
    const [battle, map] = [this.#battle, this.map(given)];
    if (!battle.traps && !battle.zones) return [map];
    const { always, ifAble } = hazardsTo(battle, this.#unit.fighter, body);
    const bold = keepingOut(map, always);
    return ifAble.length > 0 ? [keepingOut(bold, ifAble), bold] : [bold];
  }

  crowd(body: Piece): Crowd {
    const [obstacles, passable]: [Piece[], Piece[]] = [[], []];
    for (const other of this.#battle.bodies) {
      if (other === body) continue;
      if (other.solid) (this.#flies || other.side === body.side ? passable : obstacles).push(other);
      else if (!this.#battle.units.some((one) => one.body === other && isGone(one.fighter))) passable.push(other);
    }
    return { obstacles, passable };
  }

  #on(map: SceneMap, body: Piece, target: Body, reach: number, detour: number): Way {
    const { obstacles, passable } = this.crowd(body);
    const errand = { obstacles, passable, reach, detour, terrainPaid: this.terrainPaid };
    const elevation = this.#flies ? heightFor(body, target, reach) : body.elevation;
    if (elevation === body.elevation) return wayTo(map, body, target, errand);
    const level = wayTo(map, { ...body, elevation }, target, errand);
    return { ...glide(map, body, level), arrives: level.arrives };
  }

  to(body: Piece, target: Body, reach: number, detour = DETOUR, map?: SceneMap): Way {
    const [safe, bold] = this.safeMaps(body, map);
    const round = this.#on(safe, body, target, reach, detour);
    const through = bold && !round.arrives ? this.#on(bold, body, target, reach, detour) : undefined;
    return through?.arrives ? through : round;
  }

  /** The way to one who may be far off. Those who seek each other go a long way round a wall. */
  towards(body: Piece, target: Body, reach: number, map = this.#battle.map): Way {
    const near = this.to(body, target, reach, DETOUR, map);
    const isWalledOff = !near.arrives && this.#battle.seeking && !isWithin(map, near.to, target, Infinity);
    return isWalledOff ? this.to(body, target, reach, SEEKING_DETOUR, map) : near;
  }

  /** The door that it should open to get at a target, if the way round is longer. */
  doorTo(body: Piece, target: Body, reach: number): Doorway | undefined {
    const { map } = this.#battle;
    if (map.walls.doors.length === 0 || !opensDoors(this.#unit.fighter)) return undefined;
    const round = this.to(body, target, reach);
    if (round.arrives && round.feet <= Math.max(0, feetBetween(map.grid, body, target) - reach)) return undefined;
    const way = this.towards(body, target, MELEE_REACH, withDoorsOpen(map, map.walls.doors));
    const doorway = firstDoorOn(map, way, target);
    const feet = Math.max(doorway?.route.feet ?? 0, way.feet + MELEE_REACH - reach);
    return !round.arrives || (way.arrives && feet < round.feet) ? doorway : undefined;
  }
}
