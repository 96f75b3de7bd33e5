// A plan as figures over the map, which only this client draws.
import type { Body, Point } from "../../../table/engine/geometry/grid.ts";
import { type MapFigure, showFigures } from "../../../table/map/overlay.ts";
import type { PlannedTurn } from "./preview.ts";

function arrow(from: Body, to: Body, size: number): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [x, y] = [((to.x - from.x) / length) * size, ((to.y - from.y) / length) * size];
  const tail = { x: from.x + x * 0.25, y: from.y + y * 0.25 };
  const tip = { x: to.x - x * 0.3 * to.width, y: to.y - y * 0.3 * to.width };
  const barb = (side: number) => ({ x: tip.x - x * 0.16 + side * y * 0.11, y: tip.y - y * 0.16 - side * x * 0.11 });
  return [tail, tip, barb(1), tip, barb(-1)];
}

const ring = ({ x, y }: Point, radius: number): Point[] =>
  Array.from({ length: 24 }, (_, at) => ({
    x: x + radius * Math.cos((at * Math.PI) / 12),
    y: y + radius * Math.sin((at * Math.PI) / 12),
  }));

function figuresOf({ acts }: PlannedTurn, label: string, size: number): MapFigure[] {
  const figures = acts.flatMap((act): MapFigure[] => {
    if ("steps" in act) return [{ kind: "path", points: act.steps }];
    const { from, outline, targets } = act;
    const kind = act.kind === "aid" ? "help" : "blow";
    const arrows = targets.flatMap(({ body }): MapFigure[] =>
      from && body ? [{ kind, points: arrow(from, body, size) }] : [],
    );
    return outline ? [{ kind: "area", points: outline }, ...arrows.slice(0, 1)] : arrows;
  });
  const end = acts.flatMap((act) => ("steps" in act ? act.steps.slice(-1) : [])).at(-1);
  const [stays] = acts.flatMap((act) => ("steps" in act ? [] : (act.from ?? [])));
  // One who stays has its number on a corner of its token.
  const mark = end ?? (stays && { x: stays.x + (stays.width * size) / 2, y: stays.y - (stays.height * size) / 2 });
  return mark ? [...figures, { kind: "stop", points: ring(mark, size / 4), label }] : figures;
}

export const erasePlan = (): void => showFigures("plan");

/** `plans` are in the order of the window's lines, whose numbers they take. */
export function drawPlan(
  scene: Scene.Implementation | null | undefined,
  plans: readonly (PlannedTurn | undefined)[],
): void {
  const size = scene && scene === canvas.scene && scene.grid.size;
  showFigures(
    "plan",
    size ? plans.flatMap((plan, place) => (plan ? figuresOf(plan, String(place + 1), size) : [])) : [],
  );
}
