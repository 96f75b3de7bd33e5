// Whom a move would catch from where its user will stand.
import { aim, type Area, catcherOf } from "../../../table/engine/geometry/areas.ts";
import type { Body, Spot } from "../../../table/engine/geometry/grid.ts";
import { areNear, isWithin } from "../../../table/engine/geometry/routes.ts";
import { hasLineOfEffect } from "../../../table/engine/geometry/sight.ts";
import { isGone } from "../fighter.ts";
import { type Battle, type ChosenMove, feetFrom, stands, type Unit } from "./battle.ts";
import { isValidTarget, type Move } from "./moves.ts";

/** The target first. Beyond it, at most this many places are tried for an area. */
const MOST_AIMS = 3;
/** In spaces. */
const WIDEST_USER = 8;

/** Where an area might fall: on the target, or between it and a foe nearby. */
function areasFor(battle: Battle, move: Move, from: Body, target: Body, foes: readonly Unit[]): Area[] {
  const { map } = battle;
  const { form, range, fromUser } = move;
  if (!form) return [];
  if (form.shape === "circle" && fromUser) return [{ ...form, origin: from }];
  const points: Spot[] = [target];
  for (const { body } of foes) {
    if (!body || body === target || points.length > MOST_AIMS || feetFrom(battle, target, body) > 2 * form.feet)
      continue;
    points.push({
      x: (target.x + body.x) / 2,
      y: (target.y + body.y) / 2,
      elevation: target.elevation,
      level: target.level,
    });
  }
  if (form.shape !== "circle") return points.map((point) => aim(map, form, from, point));
  // Just beyond the target, a blast may spare the friends who are in melee with it.
  const share =
    (form.feet * map.grid.size) / map.grid.feet / (Math.hypot(target.x - from.x, target.y - from.y) || Infinity);
  const { x, y, elevation, level } = target;
  points.push({ x: x + (x - from.x) * share, y: y + (y - from.y) * share, elevation, level });
  return points
    .map((point) => aim(map, form, from, point))
    .filter(
      ({ origin }) =>
        feetFrom(battle, from, { ...origin, width: 0, height: 0 }) <= range && hasLineOfEffect(map, from, origin),
    );
}

/** Whether two stand near enough for one use of a move to catch both. It may say so of two who do not. */
export const couldShare = (
  { map: { grid } }: Battle,
  { form, fromUser }: Move,
  { body: a }: Unit,
  { body: b }: Unit,
): boolean => !form || !a || !b || areNear(grid, a, b, (2 * form.feet) / grid.feet + (fromUser ? WIDEST_USER : 1));

/** The area that catches the target and the most foes, but no friend and none of the fallen. */
function bestArea(battle: Battle, self: Unit, move: Move, from: Body, target: Unit, foes: readonly Unit[]) {
  const { ability } = move;
  const { side } = self.fighter;
  const sparesFriends = ability?.target === "enemies";
  const { body: mark } = target;
  if (!mark) return undefined;
  const affected = battle.units.filter(
    (one) =>
      one !== self &&
      one !== target &&
      !(sparesFriends && one.fighter.side === side) &&
      couldShare(battle, move, target, one) &&
      !isGone(one.fighter) &&
      isValidTarget(ability, self.fighter, one.fighter),
  );
  const isSpared = (one: Unit) => one.fighter.side === side || !stands(one);
  // Those whom it does not know of are caught too, but are no reason to aim there.
  const countOf = (units: readonly Unit[]) => units.reduce((sum, one) => sum + Number(foes.includes(one)), 1);
  const [spared, others] = [affected.filter(isSpared), affected.filter((one) => !isSpared(one))];
  let best: ChosenMove | undefined;
  let most = 0;
  for (const area of areasFor(battle, move, from, mark, foes)) {
    const catches = catcherOf(battle.map, area);
    const isCaught = ({ body }: Unit) => body !== undefined && catches(body);
    if (spared.some(isCaught) || !catches(mark) || (!move.fromUser && !sparesFriends && catches(from))) continue;
    const caught = others.filter(isCaught);
    if (countOf(caught) > most)
      [best, most] = [{ move, area, targets: [target, ...caught].slice(0, move.most) }, countOf(caught)];
    if (most === countOf(others)) break;
  }
  return best;
}

/** `foes` are those whom it knows of. Returns nothing if the move cannot be aimed at the target. */
export function aimMove(
  battle: Battle,
  self: Unit,
  move: Move,
  from: Body | undefined,
  target: Unit,
  foes: readonly Unit[],
): ChosenMove | undefined {
  if (move.form && from && target.body) return bestArea(battle, self, move, from, target, foes);
  if (move.most === 1 || move.form) return { move, targets: [target] };
  const others = foes.filter(
    (foe) =>
      foe !== target &&
      isValidTarget(move.ability, self.fighter, foe.fighter) &&
      (!from || !foe.body || isWithin(battle.map, from, foe.body, move.range)),
  );
  return { move, targets: [target, ...others].slice(0, move.most) };
}
