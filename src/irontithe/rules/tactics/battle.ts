// Everyone in a fight and where they stand, as the planner and the forecast both have them.
import { feetBetween } from "../../../table/engine/geometry/distance.ts";
import type { Standing } from "../../../table/engine/geometry/field.ts";
import type { Area } from "../../../table/engine/geometry/areas.ts";
import type { Body } from "../../../table/engine/geometry/grid.ts";
import { isInTheDark, type Lamp, type Seer } from "../../../table/engine/geometry/light.ts";
import { areNear, coverBetween } from "../../../table/engine/geometry/routes.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { Refusal } from "../../../table/engine/text.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import type { Trap } from "../abilities/use.ts";
import { bearingOf, type FighterBody, isPressed } from "../combat/bearings.ts";
import type { Terrain } from "../combat/movement.ts";
import type { Catch } from "../combat/traps.ts";
import { MELEE_REACH } from "../combat/weapons.ts";
import type { Context } from "../context.ts";
import { type Bearing, type Fighter, isHelpless } from "../fighter.ts";
import type { Side } from "../terms.ts";
import { isDown } from "../wounds/fallen.ts";
import type { Move } from "./moves.ts";
import type { Playbook } from "./playbook.ts";

export type Piece = Standing & FighterBody & Seer;

/** One fighter in one fight. */
export interface Unit {
  fighter: Fighter;
  book: Playbook;
  /** How many it has left of each item, by id. */
  stock: Record<string, number>;
  /** Without one, nothing that depends on position applies to it. */
  body: Piece | undefined;
}

export interface Walked {
  steps: Body[];
  feet: number;
  /** Those who get a free strike. */
  strikers: Fighter[];
}

export interface ChosenMove {
  move: Move;
  targets: readonly Unit[];
  area?: Area;
}

export interface SetTrap {
  uuid: string;
  spaces: Body[];
  noticed: boolean;
  catches: Catch;
  /** Only a forecast springs traps itself. At the table each has a card of its own. */
  workings?: Trap;
}

export interface StandingZone {
  tie: string;
  area: Area;
  ability: HeldAbility;
  /** Its maker's. */
  side: Side;
}

/** What lies on the map, and what the table's settings and the encounter say of it. */
export interface Ground {
  terrain?: Terrain;
  noCover?: boolean;
  noStrikes?: boolean;
  /** The id of the scene on which zones stay. Without it a zone takes effect once, as in a forecast. */
  zonesOn?: string;
  zones?: readonly StandingZone[];
  traps?: readonly SetTrap[];
  /** Only where it is dark: the lights that no unit carries. */
  lamps?: readonly Lamp[];
}

export interface Battle extends Ground {
  ctx: Context;
  map: SceneMap;
  units: readonly Unit[];
  /** The units' bodies, and those of any who only stand by. */
  bodies: readonly Piece[];
  /** The sides look for each other, so walls hide nobody. */
  seeking?: boolean;
  /** Told of each walk, move and basic action just before it is made. */
  watch?(unit: Unit, act: Walked | ChosenMove | { name: string }): void;
}

/** Returns whether the rules allowed it. They seldom refuse, as each move is looked at first. */
export function attempt(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export const stands = ({ fighter }: Unit): boolean => !isDown(fighter);

export const feetFrom = ({ map }: Battle, a: Body | undefined, b: Body | undefined): number =>
  a && b ? feetBetween(map.grid, a, b) : MELEE_REACH;

/** Notes who is still on their feet, and so presses, bars the way and stops a push. */
export function takeStock({ units }: Battle): void {
  for (const { body, fighter } of units) if (body) body.solid = !isHelpless(fighter);
}

const PRESSED = "pressed";

export function notePressure({ map, bodies }: Battle, { fighter, body }: Unit): void {
  if (!body) return;
  const near: Piece[] = [];
  for (const other of bodies)
    if (other.solid && other.side !== body.side && areNear(map.grid, body, other, 1)) near.push(other);
  const pressed = near.length > 1 && isPressed(map.grid, body, near);
  if (pressed !== fighter.traits.includes(PRESSED))
    fighter.traits = pressed ? [...fighter.traits, PRESSED] : fighter.traits.filter((trait) => trait !== PRESSED);
}

/** Gives one whose auras or reactions have an area its distance to everyone. */
export function measureFrom(battle: Battle, { fighter, body }: Unit): void {
  const bearings: Record<string, Bearing> = (fighter.bearings ??= {});
  for (const other of battle.units)
    if (body && other.body && other.body !== body)
      bearings[other.fighter.uuid] ??= { feet: feetFrom(battle, body, other.body) };
}

export const isUnlit = ({ map, lamps, bodies }: Battle, from: Piece, to: Piece): boolean =>
  lamps !== undefined && isInTheDark(map, lamps, from, to, bodies);

const NOBODY: readonly Piece[] = [];

function bear(battle: Battle, from: Unit, to: Unit, crowd: readonly Piece[]): void {
  if (!from.body || !to.body) return;
  const bearing: Bearing =
    crowd.length > 0
      ? bearingOf(battle.map.grid, from.body, to.body, crowd)
      : { feet: feetFrom(battle, from.body, to.body) };
  const cover =
    battle.noCover || from.body.level !== to.body.level ? "none" : coverBetween(battle.map, from.body, to.body);
  if (cover !== "none") bearing.cover = cover;
  else if (!battle.noCover && isUnlit(battle, from.body, to.body)) bearing.cover = "partial";
  (from.fighter.bearings ??= {})[to.fighter.uuid] = bearing;
}

export function forgetBearings({ units }: Battle): void {
  for (const { fighter } of units) fighter.bearings = undefined;
}

/** Tells the rules how one stands to its targets. `forgetBearings` must follow, as anyone may then move or fall. */
export function face(battle: Battle, self: Unit, targets: readonly Unit[], isAttack = false): void {
  const crowd = battle.bodies.filter(({ solid }) => solid);
  for (const target of targets) {
    if (target === self) continue;
    // Only an attack's first target is flanked or shielded. Of any other, the rules ask only the distance and the cover.
    bear(battle, self, target, isAttack && target === targets[0] ? crowd : NOBODY);
    if (target.book.answers) bear(battle, target, self, crowd);
    if (target.book.radiant) measureFrom(battle, target);
    notePressure(battle, target);
  }
  if (self.book.radiant) measureFrom(battle, self);
}
