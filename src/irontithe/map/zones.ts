// Zones on the map: the region that shows each, and the card for walking into one.
import { begin } from "../../table/actions/executor.ts";
import { preview } from "../../table/actions/requests.ts";
import { outlineOf } from "../../table/engine/geometry/outline.ts";
import { entersAt } from "../../table/engine/geometry/steps.ts";
import { feetPerUnit } from "../../table/map/units.ts";
import type { TokenMove } from "../../table/map/moves.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { enqueue } from "../../table/relay/jobs.ts";
import { ownIntent } from "../actions/names.ts";
import { standingZones, type Zone } from "../actions/zones.ts";
import { PLACED_FLAG } from "../models/creatures.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

/** Unlike the red of a trap, and of an area that is being aimed. */
const COLOUR = "#8e5bd6";

export async function enterZones({ token, steps, cause, felt = [] }: TokenMove): Promise<void> {
  const { actor } = token;
  if (!actor || !preparedModelOf(actor) || cause === "corrected") return;
  const entered = standingZones().filter(
    ({ scene, holds, tie }) => scene === token.parent && !felt.includes(tie) && entersAt(steps, holds) >= 0,
  );
  for (const { tie, owner } of entered) {
    // A hidden mover's card is the GM's alone, so the zone's maker is not its actor.
    const intent = ownIntent(
      "enterZone",
      [token.hidden ? { actor, token } : owner],
      [{ actor, token }],
      { zone: tie },
      token.hidden ? "blind" : "public",
    );
    await enqueue(async () => {
      // A zone that spares the mover, or has acted on it this turn, posts nothing.
      if ((await preview(intent)).lines.length > 0)
        await begin(foundry.utils.randomID(), intent, { sender: game.user });
    });
  }
}

function regionOf({ scene, site: { area }, ability, tie }: Zone) {
  const points = outlineOf(mapOf(scene), area).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  const { elevation, level } = area.origin;
  const [bottom, top] = [elevation - area.feet, elevation + area.feet].map((feet) => feet / feetPerUnit(scene));
  return {
    name: ability.name,
    color: COLOUR,
    shapes: [{ type: "polygon", points }],
    elevation: { bottom, top },
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    ...(level && { levels: [level] }),
    // A zone that has moved, or whose walls have, has another mark and so is drawn again.
    ...foundry.utils.expandObject({ [PLACED_FLAG]: { tie, mark: `${tie} ${points.join()}` } }),
  };
}

const markOn = (region: object): unknown => foundry.utils.getProperty(region, `${PLACED_FLAG}.mark`);

/** Gives each zone one region, and deletes every other that a zone made, copies included. */
export async function drawZones(zones: readonly Zone[], options: object): Promise<void> {
  for (const scene of game.scenes) {
    const wanted = zones.flatMap((zone) => (zone.scene === scene ? regionOf(zone) : []));
    const missing = new Map(wanted.map((data) => [markOn(data), data]));
    const stray = scene.regions.filter((region) => markOn(region) !== undefined && !missing.delete(markOn(region)));
    if (stray.length > 0)
      await scene.deleteEmbeddedDocuments(
        "Region",
        stray.map(({ id }) => id ?? ""),
        { ...options },
      );
    if (missing.size > 0)
      await scene.createEmbeddedDocuments("Region", [...missing.values()] as RegionDocument.CreateData[]);
  }
}
