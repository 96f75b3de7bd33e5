// Finds the zones and summonses that actors' effects hold, and who stands in a zone.
import { catcherOf, type Site } from "../../table/engine/geometry/areas.ts";
import type { Body } from "../../table/engine/geometry/grid.ts";
import { bodyOf } from "../../table/map/bodies.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { type Subject, uuidOf } from "../../table/subjects.ts";
import { actorsWhere } from "../../table/synthetic.ts";
import { memberships } from "../models/membership.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { linkTo } from "../rules/conditions/effects.ts";
import type { LeftOnMap, TimedEffect } from "../rules/fighter.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

export interface Placement {
  owner: Subject;
  effect: TimedEffect;
  placed: LeftOnMap;
  site: Site;
  scene: Scene.Implementation;
  tie: string;
}

export interface Zone extends Placement {
  ability: HeldAbility;
  holds: (body: Body) => boolean;
}

export const timedEffectsOf = (actor: Actor.Implementation | null): TimedEffect[] =>
  preparedModelOf(actor)?.fighter.effects ?? [];

/** Nobody aims a summons that a phase or a reaction makes, so it comes beside its summoner. */
function siteBeside(actor: Actor.Implementation): Site | undefined {
  const token =
    actor.token ??
    memberships()
      .get(actor)
      ?.combat.combatants.find((one) => one.actor === actor)?.token;
  if (!token?.parent?.id) return undefined;
  return { scene: token.parent.id, area: { shape: "circle", feet: 0, origin: bodyOf(token) } };
}

/** A copy of an actor has its effects, but owns nothing that they placed. */
export function placements(): Placement[] {
  return actorsWhere((actor) => timedEffectsOf(actor).some(({ placed }) => placed), /"placed":/).flatMap((actor) =>
    timedEffectsOf(actor).flatMap((effect) => {
      const [{ placed }, uuid] = [effect, uuidOf(actor)];
      const site = placed?.site ?? (placed?.summons?.length ? siteBeside(actor) : undefined);
      const scene = game.scenes.get(site?.scene ?? "");
      if (!placed || !site || !scene || placed.by !== uuid) return [];
      const token = actor.token ?? scene.tokens.find((one) => one.actorLink && one.actorId === actor.id) ?? null;
      return { owner: { actor, token }, effect, placed, site, scene, tie: linkTo({ uuid }, effect.id) };
    }),
  );
}

export const standingZones = (all = placements()): Zone[] =>
  all.flatMap((one) => {
    const ability = isMapRuleOn("zones") && one.placed.zone?.ability;
    return ability ? { ...one, ability, holds: catcherOf(mapOf(one.scene), one.site.area) } : [];
  });

export const isInZone = ({ scene, holds }: Zone, token: TokenDocument.Implementation | null): boolean =>
  token?.parent === scene && holds(bodyOf(token));

/** What a change of turn must freeze of the zones that its members stand in. `ties` are by the member's UUID. */
export function zonesRound(members: readonly Subject[]) {
  const zones = standingZones().filter((zone) => members.some(({ token }) => isInZone(zone, token)));
  const tiesOf = ({ token }: Subject) => zones.flatMap((zone) => (isInZone(zone, token) ? zone.tie : []));
  return {
    owners: zones.map(({ owner }) => owner),
    abilities: zones.map(({ ability }) => ability),
    ties: zones.length > 0 ? Object.fromEntries(members.map((one) => [uuidOf(one.actor), tiesOf(one)])) : undefined,
  };
}
