// What every client draws of its own accord on the scene in view: auras, and zones' names.
import { outlineOf } from "../../table/engine/geometry/outline.ts";
import { openField } from "../../table/engine/geometry/scene-map.ts";
import { bodyOf, gridOf } from "../../table/map/bodies.ts";
import { type MapFigure, showFigures } from "../../table/map/overlay.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { standingZones } from "../actions/zones.ts";
import { type FighterModel, preparedModelOf } from "../models/fighter-model.ts";
import { isHelpless } from "../rules/fighter.ts";

type Placed = TokenDocument.Implementation;

/** A creature's aura is among its secrets. Walls do not stop an aura, so none cuts its outline. */
function aurasOf(token: Placed, scene: Scene.Implementation, { fighter, statsHidden }: FighterModel): MapFigure[] {
  if (!token.object?.isVisible || (statsHidden && !token.isOwner) || isHelpless(fighter)) return [];
  return fighter.abilities.flatMap(({ moment, target, area: feet, name: label }) => {
    if (moment !== "aura" || target === "self" || !feet) return [];
    const points = outlineOf(openField(gridOf(scene)), { shape: "circle", origin: bodyOf(token), feet });
    return { kind: "aura", points, label };
  });
}

export function drawScenery(): void {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return;
  const auras = scene.tokens.contents.flatMap((token) => {
    const model = isMapRuleOn("auras") && preparedModelOf(token.actor);
    return model ? aurasOf(token, scene, model) : [];
  });
  // Foundry draws a zone's region, but not its name.
  const zones = standingZones().flatMap(({ scene: where, site, ability }): MapFigure | [] =>
    where === scene ? { kind: "zone", points: outlineOf(mapOf(scene), site.area), label: ability.name } : [],
  );
  showFigures("auras", [...zones, ...auras]);
}
