// What stands on a scene and is little more than its data.
import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { ArrayField, ColorField, DocumentIdField, ObjectField, SchemaField, SetField } from "../data/fields.ts";
import { isV14 } from "../data/operators.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import { image, inert, integer, number, reference, requiredName, text, textOrNull, toggle } from "./schema.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

export interface Light {
  dim: number;
  bright: number;
  color: string | null;
}

export const lightField = () =>
  new SchemaField({
    dim: number(0, { min: 0 }),
    bright: number(0, { min: 0 }),
    angle: number(360, { min: 0, max: 360 }),
    color: new ColorField(),
    alpha: number(0.5, { min: 0, max: 1 }),
    animation: new SchemaField({
      type: textOrNull(),
      speed: integer(5, { min: 0, max: 10 }),
      intensity: integer(5, { min: 1, max: 10 }),
      reverse: toggle(),
    }),
    ...inert("negative", "priority", "coloration", "attenuation", "luminosity"),
    ...inert("saturation", "contrast", "shadows", "darkness"),
  });

export const elevationField = (bottom: number | null, top: number | null, more: Schema = {}) =>
  new SchemaField(
    { bottom: number(bottom, { nullable: true }), top: number(top, { nullable: true }), ...more },
    {
      validate: (range: Record<string, number | null>) => (range.bottom ?? -Infinity) <= (range.top ?? Infinity),
      validationError: "elevation.top may not be less than elevation.bottom",
    },
  );

/** A bound that is stored as null is prepared as an infinity. */
export function openBounds(range: { bottom: number | null; top: number | null }): void {
  range.bottom ??= -Infinity;
  range.top ??= Infinity;
}

export const placed = (): Schema => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  ...(isV14() && { levels: new SetField(reference()) }),
});

/** A token is on one level, and anything else on those that it lists, or on all. V13 has none. */
export function isOnLevel({ _source }: ClientDocument, level: unknown): boolean {
  const levels = (_source.levels ?? [_source.level]) as unknown[];
  return !isV14() || levels.length === 0 || levels.includes(level);
}

const oneOf = (choices: Data, initial = 0) => integer(initial, { choices: Object.values(choices) });
const SENSES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 };

export class WallDocument extends ClientDocument {
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;

  static override documentName = "Wall";

  static override defineSchema(): Schema {
    return {
      ...placed(),
      c: new ArrayField(integer(0), { min: 4, max: 4 }),
      move: oneOf(CONST.WALL_MOVEMENT_TYPES, SENSES.NORMAL),
      ...Object.fromEntries(["sight", "light", "sound"].map((sense) => [sense, oneOf(SENSES, SENSES.NORMAL)])),
      dir: oneOf({ BOTH: 0, LEFT: 1, RIGHT: 2 }),
      door: oneOf(CONST.WALL_DOOR_TYPES),
      ds: oneOf(CONST.WALL_DOOR_STATES),
      ...inert("doorSound", "threshold", "animation"),
    };
  }
}

export class AmbientLightDocument extends ClientDocument {
  declare x: number;
  declare y: number;
  declare hidden: boolean;
  declare config: Light;

  static override documentName = "AmbientLight";

  static override defineSchema(): Schema {
    return {
      ...placed(),
      x: integer(0),
      y: integer(0),
      elevation: number(0),
      rotation: number(0),
      walls: toggle(true),
      vision: toggle(),
      hidden: toggle(),
      config: lightField(),
    };
  }
}

export class NoteDocument extends ClientDocument {
  declare entryId: string | null;
  declare pageId: string | null;
  declare x: number;
  declare y: number;
  declare text: string;
  declare iconSize: number;
  declare texture: { src: string };

  static override documentName = "Note";

  static override defineSchema(): Schema {
    return {
      ...placed(),
      entryId: reference(),
      pageId: reference(),
      x: integer(0),
      y: integer(0),
      elevation: number(0),
      sort: integer(0),
      text: text(),
      iconSize: integer(40, { min: 32 }),
      texture: new SchemaField({ src: image("icons/svg/book.svg"), ...inert("tint", "anchorX", "anchorY", "fit") }),
      global: toggle(),
      ...inert("fontFamily", "fontSize", "textAnchor", "textColor"),
    };
  }
}

/** A floor of a scene, in V14 only. */
export class Level extends ClientDocument {
  declare readonly parent: Scene | null;
  declare elevation: { bottom: number; top: number; base: number };
  declare background: { src: string | null };

  static override documentName = "Level";

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      name: requiredName(),
      elevation: elevationField(0, 20),
      background: new SchemaField({ src: image(), ...inert("color", "tint", "alphaThreshold") }),
      sort: integer(0),
      flags: new ObjectField(),
      ...inert("foreground", "fog", "textures", "visibility"),
    };
  }

  override prepareBaseData(): void {
    const { elevation } = this;
    openBounds(elevation);
    elevation.base = Number.isFinite(elevation.bottom) ? elevation.bottom : Math.min(elevation.top, 0);
  }
}
