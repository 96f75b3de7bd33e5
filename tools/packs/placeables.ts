// A scene's walls, lights, pins and regions. Sources measure in squares from the map's corner, and Foundry in pixels.
import type { Data } from "../data.ts";
import { basics, type Context, stableId } from "./entry.ts";
import { asData, asList, asText, refuseOthers } from "./shape.ts";

/** The scene that something is placed on. */
export interface Ground {
  id: string;
  grid: number;
  size: [columns: number, rows: number];
  context: Context;
}

const WALL_KINDS = new Map<unknown, Data>([
  ["wall", {}],
  ["bars", { sight: 0, light: 0, sound: 0 }],
  ["door", { door: 1 }],
  ["open", { door: 1, ds: 1 }],
  ["locked", { door: 1, ds: 2 }],
  ["secret", { door: 2 }],
]);
const FLAME = "#ff9a3c";
const SHOWN_TO_GM = 1;

function asPoint(value: unknown, what: string, { grid, size }: Ground): [number, number] {
  const point = asList(value, what);
  const isOnMap = size.every((most, axis) => {
    const squares = point[axis];
    return typeof squares === "number" && squares >= 0 && squares <= most;
  });
  if (point.length !== 2 || !isOnMap) throw new Error(`${what} at ${JSON.stringify(value)} is not a point on the map`);
  const [x = 0, y = 0] = point.map((squares) => Math.round(Number(squares) * grid));
  return [x, y];
}

/** Reads points written as "3,4 5,4.5", which keeps a long wall on one line. */
function asPoints(value: unknown, least: number, what: string, ground: Ground): [number, number][] {
  const points = asText(value, what).trim().split(/\s+/);
  if (points.length < least) throw new Error(`${what} needs at least ${least} points`);
  return points.map((point) => asPoint(point.split(",").map(parseFloat), what, ground));
}

function linked(reference: unknown, what: string, { context }: Ground): { uuid: string; name: string } {
  const target = context.links.get(asText(reference, what));
  if (!target) throw new Error(`${what} "${String(reference)}" leads nowhere`);
  return target;
}

/** A line of walls gives one Wall between each two of its points. */
export function buildWalls(value: unknown, ground: Ground): Data[] {
  const [entry, ...others] = Object.entries(asData(value, "a wall"));
  const kind = WALL_KINDS.get(entry?.[0]);
  if (!entry || !kind || others.length > 0)
    throw new Error(`a wall has one key, out of ${[...WALL_KINDS.keys()].join(", ")}`);
  const points = asPoints(entry[1], 2, "a wall", ground);
  return points.slice(1).map((to, index) => ({ c: [points[index], to].flat(), ...kind }));
}

export function buildLight(value: unknown, ground: Ground): Data {
  const data = asData(value, "a light");
  refuseOthers(data, ["at", "feet", "color"], "a light");
  const { at, feet, color = FLAME } = data;
  if (typeof feet !== "number" || feet <= 0) throw new Error("a light's feet must be a number above 0");
  const [x, y] = asPoint(at, "a light", ground);
  const animation = { type: "torch", speed: 2, intensity: 2 };
  return { x, y, config: { dim: feet, bright: feet / 2, color, alpha: 0.25, animation } };
}

export function buildPin(value: unknown, ground: Ground): Data {
  const data = asData(value, "a pin");
  refuseOthers(data, ["at", "page", "icon", "text"], "a pin");
  const { uuid, name } = linked(data.page, "a pin's page", ground);
  const [documentName, entryId, , pageId = null] = uuid.split(".");
  if (documentName !== "JournalEntry") throw new Error(`a pin's page must be in the adventure's journal, not ${name}`);
  const [x, y] = asPoint(data.at, "a pin", ground);
  const src = ground.context.art.icon(asText(data.icon, "a pin's icon"));
  return { x, y, entryId, pageId, text: data.text ?? name, texture: { src } };
}

export function buildRegion(value: unknown, ground: Ground): Data {
  const data = asData(value, "a region");
  refuseOthers(data, ["name", "terrain", "trap", "outlines"], "a region");
  const name = asText(data.name, "the name of each region");
  if ("terrain" in data === "trap" in data) throw new Error(`${name} must have either a terrain or a trap`);
  const shapes = asList(data.outlines, "outlines").map((outline) => ({
    type: "polygon",
    hole: false,
    points: asPoints(outline, 3, `an outline of ${name}`, ground).flat(),
  }));
  if (shapes.length === 0) throw new Error(`${name} has no outlines`);

  const behavior = basics({ id: stableId(ground.id, "RegionBehavior", name), data }, ground.context);
  if ("terrain" in data)
    return { name, shapes, behaviors: [{ ...behavior, type: "terrain", system: { kind: data.terrain } }] };
  const system = { trap: linked(data.trap, "the trap", ground).uuid, state: "armed", catches: "party" };
  const behaviors = [{ ...behavior, type: "trap", system }];
  return { name, shapes, behaviors, color: "#a3161c", visibility: SHOWN_TO_GM };
}
