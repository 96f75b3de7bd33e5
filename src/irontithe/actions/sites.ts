// Where an area, a zone or a summons is put: the asking client aims it, and the executor checks it.
import type { Aim } from "../../table/dialog/form.ts";
import { type Area, catcherOf, isBody, type Site } from "../../table/engine/geometry/areas.ts";
import { feetBetween } from "../../table/engine/geometry/distance.ts";
import type { Body } from "../../table/engine/geometry/grid.ts";
import type { SceneMap } from "../../table/engine/geometry/scene-map.ts";
import { hasLineOfEffect, hasLineOfSight } from "../../table/engine/geometry/sight.ts";
import { type Fields, reject } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { bodyOf } from "../../table/map/bodies.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { readSite } from "../../table/map/sites.ts";
import { namedTargets } from "../../table/rulesets/intents.ts";
import type { Subject } from "../../table/subjects.ts";
import { findCreature } from "../models/creatures.ts";
import { memberships, sideTakenBy } from "../models/membership.ts";
import { type Ability, summonsOf } from "../rules/abilities/ability.ts";
import { isHostile } from "../rules/abilities/nature.ts";
import type { ActOptions } from "../rules/abilities/use.ts";
import { areaAt, areaMapOf, eligibleFor, type Reach, spreadsFromUser } from "./areas.ts";
import { centreIn } from "./fields.ts";

/** The `site` option of a macro call. A zone with no point is put on its first target, and a summons beside its user. */
export function siteIn(fields: Fields, user: Subject, reach: Reach): { site?: Site } {
  const scene = user.token?.parent;
  const [summons, [target]] = [summonsOf(reach).length > 0, namedTargets(fields)];
  const isOwn = (summons && !reach.area) || (spreadsFromUser(reach) && (reach.zone ?? !target));
  const centre = centreIn(fields) ?? (isOwn ? user : reach.zone || summons ? target : undefined);
  const area = scene && centre && (reach.area || summons) && areaAt(areaMapOf(scene), user, reach, centre);
  // The shape would show players where a hidden token stands.
  const isSecret =
    centre && !reach.zone && !summons && [user, centre].some((one) => "actor" in one && one.token?.hidden);
  return area && !isSecret ? { site: { scene: scene.id ?? "", area } } : {};
}

function measure(map: SceneMap, user: Body, { origin }: Area): { feet: number; walled: boolean } {
  const body = isBody(origin) ? origin : { ...origin, width: 0, height: 0 };
  const isOwn = body.x === user.x && body.y === user.y;
  return {
    feet: isOwn ? 0 : feetBetween(map.grid, user, body),
    walled: !isOwn && !hasLineOfEffect(map, user, origin) && !hasLineOfSight(map, user, origin),
  };
}

function checkedSite({ token }: Subject, options: Fields, reach: Reach): ActOptions["site"] {
  if (options.site === undefined || !token?.parent) return undefined;
  const given = readSite(options.site) ?? reject("site", options.site, "text");
  if (given.scene !== token.parent.id) return undefined;
  // Only the place and the direction are the client's to choose.
  const area: Area = {
    ...given.area,
    shape: reach.shape ?? "circle",
    feet: reach.area ?? 0,
    ...(reach.shape && { origin: bodyOf(token) }),
  };
  return { ...given, area, ...measure(areaMapOf(token.parent), bodyOf(token), area), lasting: isMapRuleOn("zones") };
}

/** A player is told the same of a creature that is closed to them as of one that does not exist. */
async function nameOfSummoned({ actor }: Subject, what: string): Promise<string> {
  const found = await findCreature(what, actor);
  if (found) return found.name;
  throw new Refusal(`IRONTITHE.Map.Refusal.${actor.hasPlayerOwner ? "NotSummonable" : "NoCreature"}`, { what });
}

/** What an ability needs to know of the map and the clock. It refuses a creature that its user cannot summon. */
export async function mapOptions(user: Subject, options: Fields, ability: Ability) {
  const site = checkedSite(user, options, ability);
  const found = await Promise.all(
    summonsOf(ability).map(async (what) => [what, await nameOfSummoned(user, what)] as const),
  );
  return {
    ...(site && { site }),
    ...(ability.burns && { now: game.time.worldTime }),
    ...(found.length > 0 && { creatures: Object.fromEntries(found) }),
  } satisfies ActOptions;
}

/** For the dialog. It reads the scene once, so that each move of the pointer is only geometry. */
export function aimOf(user: Subject, reach: Reach): Aim | undefined {
  const { token } = user;
  if (!token?.parent) return undefined;
  const [map, members, range] = [areaMapOf(token.parent), memberships(), reach.shape ? 0 : (reach.range ?? 0)];
  const harms = isHostile({ slug: "", name: "", moment: "action", ...reach });
  const crowd = (reach.area ? eligibleFor(user, reach) : []).flatMap((subject) =>
    subject.token
      ? {
          ...subject,
          body: bodyOf(subject.token),
          endangered: harms && sideTakenBy(subject, members) === sideTakenBy(user, members),
        }
      : [],
  );
  const seen = crowd.flatMap((one) => (one.token === token || one.token?.hidden ? [] : one.body));
  const fighting = members.has(user.actor);
  return {
    map,
    user: token,
    range,
    at(point) {
      const area = areaAt(map, user, reach, point, seen) ?? { shape: "circle", origin: bodyOf(token), feet: 0 };
      const [{ feet, walled }, holds] = [measure(map, bodyOf(token), area), catcherOf(map, area)];
      const fault = walled
        ? "IRONTITHE.Map.Walled"
        : fighting && range && feet > range
          ? "IRONTITHE.Map.TooFar"
          : undefined;
      return { area, fault, caught: crowd.filter(({ body }) => holds(body)) };
    },
  };
}
