// Freezes the part of the map that an action could move anyone in.
import { parseFormula } from "../../table/engine/formula.ts";
import type { FrozenField, Standing } from "../../table/engine/geometry/field.ts";
import type { Point } from "../../table/engine/geometry/grid.ts";
import { bodyOf } from "../../table/map/bodies.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { type Subject, uuidOf } from "../../table/subjects.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { isInTheWay, neighboursOf } from "./positions.ts";

/** In feet. It stands in for a formula's @names, which differ from user to user. */
const NAMED_PUSH = 20;
/** The frozen map has room for this many of the longest push, one after another. */
const MOST_PUSHES = 3;

/** The most feet that any one of these abilities could push. */
export function longestPush(abilities: readonly HeldAbility[]): number {
  const pushes = abilities.flatMap(({ results = [] }) => results.filter((result) => result.do === "push"));
  const lengths = pushes.map(({ value = "5" }) => {
    const { dice, flat } = parseFormula(value);
    return dice.reduce((sum, { count, sides }) => sum + count * sides, Math.abs(flat(() => NAMED_PUSH)));
  });
  return Math.max(0, ...lengths);
}

/** The map round the subjects and some further `places`. Its bounds end where its walls do. */
export function freezeField(
  subjects: readonly Subject[],
  places: readonly Point[],
  feet: number,
): FrozenField | undefined {
  const first = subjects.find(({ token }) => token?.parent)?.token;
  if (!first?.parent) return undefined;
  const { grid, walls, bounds: edge } = mapOf(first.parent);
  const stand = (subject: Subject): Standing[] => {
    const { actor, token } = subject;
    if (token?.parent !== first.parent) return [];
    return [{ ...bodyOf(token), who: uuidOf(actor), token: uuidOf(token), solid: isInTheWay(subject) }];
  };
  const own = subjects.flatMap(stand);
  const widest = Math.max(...own.map(({ width, height }) => Math.max(width, height)));
  const room = ((MOST_PUSHES * feet) / grid.feet + widest) * grid.size;
  const points = [...own, ...places];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const bounds = {
    left: Math.max(Math.min(...xs) - room, edge?.left ?? -Infinity),
    top: Math.max(Math.min(...ys) - room, edge?.top ?? -Infinity),
    right: Math.min(Math.max(...xs) + room, edge?.right ?? Infinity),
    bottom: Math.min(Math.max(...ys) + room, edge?.bottom ?? Infinity),
  };
  const isNear = ({ x, y, width, height }: Standing) =>
    points.some(
      (one) => Math.max(Math.abs(one.x - x), Math.abs(one.y - y)) <= room + Math.max(width, height) * grid.size,
    );
  const others = neighboursOf(first)
    .filter(({ token }) => !subjects.some((subject) => subject.token === token))
    .flatMap(stand)
    .filter((one) => one.solid && isNear(one));
  const near = new Set(points.flatMap((point) => [...walls.near(point, room)]));
  return { grid, bounds, walls: [...near].filter(({ move, open }) => move && !open), standing: [...own, ...others] };
}
