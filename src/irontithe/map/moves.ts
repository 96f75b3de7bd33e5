// All that follows from a token's move. The executor runs it, whatever scene it views.
import { begin } from "../../table/actions/executor.ts";
import { warnIfRefused } from "../../table/i18n.ts";
import type { Intent } from "../../table/intent.ts";
import { type TokenMove, type MoveEvent, whenMoveEnds } from "../../table/map/moves.ts";
import { enqueue } from "../../table/relay/jobs.ts";
import { ownIntent } from "../actions/names.ts";
import { memberships, naturalSide } from "../models/membership.ts";
import { isGone } from "../rules/fighter.ts";
import { isCorrection, strikersOn } from "./strikes.ts";
import { firstTrapOn, trapIntent } from "./traps.ts";
import { enterZones } from "./zones.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

/** Each is told of every move, which ends at the first trap that it enters. They run outside any job. */
const FOLLOWERS: ((move: TokenMove) => Promise<unknown>)[] = [enterZones];

/** A move as the rules take it, with the foes who may strike at it and the trap that it ends in. */
function checkMove(given: TokenMove) {
  const { token, user } = given;
  const { actor } = token;
  const fighter = preparedModelOf(actor)?.fighter;
  if (!actor || !fighter || isGone(fighter) || given.cause === "corrected") return { move: given, strikers: [] };
  const member = memberships().get(actor);
  if (given.cause === "walked" && isCorrection(member, user))
    return { move: { ...given, cause: "corrected" } satisfies TokenMove, strikers: [] };
  const met = firstTrapOn(given, { ...fighter, side: member?.side ?? naturalSide({ actor, token }) });
  const move = met
    ? { ...given, steps: given.steps.slice(0, met.step + 1), beyond: given.steps.slice(met.step + 1) }
    : given;
  const isFighting = member?.combatant.token === token || member?.combatant.token === null;
  const strikers = member && isFighting && move.cause === "walked" ? strikersOn(token, member, move.steps) : [];
  return { move, strikers, trap: met?.trap };
}

function post(id: string, make: () => Intent | Promise<Intent | undefined>): void {
  const work = async () => {
    const intent = await make();
    if (intent) await begin(id, intent, { sender: game.user });
  };
  void warnIfRefused(() => enqueue(work));
}

function follow(given: TokenMove): void {
  const { move, strikers, trap } = checkMove(given);
  const { id, token } = move;
  const mover = token.actor && { actor: token.actor, token };
  if (mover && strikers.length > 0) post(id, () => ownIntent("leaveReach", [mover], strikers, {}, "public"));
  if (mover && trap) {
    const wasKnown = trap.system.state === "noticed";
    post(foundry.utils.randomID(), () => trapIntent(mover, move, trap.uuid, wasKnown));
  }
  for (const follower of FOLLOWERS) void warnIfRefused(() => follower(move));
}

export const followMove = (...event: MoveEvent): void => whenMoveEnds(event, follow);
