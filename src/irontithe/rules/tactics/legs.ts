// One fighter's movement in one turn: what is left of it, where it can get to, and the walk itself.
import { feetBetween } from "../../../table/engine/geometry/distance.ts";
import { moveToken } from "../../../table/engine/geometry/field.ts";
import type { Body } from "../../../table/engine/geometry/grid.ts";
import { type Route, routesFrom, stepsAlong } from "../../../table/engine/geometry/paths.ts";
import {
  areNear,
  type Crowd,
  cutShort,
  isWithin,
  type Way,
  wayFrom,
  wayTo,
} from "../../../table/engine/geometry/routes.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { costOf } from "../../../table/engine/geometry/steps.ts";
import { keepingOut, withDoorsOpen, withoutTerrain } from "../../../table/engine/geometry/variants.ts";
import { note } from "../../../table/engine/run.ts";
import { apCost } from "../abilities/price.ts";
import { act } from "../abilities/perform.ts";
import { writeCounter } from "../changes.ts";
import { leaveReach, strikersAlong } from "../combat/leaving.ts";
import { feetUnrecorded, isFlying, movementAllowance, SPRINT_FEET, TERRAINS, WALKED } from "../combat/movement.ts";
import { MELEE_REACH } from "../combat/weapons.ts";
import { weaponInHand } from "../combat/wielding.ts";
import { apOf, barOn, counterOf, has, isGone, isHelpless } from "../fighter.ts";
import {
  attempt,
  type Battle,
  face,
  type Piece,
  forgetBearings,
  notePressure,
  takeStock,
  type Unit,
} from "./battle.ts";
import { type Doorway, firstDoorOn, openDoor, opensDoors } from "./doors.ts";
import { glide, heightFor } from "./flight.ts";
import { hazardsTo, meetTrap, trapAlong, zonesAgainst } from "./hazards.ts";
import { basicAction } from "./moves.ts";

const SPRINTING = basicAction("sprint");
/** In feet: how far a guard leaves its place in a turn, and how far anyone goes out of their way. */
const GUARD_FEET = 10;
const DETOUR = 60;
const SEEKING_DETOUR = 300;

/** A route, and the AP of the Sprints that it needs. */
export interface Trip {
  route?: Route;
  ap: number;
}

const STAY: Trip = { ap: 0 };

export class Legs {
  readonly #battle: Battle;
  readonly #unit: Unit;
  /** The feet that it had moved by hand. */
  readonly #moved: number;
  readonly #flies: boolean;
  #terrainPaid: number;

  constructor(battle: Battle, unit: Unit, moved = 0) {
    this.#battle = battle;
    this.#unit = unit;
    this.#moved = moved;
    this.#flies = isFlying(unit.fighter);
    this.#terrainPaid = battle.terrain ? TERRAINS[battle.terrain] : 0;
    if (battle.map.terrain.length > 0 && has(unit.fighter, "sure-footed")) this.#terrainPaid = TERRAINS.risky;
  }

  /** In feet, without a further Sprint. */
  left(): number {
    const { fighter, book } = this.#unit;
    const allowed = movementAllowance(fighter, this.#battle.terrain).total;
    const most = book.temper === "guard" && !barOn(fighter, "attack") ? Math.min(GUARD_FEET, allowed) : allowed;
    return Math.max(0, most - this.#moved - feetUnrecorded(fighter));
  }

  /** The AP of one Sprint, or Infinity for one who will not or cannot. */
  #sprintAp(): number {
    const { fighter, book } = this.#unit;
    const [sprint] = SPRINTING;
    if (!sprint || barOn(fighter, "move") || (book.temper === "guard" && !barOn(fighter, "attack"))) return Infinity;
    return Math.max(1, apCost(this.#battle.ctx, fighter, sprint));
  }

  /** The map as it is for its own way of moving. */
  #map(map = this.#battle.map): SceneMap {
    return this.#flies ? withoutTerrain(map) : map;
  }

  /** That map with every hazard barred, and then, if it would cross some for want of another way, with those open. */
  #safeMaps(body: Piece, given?: SceneMap): [SceneMap, SceneMap?] {
    const [battle, map] = [this.#battle, this.#map(given)];
    if (!battle.traps && !battle.zones) return [map];
    const { always, ifAble } = hazardsTo(battle, this.#unit.fighter, body);
    const bold = keepingOut(map, always);
    return ifAble.length > 0 ? [keepingOut(bold, ifAble), bold] : [bold];
  }

  #crowd(body: Piece): Crowd {
    const [obstacles, passable]: [Piece[], Piece[]] = [[], []];
    for (const other of this.#battle.bodies) {
      if (other === body) continue;
      if (other.solid) (this.#flies || other.side === body.side ? passable : obstacles).push(other);
      else if (!this.#battle.units.some((one) => one.body === other && isGone(one.fighter))) passable.push(other);
    }
    return { obstacles, passable };
  }

  #wayOn(map: SceneMap, body: Piece, target: Body, reach: number, detour: number): Way {
    const { obstacles, passable } = this.#crowd(body);
    const errand = { obstacles, passable, reach, detour, terrainPaid: this.#terrainPaid };
    const elevation = this.#flies ? heightFor(body, target, reach) : body.elevation;
    if (elevation === body.elevation) return wayTo(map, body, target, errand);
    const level = wayTo(map, { ...body, elevation }, target, errand);
    return { ...glide(map, body, level), arrives: level.arrives };
  }

  #wayTo(body: Piece, target: Body, reach: number, detour: number, map?: SceneMap): Way {
    const [safe, bold] = this.#safeMaps(body, map);
    const round = this.#wayOn(safe, body, target, reach, detour);
    const through = bold && !round.arrives ? this.#wayOn(bold, body, target, reach, detour) : undefined;
    return through?.arrives ? through : round;
  }

  /** The way to one who may be far off. Those who seek each other go a long way round a wall. */
  #wayTowards(body: Piece, target: Body, reach: number, map = this.#battle.map): Way {
    const near = this.#wayTo(body, target, reach, DETOUR, map);
    const isWalledOff = !near.arrives && this.#battle.seeking && !isWithin(map, near.to, target, Infinity);
    return isWalledOff ? this.#wayTo(body, target, reach, SEEKING_DETOUR, map) : near;
  }

  /** The door that it should open to get at a target, if the way round is longer. */
  #doorTo(body: Piece, target: Body, reach: number): Doorway | undefined {
    const { map } = this.#battle;
    if (map.walls.doors.length === 0 || !opensDoors(this.#unit.fighter)) return undefined;
    const round = this.#wayTo(body, target, reach, DETOUR);
    if (round.arrives && round.feet <= Math.max(0, feetBetween(map.grid, body, target) - reach)) return undefined;
    const way = this.#wayTowards(body, target, MELEE_REACH, withDoorsOpen(map, map.walls.doors));
    const doorway = firstDoorOn(map, way, target);
    const feet = Math.max(doorway?.route.feet ?? 0, way.feet + MELEE_REACH - reach);
    return !round.arrives || (way.arrives && feet < round.feet) ? doorway : undefined;
  }

  /** Goes as near to a door as it can, and opens it if it gets there. */
  #goToOpen(body: Piece, { door, route }: Doorway, reserve: number): boolean {
    const free = cutShort(this.#battle.map.grid, route, Infinity, this.#crowd(body));
    const isThere = this.walk(free, reserve) && free === route;
    if (isThere) openDoor(this.#battle, this.#unit, door);
    return isThere;
  }

  /** With none of its choices in range, opens a door on its way to the first, if that needs no Sprint. */
  openNearDoor(choices: readonly Unit[]): boolean {
    const { map } = this.#battle;
    const { body, book } = this.#unit;
    const target = choices[0]?.body;
    if (map.walls.doors.length === 0 || !body || !target || book.temper === "guard") return false;
    if (choices.some((one) => one.body && isWithin(map, body, one.body, book.range))) return false;
    const doorway = this.#doorTo(body, target, book.range);
    return doorway !== undefined && doorway.route.feet <= this.left() && this.#goToOpen(body, doorway, Infinity);
  }

  /**
   * Steps out of the zones that harm it, on the side of its target. It stays only to fight hand to hand with one whom
   * it could not reach from outside.
   */
  leaveZones(target: Unit | undefined): void {
    const { body, fighter, book } = this.#unit;
    const zones = zonesAgainst(this.#battle, fighter);
    const isInside = (place: Body) => zones.some(({ holds }) => holds(place));
    if (!body || !isInside(body)) return;
    const [[map], mark] = [this.#safeMaps(body), target?.body];
    const gap = (place: Body) => (mark ? Math.max(0, feetBetween(map.grid, place, mark) - book.range) : 0);
    const walk = { ...this.#crowd(body), allowance: this.#utmost(0), terrainPaid: this.#terrainPaid };
    const exits = routesFrom(map, body, walk).filter(({ to }) => !isInside(to));
    const fighting = book.brawls && mark && isInside(mark) ? exits.filter(({ to }) => gap(to) === 0) : exits;
    const [best] = fighting.sort((a, b) => a.feet + gap(a.to) - b.feet - gap(b.to));
    if (best) this.walk(best, 0);
  }

  /** How it could have another within reach this turn, with at most so many AP. */
  tripTo({ body: target }: Unit, reach: number, ap: number): Trip | undefined {
    const { body } = this.#unit;
    if (!body || !target || body === target || isWithin(this.#battle.map, body, target, reach)) return STAY;
    const left = this.left();
    // What is far out of reach in a straight line needs no search.
    const utmost = left + Math.floor(ap / this.#sprintAp()) * SPRINT_FEET;
    if (feetBetween(this.#battle.map.grid, body, target) - reach > utmost + SPRINT_FEET) return undefined;
    const route = this.#wayTo(body, target, reach, DETOUR);
    if (!route.arrives) return undefined;
    const short = route.feet - left;
    const price = short > 0 ? Math.ceil(short / SPRINT_FEET) * this.#sprintAp() : 0;
    return price <= ap ? { route, ap: price } : undefined;
  }

  /** Sprints until it has so many feet left, or has only `reserve` AP. */
  #sprint(feet: number, reserve: number): void {
    const { fighter } = this.#unit;
    for (const sprint of SPRINTING)
      for (let left = this.left(); left < feet && apOf(fighter) - this.#sprintAp() >= reserve;) {
        const before = left;
        this.#battle.watch?.(this.#unit, { name: sprint.name });
        if (!attempt(() => act(this.#battle.ctx, fighter, [], sprint))) return;
        if ((left = this.left()) <= before) return;
      }
  }

  #utmost(reserve: number): number {
    return this.left() + Math.floor(Math.max(0, apOf(this.#unit.fighter) - reserve) / this.#sprintAp()) * SPRINT_FEET;
  }

  /** Offers the free strikes that these steps invite. */
  #runGauntlet(body: Piece, steps: Body[], feet: number): void {
    const battle = this.#battle;
    const { ctx, map, units } = battle;
    const unit = this.#unit;
    const near: (Unit & { body: Piece })[] = [];
    for (const foe of battle.noStrikes ? [] : units) {
      const { body: theirs } = foe;
      if (!theirs?.solid || theirs.side === body.side) continue;
      const spaces = weaponInHand(foe.fighter).range / map.grid.feet;
      if (steps.some((step, place) => place < steps.length - 1 && areNear(map.grid, step, theirs, Math.max(1, spaces))))
        near.push({ ...foe, body: theirs });
    }
    const foes = strikersAlong(map, steps, unit.fighter, near);
    const strikers = foes.map(({ fighter }) => fighter);
    battle.watch?.(unit, { steps, feet, strikers });
    note(ctx.run, unit.fighter, "IRONTITHE.Plan.Note.moves", { feet });
    if (strikers.length === 0) return;
    // As at the table, a strike for leaving reach is made without regard to position.
    if (unit.book.radiant) face(battle, unit, []);
    leaveReach(ctx, unit.fighter, strikers);
    forgetBearings(battle);
    takeStock(battle);
  }

  /** Takes as much of a route as it can, with Sprints if it must. Returns whether it came to the end. */
  walk(whole: Route, reserve: number): boolean {
    const [{ ctx }, map] = [this.#battle, this.#map()];
    const { fighter, body } = this.#unit;
    if (!body || !whole.before) return true;
    const within = (feet: number) => (whole.feet <= feet ? whole : cutShort(map.grid, whole, feet, this.#crowd(body)));
    const isFar = whole.feet > this.left();
    if (isFar) this.#sprint(within(this.#utmost(reserve)).feet, reserve);
    let route = isFar ? within(this.left()) : whole;
    if (!route.before) return false;
    const steps = stepsAlong(route);
    const [trap, trapped = steps.length] = trapAlong(this.#battle, fighter, steps) ?? [];
    for (; steps.length > trapped + 1 && route.before; route = route.before) steps.pop();
    const [x, y] = [body.x, body.y];
    this.#runGauntlet(body, steps, route.feet);
    // A strike that fells, holds or pushes it ends the walk before it begins.
    if (isHelpless(fighter) || barOn(fighter, "move") || body.x !== x || body.y !== y) return false;
    // As a cost it lands at once, so that a player who is asked to react sees where the attack comes from.
    const via = ctx.run.lines ? steps.slice(1, -1) : undefined;
    moveToken(ctx.run, body, route.to, { via, willing: true, kind: "cost" });
    writeCounter(ctx, fighter, WALKED, counterOf(fighter, WALKED) + route.feet, "cost");
    if (map.terrain.length > 0) this.#terrainPaid = Math.max(this.#terrainPaid, costOf(map, steps).terrain);
    if (trap) meetTrap(this.#battle, this.#unit, trap, steps);
    notePressure(this.#battle, this.#unit);
    return route === whole && !trap;
  }

  /** Closes on one whom it cannot get at this turn. */
  advance({ body: target }: Unit, reach: number, reserve: number): void {
    const { body } = this.#unit;
    if (!body || !target) return;
    const doorway = this.#doorTo(body, target, reach);
    if (doorway) this.#goToOpen(body, doorway, reserve);
    else this.walk(this.#wayTowards(body, target, reach), reserve);
  }

  /** Gets as far from some threats as it can with all but `reserve` AP, to a place that `suits`. */
  retreat(from: readonly Unit[], reserve: number, suits?: (place: Body) => boolean): void {
    const { body } = this.#unit;
    const threats = from.flatMap((one) => one.body ?? []);
    const allowance = this.#utmost(reserve);
    if (!body || threats.length === 0 || allowance === 0) return;
    const { obstacles, passable } = this.#crowd(body);
    const retreat = { obstacles, passable, allowance, terrainPaid: this.#terrainPaid, suits };
    const route = wayFrom(this.#safeMaps(body)[0], body, threats, retreat);
    if (route) this.walk(route, reserve);
  }
}
