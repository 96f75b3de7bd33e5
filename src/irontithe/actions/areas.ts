// Gathers the targets of an area from the map. The asking client does this, so that its user sees who will be caught.
import { feetBetween } from "../../table/engine/geometry/distance.ts";
import type { Body, Point } from "../../table/engine/geometry/grid.ts";
import { bodyOf, gridOf } from "../../table/map/bodies.ts";
import { distinct, type Subject } from "../../table/subjects.ts";
import { memberships, sideTakenBy } from "../models/membership.ts";
import { type Ability, gathers } from "../rules/abilities/ability.ts";
import { isTriggered } from "../rules/abilities/defaults.ts";
import { isGone } from "../rules/fighter.ts";
import { MELEE_REACH } from "../rules/combat/weapons.ts";
import { modelOf } from "./enlist.ts";
import { neighboursOf } from "./positions.ts";
import { aim, type Area, catcherOf } from "../../table/engine/geometry/areas.ts";
import { openField, type SceneMap } from "../../table/engine/geometry/scene-map.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";

export type Reach = Pick<Ability, "target" | "area" | "shape" | "zone" | "range" | "damage" | "resist" | "results">;

/** A token, or a point on the user's scene in pixels. */
export type Centre = Subject | Point;

/** A circle with no range spreads from its user, who is caught only if it is meant for allies. */
export const spreadsFromUser = ({ target = "self", range, area, shape }: Reach): boolean =>
  !range && !(shape && area) && (target === "chosen" ? Boolean(area) : target !== "self" && target !== "other");

export const areaMapOf = (scene: Scene.Implementation): SceneMap =>
  isMapRuleOn("areas") ? mapOf(scene) : openField(gridOf(scene));

const seenRound = (user: TokenDocument.Implementation): Body[] =>
  neighboursOf(user).flatMap(({ token }) => (token && token !== user && !token.hidden ? bodyOf(token) : []));

/**
 * A circle round a centre, or a cone or a line towards it. The map gives a point no height, so it is at the user's,
 * unless everyone `seen` round it stands lower: then it is at the highest of theirs.
 */
export function areaAt(
  map: SceneMap,
  { token }: Subject,
  reach: Reach,
  centre: Centre,
  seen?: readonly Body[],
): Area | undefined {
  const [feet, shape] = [reach.area ?? 0, (reach.area ? reach.shape : undefined) ?? "circle"] as const;
  if ("actor" in centre && shape === "circle")
    return centre.token ? { shape, feet, origin: bodyOf(centre.token) } : undefined;
  const point = "actor" in centre ? centre.token && bodyOf(centre.token) : centre;
  if (!token || !point) return undefined;
  const user = bodyOf(token);
  const spot = { x: point.x, y: point.y, elevation: user.elevation, level: user.level };
  const isRound = (body: Body) =>
    feetBetween(map.grid, { ...spot, elevation: body.elevation, width: 0, height: 0 }, body) <= feet;
  const heights = (seen ?? seenRound(token)).flatMap((body) =>
    body.elevation <= user.elevation && isRound(body) ? body.elevation : [],
  );
  const elevation = heights.length > 0 ? Math.max(...heights) : spot.elevation;
  return aim(map, { shape, feet }, user, { ...spot, elevation }, false);
}

/** Those of the present whom an ability could catch, wherever they stand. */
export function eligibleFor(user: Subject, { target }: Reach, present = neighboursOf(user.token)): Subject[] {
  const members = memberships();
  const side = (subject: Subject) => sideTakenBy(subject, members);
  return present.filter(
    (subject) => !isGone(modelOf(subject).fighter) && target !== (side(subject) === side(user) ? "enemies" : "allies"),
  );
}

/** An area of 0 feet that is meant for a side takes in the whole scene or encounter. */
export function gatherArea(user: Subject, reach: Reach, centre: Centre = user): Subject[] {
  const { target, area: feet = 0 } = reach;
  const combatants = memberships()
    .get(user.actor)
    ?.combat.combatants.contents.flatMap(({ actor, token }) => (actor ? { actor, token } : []));
  const origin = "actor" in centre ? centre : user;
  // Without a map, a shout or a blessing affects the whole encounter. A blast or a sweep needs its targets named.
  const fills = feet === 0 || (centre === user && feet > MELEE_REACH && !reach.damage);
  const present = origin.token ? neighboursOf(origin.token) : fills && combatants ? combatants : [origin];
  const map = origin.token?.parent && feet > 0 ? areaMapOf(origin.token.parent) : undefined;
  const area = map && areaAt(map, user, reach, centre);
  const holds = area && catcherOf(map, area);
  const caught = eligibleFor(user, reach, present).filter(({ actor, token }) =>
    actor === user.actor && centre === user ? target === "allies" : !holds || !token || holds(bodyOf(token)),
  );
  return distinct(caught);
}

/** The actors in the areas of these subjects' interrupts and phases, who must take part in case one is used. */
export function witnessesOf(subjects: readonly Subject[]): Subject[] {
  return subjects.flatMap((subject) =>
    modelOf(subject)
      .fighter.abilities.filter((ability) => gathers(ability) && isTriggered(ability.moment))
      .flatMap((ability) => gatherArea(subject, ability)),
  );
}
