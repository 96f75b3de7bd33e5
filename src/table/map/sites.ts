// A site is an area on a scene: where a blast, a zone or a summons was put.
import type { Area, Site } from "../engine/geometry/areas.ts";
import { outlineOf } from "../engine/geometry/outline.ts";
import { isFields } from "../engine/input.ts";
import { viewedLevel } from "../compat.ts";
import { isSpot } from "./bodies.ts";
import { showFigures } from "./overlay.ts";
import { mapOf } from "./read-map.ts";

const SHAPES = ["circle", "cone", "line"] as const;
/** In feet. It bounds the work that a site from another client can ask for. */
const LARGEST = 10_000;
/** In milliseconds. */
const SHOWN_FOR = 4000;

/** A site that another client has sent, or nothing if it is not one. */
export function readSite(given: unknown): Site | undefined {
  if (!isFields(given) || typeof given.scene !== "string" || !isFields(given.area)) return undefined;
  const { origin, feet, direction } = given.area;
  const shape = SHAPES.find((one) => isFields(given.area) && one === given.area.shape);
  if (!shape || !isSpot(origin) || typeof feet !== "number" || !(feet >= 0 && feet <= LARGEST)) return undefined;
  const area: Area = { shape, origin, feet, direction: typeof direction === "number" ? direction : undefined };
  return { scene: given.scene, area };
}

/** Shows a site for a few seconds, if its scene and floor are in view. */
export function flashSite(name: string, given: unknown): void {
  const site = readSite(given);
  const { level } = viewedLevel() as { level?: string };
  if (!site || !canvas.ready || canvas.scene?.id !== site.scene || (site.area.origin.level ?? level) !== level) return;
  showFigures(name, [{ kind: "area", points: outlineOf(mapOf(canvas.scene), site.area) }]);
  setTimeout(() => showFigures(name), SHOWN_FOR);
}
