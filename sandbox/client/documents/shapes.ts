// The shapes of a region that both generations store alike, and plane geometry.
import type { Data } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import type { CleanOptions } from "../data/field.ts";
import { ArrayField, NumberField, ObjectField, SchemaField } from "../data/fields.ts";
import type { Point } from "./grid.ts";
import { number, text, toggle } from "./schema.ts";

export type Shape = { hole: boolean } & (
  | (Point & { type: "circle"; radius: number })
  | (Point & { type: "rectangle"; width: number; height: number })
  | { type: "polygon"; points: number[] }
);

const turn = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Segments that touch intersect. Those on one line do not. */
export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const [first, second] = [turn(a, b, c), turn(a, b, d)];
  return (first !== 0 || second !== 0) && first * second <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

function edgesOf(points: number[]): [Point, Point][] {
  const corner = (at: number) => ({ x: points[at % points.length] ?? 0, y: points[(at + 1) % points.length] ?? 0 });
  return Array.from({ length: points.length / 2 }, (_, index) => [corner(2 * index), corner(2 * index + 2)]);
}

export function contains(shape: Shape, { x, y }: Point): boolean {
  if (shape.type === "circle") return Math.hypot(x - shape.x, y - shape.y) < shape.radius;
  if (shape.type === "rectangle")
    return x > shape.x && x < shape.x + shape.width && y > shape.y && y < shape.y + shape.height;
  const crossed = edgesOf(shape.points).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

function isSimple(points: number[]): boolean {
  const edges = edgesOf(points);
  const crossesLater = ([a, b]: [Point, Point], index: number) =>
    edges.slice(index + 2, index ? undefined : -1).some(([c, d]) => lineSegmentIntersects(a, b, c, d));
  return points.length % 2 === 0 && !edges.some(crossesLater);
}

const given = (options: Data = {}) => new NumberField({ required: true, nullable: false, ...options });
const length = () => given({ positive: true });
const shape = (fields: Schema) => new SchemaField({ type: text(), hole: toggle(), ...fields });

export class ShapeField extends ObjectField {
  readonly #types: Record<string, SchemaField> = {
    circle: shape({ x: given(), y: given(), radius: length() }),
    rectangle: shape({
      x: given(),
      y: given(),
      width: length(),
      height: length(),
      rotation: number(0, { choices: [0] }),
    }),
    polygon: shape({
      points: new ArrayField(given(), { min: 6, validate: isSimple, validationError: "must not cross itself" }),
    }),
  };

  override _cleanType(data: Data, options: CleanOptions): Data {
    return (this.#types[String(data.type)]?.clean(data, options) ?? data) as Data;
  }

  override _validateType(data: Data): void {
    const schema = this.#types[String(data.type)];
    if (!schema) throw new Error(`The sandbox has no region shape "${String(data.type)}".`);
    const failure = schema.validate(data);
    if (failure) throw failure.asError();
  }
}
