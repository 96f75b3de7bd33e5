// Gathers the targets of an area from the map. The asking client does this, so that its user sees who will be caught.
import { feetBetween } from "../../table/engine/geometry/distance.ts";
import type { Body, Point } from "../../table/engine/geometry/grid.ts";
import { bodyOf, feetApart, gridOf } from "../../table/map/bodies.ts";
import { distinct, type Subject } from "../../table/subjects.ts";
import { memberships, naturalSide } from "../models/membership.ts";
import { type Ability, gathers, INTERRUPTS } from "../rules/abilities/ability.ts";
import { isGone } from "../rules/fighter.ts";
import { MELEE_REACH } from "../rules/combat/weapons.ts";
import { modelOf } from "./enlist.ts";
import { neighboursOf } from "./positions.ts";

export type Reach = Pick<Ability, "target" | "area" | "range" | "damage">;

/** A token, or a point on the user's scene in pixels. */
export type Centre = Subject | Point;

/** An area with no range spreads from its user, who is caught only if it is meant for allies. */
export const spreadsFromUser = ({ target = "self", range, area }: Reach): boolean =>
  !range && (target === "chosen" ? Boolean(area) : target !== "self" && target !== "other");

/**
 * Measures from a point on the user's floor. The map gives a point no height, so it is at the user's, unless everyone
 * round it stands lower: then it is at the highest of theirs.
 */
function feetFrom({ x, y }: Point, user: Subject, area: number): (subject: Subject) => number | undefined {
  if (!user.token?.parent) return () => undefined;
  const [grid, { level, elevation: own }] = [gridOf(user.token.parent), bodyOf(user.token)];
  const feetAt = (elevation: number, body: Body) =>
    feetBetween(grid, { x, y, elevation, level, width: 0, height: 0 }, body);
  const heights = neighboursOf(user.token)
    .flatMap(({ token }) => (token && token !== user.token && !token.hidden ? bodyOf(token) : []))
    .flatMap((body) => (body.elevation <= own && feetAt(body.elevation, body) <= area ? body.elevation : []));
  const elevation = heights.length > 0 ? Math.max(...heights) : own;
  return ({ token }) => (token ? feetAt(elevation, bodyOf(token)) : undefined);
}

/** An area is a radius. One of 0 feet that is meant for a side takes in the whole scene or encounter. */
export function gatherArea(user: Subject, reach: Reach, centre: Centre = user): Subject[] {
  const { target, area = 0 } = reach;
  const members = memberships();
  const side = (subject: Subject) => members.get(subject.actor)?.side ?? naturalSide(subject);
  const feetOf =
    "actor" in centre ? ({ token }: Subject) => feetApart(centre.token, token) : feetFrom(centre, user, area);
  const combatants = members
    .get(user.actor)
    ?.combat.combatants.contents.flatMap(({ actor, token }) => (actor ? { actor, token } : []));
  const origin = "actor" in centre ? centre : user;
  // Without a map, a shout or a blessing affects the whole encounter. A blast or a sweep needs its targets named.
  const fills = area === 0 || (centre === user && area > MELEE_REACH && !reach.damage);
  const present = origin.token ? neighboursOf(origin.token) : fills && combatants ? combatants : [origin];
  const caught = present.filter((subject) => {
    if (isGone(modelOf(subject).fighter) || (area > 0 && (feetOf(subject) ?? 0) > area)) return false;
    if (subject.actor === user.actor && centre === user) return target === "allies";
    return target !== (side(subject) === side(user) ? "enemies" : "allies");
  });
  return distinct(caught);
}

/** The actors in the areas of these subjects' interrupts, who must take part in case one is used. */
export function witnessesOf(subjects: readonly Subject[]): Subject[] {
  return subjects.flatMap((subject) =>
    modelOf(subject)
      .fighter.abilities.filter((ability) => gathers(ability) && INTERRUPTS.some((one) => one === ability.moment))
      .flatMap((ability) => gatherArea(subject, ability)),
  );
}
