// One fighter's movement in one turn: what is left of it, where it can get to with that, and the walk itself.
import { feetBetween } from "../../../table/engine/geometry/distance.ts";
import { moveToken } from "../../../table/engine/geometry/field.ts";
import type { Body } from "../../../table/engine/geometry/grid.ts";
import { type Route, routesFrom, stepsAlong } from "../../../table/engine/geometry/paths.ts";
import { areNear, cutShort, isWithin, wayFrom } from "../../../table/engine/geometry/routes.ts";
import { note } from "../../../table/engine/run.ts";
import { apCost } from "../abilities/price.ts";
import { act } from "../abilities/perform.ts";
import { writeCounter } from "../changes.ts";
import { leaveReach, strikersAlong } from "../combat/leaving.ts";
import { feetUnrecorded, movementAllowance, SPRINT_FEET, WALKED } from "../combat/movement.ts";
import { weaponInHand } from "../combat/wielding.ts";
import { apOf, barOn, counterOf, type Fighter, isHelpless } from "../fighter.ts";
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
import { type Doorway, openDoor } from "./doors.ts";
import { crossZones, meetTrap, trapAlong, zonesAgainst, zonesAlong } from "./hazards.ts";
import { basicAction } from "./moves.ts";
import { Ways } from "./ways.ts";

const SPRINTING = basicAction("sprint");
/** In feet: how far a guard leaves its place in a turn. */
const GUARD_FEET = 10;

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
  readonly #ways: Ways;

  constructor(battle: Battle, unit: Unit, moved = 0) {
    this.#battle = battle;
    this.#unit = unit;
    this.#moved = moved;
    this.#ways = new Ways(battle, unit);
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

  /** Goes as near to a door as it can, and opens it if it gets there. */
  #goToOpen(body: Piece, { door, route }: Doorway, reserve: number): boolean {
    const free = cutShort(this.#battle.map.grid, route, Infinity, this.#ways.crowd(body));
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
    const doorway = this.#ways.doorTo(body, target, book.range);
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
    const [[map], mark] = [this.#ways.safeMaps(body), target?.body];
    const gap = (place: Body) => (mark ? Math.max(0, feetBetween(map.grid, place, mark) - book.range) : 0);
    const walk = { ...this.#ways.crowd(body), allowance: this.#utmost(0), terrainPaid: this.#ways.terrainPaid };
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
    const route = this.#ways.to(body, target, reach);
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
    const near: { fighter: Fighter; body: Piece }[] = [];
    for (const foe of battle.noStrikes ? [] : units) {
      const { body: theirs } = foe;
      if (!theirs?.solid || theirs.side === body.side) continue;
      const spaces = weaponInHand(foe.fighter).range / map.grid.feet;
      if (steps.some((step, place) => place < steps.length - 1 && areNear(map.grid, step, theirs, Math.max(1, spaces))))
        near.push({ fighter: foe.fighter, body: theirs });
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
    const [{ ctx }, map] = [this.#battle, this.#ways.map()];
    const { fighter, body } = this.#unit;
    if (!body || !whole.before) return true;
    const within = (feet: number) =>
      whole.feet <= feet ? whole : cutShort(map.grid, whole, feet, this.#ways.crowd(body));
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
    const felt = zonesAlong(this.#battle, steps);
    moveToken(ctx.run, body, route.to, { via, planned: { felt }, kind: "cost" });
    writeCounter(ctx, fighter, WALKED, counterOf(fighter, WALKED) + route.feet, "cost");
    this.#ways.terrainPaid = Math.max(this.#ways.terrainPaid, route.worst ?? 0);
    if (trap) meetTrap(this.#battle, this.#unit, trap, steps);
    if (felt) crossZones(this.#battle, fighter, felt);
    notePressure(this.#battle, this.#unit);
    return route === whole && !trap && !isHelpless(fighter);
  }

  /** Closes on one whom it cannot get at this turn. */
  advance({ body: target }: Unit, reach: number, reserve: number): void {
    const { body } = this.#unit;
    if (!body || !target) return;
    const doorway = this.#ways.doorTo(body, target, reach);
    if (doorway) this.#goToOpen(body, doorway, reserve);
    else this.walk(this.#ways.towards(body, target, reach), reserve);
  }

  /** Gets as far from some threats as it can with all but `reserve` AP, to a place that `suits`. */
  retreat(from: readonly Unit[], reserve: number, suits?: (place: Body) => boolean): void {
    const { body } = this.#unit;
    const threats = from.flatMap((one) => one.body ?? []);
    const allowance = this.#utmost(reserve);
    if (!body || threats.length === 0 || allowance === 0) return;
    const { obstacles, passable } = this.#ways.crowd(body);
    const retreat = { obstacles, passable, allowance, terrainPaid: this.#ways.terrainPaid, suits };
    const route = wayFrom(this.#ways.safeMaps(body)[0], body, threats, retreat);
    if (route) this.walk(route, reserve);
  }
}
