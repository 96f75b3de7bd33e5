// Aims an area with the pointer or the arrow keys, and draws it with those whom it would catch.
import { aim, type Area } from "../engine/geometry/areas.ts";
import type { Body, Point } from "../engine/geometry/grid.ts";
import { outlineOf } from "../engine/geometry/outline.ts";
import { openField } from "../engine/geometry/scene-map.ts";
import { localize } from "../i18n.ts";
import { bodyOf, gridOf } from "../map/bodies.ts";
import { type MapFigure, showFigures } from "../map/overlay.ts";
import { uuidOf } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { isUnseen } from "./draft.ts";
import type { Aim, OddsRow } from "./form.ts";

const AIMING = `${SYSTEM}-aiming`;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function boxOf({ x, y, width, height }: Body, size: number): Point[] {
  const [across, down] = [(width * size) / 2, (height * size) / 2];
  return [
    { x: x - across, y: y - down },
    { x: x + across, y: y - down },
    { x: x + across, y: y + down },
    { x: x - across, y: y + down },
  ];
}

/** A row of odds, short enough to fit a token. */
const briefly = (row?: OddsRow): string[] | undefined =>
  row?.figures.flatMap(({ slots = {} }) => {
    const figure = ["chance", "mean"].find((slot) => slot in slots);
    return figure ? localize(`IRONTITHE.Odds.Brief.${figure}`, slots) : [];
  });

/** Draws the range, and with a point the area there, with the odds against those caught. With no aim it clears them. */
export function showAim(aimed?: Aim, point?: Point, odds: readonly OddsRow[] = []): void {
  if (!aimed) {
    showFigures("aim");
    return;
  }
  const { map, user, range } = aimed;
  const reach: Area = { shape: "circle", origin: bodyOf(user), feet: range };
  const figures: MapFigure[] = range > 0 ? [{ kind: "range", points: outlineOf(openField(map.grid), reach) }] : [];
  if (point) {
    const { area, caught, fault } = aimed.at(point);
    const seen = caught.flatMap(({ token, ...rest }) =>
      token?.object?.isVisible && !isUnseen({ ...rest, token }) ? { token, ...rest } : [],
    );
    figures.push(
      { kind: fault ? "refused" : "area", points: outlineOf(map, area), label: fault && localize(fault) },
      ...seen.map(({ actor, token, endangered }): MapFigure => {
        const points = boxOf(bodyOf(token), map.grid.size);
        const notes = briefly(odds.find(({ who }) => who === uuidOf(actor)));
        return endangered
          ? { kind: "friend", points, notes, label: localize("IRONTITHE.Map.Friend") }
          : { kind: "caught", points, notes };
      }),
    );
  }
  showFigures("aim", figures);
}

interface Pointing {
  /** The pointer has reached another centre or corner of a space. */
  moved(point: Point): void;
  /** With no point, the user has backed out. */
  done(point?: Point): void;
}

/** Follows the pointer and the arrow keys until the signal aborts. Meanwhile other windows are out of the way. */
export function startAiming(
  user: TokenDocument.Implementation,
  signal: AbortSignal,
  pointing: Pointing,
  from?: Point,
): void {
  if (!user.parent) return;
  const [field, body] = [openField(gridOf(user.parent)), bodyOf(user)];
  let last = from;
  const moveTo = (pointer: Point) => {
    const { origin } = aim(field, { shape: "circle", feet: 0 }, body, { ...body, x: pointer.x, y: pointer.y });
    const point = { x: Math.round(origin.x), y: Math.round(origin.y) };
    if (point.x !== last?.x || point.y !== last.y) pointing.moved((last = point));
  };
  const follow = ({ target, clientX: x, clientY: y }: PointerEvent) => {
    const isOnMap = target instanceof Element && target.closest("#board") !== null;
    if (isOnMap) moveTo(canvas.canvasCoordinatesFromClient({ x, y }));
    return isOnMap;
  };
  const click = (event: PointerEvent) => {
    if (event.button !== 0 || !follow(event)) return;
    // The click must not also select or release a token, nor take the focus from the dialog.
    event.stopPropagation();
    event.preventDefault();
    pointing.done(last);
  };
  const press = (event: KeyboardEvent) => {
    const { key, target } = event;
    const isTyping = target instanceof Element && target.closest("input, select, textarea, [contenteditable]") !== null;
    const arrow = isTyping ? undefined : ARROWS[key];
    const { x, y } = last ?? body;
    if (arrow) moveTo({ x: x + arrow[0] * field.grid.size, y: y + arrow[1] * field.grid.size });
    else if (key === "Enter" && last && !isTyping) pointing.done(last);
    else if (key === "Escape") pointing.done();
    else return;
    // Foundry would move the selected token, or close a window.
    event.stopPropagation();
    event.preventDefault();
  };
  window.addEventListener("pointermove", follow, { capture: true, signal });
  window.addEventListener("pointerdown", click, { capture: true, signal });
  window.addEventListener("keydown", press, { capture: true, signal });
  document.body.classList.add(AIMING);
  signal.addEventListener("abort", () => document.body.classList.remove(AIMING));
}
