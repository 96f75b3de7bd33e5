import { type Data, merge } from "../data.ts";
import { basics, type Context, type Document, type Entry, stableId } from "./entry.ts";
import { buildLight, buildPin, buildRegion, buildWalls, type Ground } from "./placeables.ts";
import { asData, asList, asPair, asText, refuseOthers } from "./shape.ts";

/** Finds a finished document of the same adventure by its slug. */
export type Sibling = (list: "actors" | "journal", slug: unknown) => Document;

const PLACED = ["tokens", "walls", "lights", "pins", "regions"];

export function buildScene(entry: Entry, context: Context, sibling: Sibling): Document {
  const { background, grid = 100, size, journal, tokens, darkness = 0, moonlit = false } = entry.data;
  refuseOthers(
    entry.data,
    ["name", "background", "grid", "size", "journal", "darkness", "moonlit", ...PLACED],
    "a scene",
  );
  if (typeof grid !== "number") throw new Error("grid must be a square's width in pixels");
  if (typeof darkness !== "number" || darkness < 0 || darkness > 1) throw new Error("darkness must be from 0 to 1");
  const [columns, rows] = asPair(size, "a scene's size in squares");
  const map = context.art.file(asText(background, "background"));
  const { type, distance, units } = context.manifest.grid;

  const buildToken = (value: unknown, index: number): Data => {
    const { actor: slug, at, ...overrides } = asData(value, "a token");
    const actor = sibling("actors", slug);
    const [column, row] = asPair(at, `the square of ${actor.name}`);
    if (column < 0 || column >= columns || row < 0 || row >= rows) {
      throw new Error(`${actor.name} at [${column}, ${row}] is off the map`);
    }
    const _id = stableId(entry.id, "Token", String(index));
    const placed = { _id, actorId: actor._id, delta: { _id } };
    return merge({ ...(actor.prototypeToken as Data), ...placed, x: column * grid, y: row * grid }, overrides);
  };

  const ground: Ground = { id: entry.id, grid, size: [columns, rows], context };
  const place = (key: string, build: (value: unknown, ground: Ground) => Data | Data[]) =>
    asList(entry.data[key], key)
      .flatMap<Data>((value) => build(value, ground))
      .map((placed, index) => ({ _id: stableId(entry.id, key, String(index)), ...placed }));

  return {
    ...basics(entry, context),
    background: { src: map },
    thumb: map,
    width: columns * grid,
    height: rows * grid,
    // With no padding, a token's pixels count from the corner of the map.
    padding: 0,
    grid: { type, size: grid, distance, units },
    tokenVision: true,
    // Without global light, a token sees only what a light reaches.
    environment: { darknessLevel: darkness, globalLight: { enabled: darkness === 0 || moonlit } },
    journal: journal === undefined ? null : sibling("journal", journal)._id,
    tokens: asList(tokens, "tokens").map(buildToken),
    walls: place("walls", buildWalls),
    lights: place("lights", buildLight),
    notes: place("pins", buildPin),
    regions: place("regions", buildRegion),
  };
}
