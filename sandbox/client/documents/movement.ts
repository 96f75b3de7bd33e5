// A move as Foundry makes it: one update for each checkpoint, told to every client.
import { CONST } from "../../common/constants.ts";
import { type Data, getProperty, randomID } from "../../common/utils.ts";
import { game } from "../globals.ts";
import * as paths from "./paths.ts";
import type { Position, Waypoint } from "./paths.ts";
import type { TokenDocument } from "./token.ts";

export type MeasuredWaypoint = Waypoint & { cost: number; userId: string; movementId: string | null };
export type Movement = NonNullable<ReturnType<typeof planMovement>>;

/** A token's entry in the update option `movement`. */
export interface MoveRequest {
  waypoints?: Partial<Waypoint>[];
  method?: string;
  constrainOptions?: { ignoreWalls?: boolean };
  autoRotate?: boolean;
  showRuler?: boolean;
}

const { TOKEN_ENTER, TOKEN_EXIT, TOKEN_MOVE_IN, TOKEN_MOVE_OUT, TOKEN_MOVE_WITHIN } = CONST.REGION_EVENTS;
const PLACE = ["x", "y", "elevation", "level"] as const;

const isAt = (a: Position, b: Position) => PLACE.every((key) => a[key] === b[key]);

function sectionOf(token: TokenDocument, path: Waypoint[], movementId: string | null) {
  const { cost, distance, spaces, diagonals, segments } = paths.measure(token, path, true);
  const waypoints = path.slice(1).map((point, index): MeasuredWaypoint => ({
    ...point,
    cost: segments[index]?.cost ?? 0,
    userId: game.userId,
    movementId,
  }));
  return { waypoints, cost, distance, spaces, diagonals };
}

/** The path that a token would take from where it stands. Walls and terrain count only while it is on the canvas. */
export function routeOf(token: TokenDocument, { waypoints = [], constrainOptions }: MoveRequest) {
  const wanted = paths.fillPath(token, [{}, ...waypoints]);
  if (!token.rendered) return { path: wanted, constrained: false };
  const [path, constrained] = constrainOptions?.ignoreWalls ? [wanted, false] : paths.constrain(token, wanted);
  return { path: paths.addTerrain(token, path), constrained };
}

/** Cuts an update's move short at its first checkpoint, and gives what hooks are told of it. */
export function planMovement(token: TokenDocument, changes: Data, options: Data) {
  const origin = paths.positionOf(token._source);
  const request = (getProperty(options.movement, token.id) ?? {}) as MoveRequest;
  const target = paths.placeOf(token, changes);
  if (!request.waypoints && isAt(origin, target)) return undefined;
  const { waypoints = [{ ...target, checkpoint: true }], method = "api", constrainOptions = {} } = request;
  const { path: route, constrained } = routeOf(token, { waypoints, constrainOptions });
  const watchful = token.parent?.regions.filter(({ behaviors }) =>
    behaviors.some((one) => !one.disabled && (one.hasEvent(TOKEN_MOVE_IN) || one.hasEvent(TOKEN_MOVE_OUT))),
  );
  const path = paths.splitAt(token, watchful ?? [], route, true);
  const first = path.findIndex((point) => point.checkpoint && !isAt(point, origin));
  const stop = first < 0 ? path.length - 1 : first;
  const destination = paths.positionOf(path[stop] ?? origin);
  for (const key of PLACE) if (key in destination) changes[key] = destination[key];
  if (path.every((point) => isAt(point, origin))) return undefined;

  const id = randomID();
  const recorded = token.combatant?.parent?.started === true;
  const passed = sectionOf(token, path.slice(0, stop + 1), id);
  const { movementHistory: history } = token;
  const start = { ...path[0], cost: 0, userId: game.userId, movementId: id };
  if (recorded) changes._movementHistory = [...(history.length ? history : [start]), ...passed.waypoints];
  return {
    id,
    chain: (getProperty(options, "_movementArguments.chain") ?? []) as string[],
    origin,
    destination,
    passed,
    pending: sectionOf(token, path.slice(stop), null),
    history: { cost: history.reduce((sum, { cost }) => sum + cost, 0) },
    constrained,
    recorded,
    method,
    constrainOptions,
    autoRotate: request.autoRotate ?? false,
    showRuler: request.showRuler ?? false,
  };
}

export async function requestMove(token: TokenDocument, request: MoveRequest, options: Data): Promise<boolean> {
  const waypoints = paths.fillPath(token, request.waypoints ?? []);
  const moved = await token.update(
    {},
    { ...options, diff: false, movement: { [token.id]: { ...request, waypoints } } },
  );
  return moved !== undefined;
}

/** The mover's client goes on with the rest of the path. */
export function continueMove(token: TokenDocument, movement: Movement): Promise<boolean> {
  const { id, chain, pending, method, constrainOptions, autoRotate, showRuler } = movement;
  const request = { waypoints: pending.waypoints, method, constrainOptions, autoRotate, showRuler };
  return requestMove(token, request, { _movementArguments: { chain: [...chain, id] } });
}

/** The ids of the regions that hold a token once these changes are made. */
export function regionsAfter(token: TokenDocument, changes: Data = {}): string[] {
  const at = paths.placeOf(token, changes);
  return token.parent?.regions.filter((region) => paths.isInside(token, region, at)).map(({ id }) => id) ?? [];
}

export function tellRegions(
  token: TokenDocument,
  before: string[],
  after: string[],
  userId: string,
  movement?: Movement,
) {
  const tell = (ids: string[], always: string | null, ifMoved: string) => {
    for (const name of [always, movement && ifMoved])
      for (const id of ids)
        if (name) token.parent?.regions.get(id)?._tell(name, { token, movement: movement ?? null }, userId);
  };
  tell(
    before.filter((id) => !after.includes(id)),
    TOKEN_EXIT,
    TOKEN_MOVE_OUT,
  );
  tell(
    after.filter((id) => !before.includes(id)),
    TOKEN_ENTER,
    TOKEN_MOVE_IN,
  );
  tell([...new Set([...before, ...after])], null, TOKEN_MOVE_WITHIN);
}
