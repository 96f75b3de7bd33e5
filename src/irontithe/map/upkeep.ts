// Brings the map into line with actors' effects, and ends the effects that have lost what they hang on. The executor
// runs it after any change that could matter, and it writes only what differs.
import { begin } from "../../table/actions/executor.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { actorAt, uuidOf } from "../../table/subjects.ts";
import { actorsWhere } from "../../table/synthetic.ts";
import { SYSTEM } from "../../table/system.ts";
import { ownIntent } from "../actions/names.ts";
import { isInZone, placements, standingZones, timedEffectsOf, type Zone } from "../actions/zones.ts";
import { isBurntOut } from "../rules/abilities/light.ts";
import type { TimedEffect } from "../rules/fighter.ts";
import { hasSummoned, placeSummons } from "./summons.ts";
import { drawZones } from "./zones.ts";
import { linkTo } from "../rules/conditions/effects.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

type Holder = Actor.Implementation;

/** What has happened since the last upkeep, that the documents no longer show. */
export interface Happenings {
  /** The ties of zones and summonses that someone has deleted from the map. */
  deleted: Set<unknown>;
  /** Actors that have just been made, and so have their effects from an original. */
  copies: Set<unknown>;
}

/** Marks the upkeep's own deletions. */
const OWN = { [SYSTEM]: { upkeep: true } };

const play = (name: string, actor: Holder, options: Record<string, unknown>) => {
  const token = actor.token ?? actor.getDependentTokens({ linked: true })[0] ?? null;
  const intent = ownIntent(name, [{ actor, token }], [], options, "public");
  return begin(foundry.utils.randomID(), intent, { sender: game.user });
};

/** Whether the effect that a tie names is still on its holder. */
function isHeldUp(tie: string): boolean {
  const uuid = tie.slice(0, tie.indexOf(" "));
  return timedEffectsOf(actorAt(uuid) ?? null).some(({ id }) => linkTo({ uuid }, id) === tie);
}

function isAdrift(
  actor: Holder,
  effect: TimedEffect,
  zones: readonly Zone[],
  { deleted, copies }: Happenings,
): boolean {
  const { id, link, inside, placed, sustains, light, about } = effect;
  const tie = linkTo({ uuid: uuidOf(actor) }, id);
  if (sustains && copies.has(actor)) return true;
  if (link && !isHeldUp(link)) return true;
  if (placed && (placed.by !== actor.uuid || (placed.site && !game.scenes.has(placed.site.scene)))) return true;
  if (placed && deleted.has(tie) && !hasSummoned(tie)) return true;
  const zone = inside && zones.find((one) => one.tie === inside);
  if (zone && !zone.scene.tokens.some((token) => isInZone(zone, token) && token.actor === actor)) return true;
  return Boolean(light && about) && !preparedModelOf(actor)?.granted.some(({ ability }) => ability.id === about);
}

export async function keepUp(happenings: Happenings): Promise<void> {
  const hangs = (actor: Holder) =>
    timedEffectsOf(actor).some((one) => one.link ?? one.sustains ?? one.placed ?? one.light);
  const zones = standingZones();
  for (const actor of actorsWhere(hangs, /"(link|sustains|placed|light)":/)) {
    for (const effect of timedEffectsOf(actor)) {
      if (isAdrift(actor, effect, zones, happenings)) await play("adjust", actor, { key: effect.id, effect: true });
      else if (isBurntOut(effect, game.time.worldTime) && isMapRuleOn("light"))
        await play("burnOut", actor, { effect: effect.id });
    }
  }
  const standing = placements();
  await drawZones(standingZones(standing), OWN);
  await placeSummons(isMapRuleOn("summons") ? standing : [], OWN);
}
