// Reads Foundry's `moveToken` hook as the steps that a token took, and joins the parts of one drag.
import type { Body, Spot } from "../engine/geometry/grid.ts";
import { stepsOf } from "../engine/geometry/steps.ts";
import { SYSTEM } from "../system.ts";
import { bodyOf, gridOf, isSpot, type Position } from "./bodies.ts";

type Placed = TokenDocument.Implementation;

export type Waypoint = Position & { action?: string };

export interface TokenMove {
  /** The same for every part of one drag, and fit to be a card's id. */
  id: string;
  token: Placed;
  user: User.Implementation;
  /** Beginning with where it stood. A jump has no steps between its ends. */
  steps: Body[];
  /** Where it went on from the last of `steps`, if a trap has cut those short. */
  beyond?: Body[];
  /** The ties of the zones on its way that its card has played already. */
  felt?: readonly unknown[];
  /**
   * `planned` is a walk that a card has made, with its free strikes. `carried` is against its will, as in a push.
   * `corrected` is no move in the story: a teleport, a paste, an Undo.
   */
  cause: "walked" | "planned" | "carried" | "corrected";
}

/** The arguments of `moveToken`. */
export type MoveEvent = [Placed, TokenDocument.MovementOperation, operation: object, User.Implementation];

const JUMPS = ["displace", "blink"];
const CORRECTIONS = ["undo", "paste", "config"];

export const isJump = ({ action = "" }: Waypoint): boolean => JUMPS.includes(action);

/** A token's body at each step through some waypoints, the first of which is where it starts. */
export function stepsThrough(token: Placed, waypoints: readonly Waypoint[]): Body[] {
  if (!token.parent) return [];
  const grid = gridOf(token.parent);
  const steps: Body[] = [];
  for (const waypoint of waypoints) {
    const [from, to] = [steps.at(-1), bodyOf(token, waypoint)];
    steps.push(...(from && !isJump(waypoint) ? stepsOf(grid, from, [to]).slice(1) : [to]));
  }
  return steps;
}

/** The way that a card has sent a token, as `history/places.ts` notes it. */
function wayIn(operation: object, user: User.Implementation): Spot[] {
  const way = user.isGM && foundry.utils.getProperty(operation, `${SYSTEM}.way`);
  return Array.isArray(way) ? way.filter(isSpot) : [];
}

export function readMove(...[token, movement, operation, user]: MoveEvent): TokenMove {
  const { chain, origin, passed, method } = movement;
  const move = { id: chain[0] ?? movement.id, token, user };
  const [start, ...way] = wayIn(operation, user);
  if (start && token.parent) {
    const { x, y, elevation } = start;
    const felt = foundry.utils.getProperty(operation, `${SYSTEM}.felt`);
    return {
      ...move,
      felt: Array.isArray(felt) ? felt : [],
      cause: foundry.utils.getProperty(operation, `${SYSTEM}.planned`) ? "planned" : "carried",
      steps: stepsOf(gridOf(token.parent), { ...bodyOf(token), x, y, elevation }, way),
    };
  }
  const isCorrection = CORRECTIONS.includes(method) || passed.waypoints.some(isJump);
  return {
    ...move,
    cause: isCorrection ? "corrected" : "walked",
    steps: stepsThrough(token, [origin, ...passed.waypoints]),
  };
}

/** A move that has been stopped at a checkpoint never says so. It counts as over after this many milliseconds. */
const STOPPED_AFTER = 5000;

const unfinished = new Map<string, { steps: Body[]; timer: ReturnType<typeof setTimeout> }>();

/** Foundry makes an update of each checkpoint. This calls `follow` once, with the whole move. */
export function whenMoveEnds(event: MoveEvent, follow: (move: TokenMove) => void): void {
  const part = readMove(...event);
  const key = `${part.token.id} ${part.id}`;
  const earlier = unfinished.get(key);
  const steps = earlier ? [...earlier.steps, ...part.steps.slice(1)] : part.steps;
  const end = () => {
    unfinished.delete(key);
    follow({ ...part, steps });
  };
  clearTimeout(earlier?.timer);
  if (event[1].pending.waypoints.length === 0) end();
  else unfinished.set(key, { steps, timer: setTimeout(end, STOPPED_AFTER) });
}
