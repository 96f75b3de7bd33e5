import { cssColor, h, px } from "../dom.ts";
import { routeOf } from "../host.ts";
import { canvas } from "./canvas.ts";
import type { Point, Token } from "./token.ts";

interface Waypoint extends Point {
  cost: number;
  measurement: { cost: number; distance: number; spaces: number };
}

const DEFAULT_COLOR = 0xff9829;

/** Measures a drag, adding what the token has already moved in combat. A system overrides the two styles and the label. */
export class TokenRuler {
  readonly token: Token;
  readonly #element = h("div", { class: "ruler" });

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: Waypoint) {
    return { width: 4, color: DEFAULT_COLOR, alpha: 1 };
  }

  _getGridHighlightStyle(_waypoint: Waypoint, _offset: { i: number; j: number }) {
    return { color: DEFAULT_COLOR, alpha: 0.5 };
  }

  _getWaypointLabelContext({ cost, measurement }: Waypoint, _state: object) {
    const figure = (value: number) => String(Math.round(value * 100) / 100);
    const delta = cost === measurement.cost ? undefined : `+${figure(cost)}`;
    return { cost: { total: figure(measurement.cost), units: canvas.grid?.units ?? "", delta } };
  }

  show(goal: Point) {
    const { token } = this;
    const { grid } = canvas;
    if (!grid) return;
    const { path } = routeOf(token.document, { waypoints: [goal] });
    const to = path.at(-1) ?? goal;
    const { cost, distance, spaces } = token.measureMovementPath(path);
    const spent = token.document.movementHistory.reduce((sum, step) => sum + step.cost, 0);
    const measurement = { cost: spent + cost, distance: spent + distance, spaces: spent / grid.distance + spaces };
    // As in Foundry, the ruler's path begins with what has been recorded, or else with where the token stands.
    const [origin = to, ...ahead] = path;
    const { movementHistory: history } = token.document;
    const earlier = [
      ...(history.length ? history.map((point) => ({ ...point, stage: "passed" })) : [{ ...origin, stage: "planned" }]),
      ...ahead.slice(0, -1).map((point) => ({ ...point, stage: "planned" })),
    ];
    const waypoint = {
      ...to,
      previous: earlier.reduce<object | null>((previous, point) => ({ ...point, previous }), null),
      next: null,
      cost,
      measurement,
      action: "walk",
      actionConfig: { teleport: false },
      stage: "planned",
    };
    const space = this._getGridHighlightStyle(
      waypoint,
      grid.getOffset({ x: to.x + grid.sizeX / 2, y: to.y + grid.sizeY / 2 }),
    );
    const [dx, dy] = [to.x - token.x, to.y - token.y];
    const { total, units, delta } = this._getWaypointLabelContext(waypoint, {}).cost;
    const box = (classes: string, styles: Partial<CSSStyleDeclaration>, words?: string) => {
      const element = h("div", { class: classes }, words);
      Object.assign(element.style, styles);
      return element;
    };
    this.#element.style.setProperty("--color", cssColor(this._getSegmentStyle(waypoint).color));
    this.#element.replaceChildren(
      box("ruler-space", {
        left: px(to.x),
        top: px(to.y),
        width: px(token.w),
        height: px(token.h),
        background: cssColor(space.color),
      }),
      box("ruler-line", {
        left: px(token.center.x),
        top: px(token.center.y),
        width: px(Math.hypot(dx, dy)),
        rotate: `${Math.atan2(dy, dx)}rad`,
      }),
      box(
        "ruler-label",
        { left: px(to.x + token.w / 2), top: px(to.y) },
        delta ? `${total} ${units} (${delta})` : `${total} ${units}`,
      ),
    );
    canvas.stage.append(this.#element);
  }

  clear() {
    this.#element.remove();
  }
}
