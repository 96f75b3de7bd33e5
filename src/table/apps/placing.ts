// Where our windows stand. Foundry centres a new one, and leaves one that grows where it was.
import type { Point } from "../engine/geometry/grid.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

/** The width of a sheet beside a fight, and the least of the map that is worth panning to. */
const DOCKED_WIDTH = 680;
const LEAST_STRIP = 150;
/** In the scene's pixels. */
const PAN_TOLERANCE = 10;

function keepOnScreen(app: Application, element: HTMLElement): void {
  const observer = new ResizeObserver(() => {
    if (app.rendered && element.getBoundingClientRect().bottom > window.innerHeight) app.setPosition();
  });
  observer.observe(element);
  app.addEventListener("close", () => observer.disconnect(), { once: true });
}

const middleOf = ({ left, top, width, height }: DOMRect): Point =>
  canvas.canvasCoordinatesFromClient({ x: left + width / 2, y: top + height / 2 });

/** Where the view was before the last sheet moved it, and where to. */
let panned: { sheet: Application; scene: unknown; from: Point; to: Point } | undefined;

/** Closing the sheet brings the view back, unless the user has moved it since. */
function panWhileOpen(sheet: Application, board: DOMRect, to: Point): void {
  const home = () => {
    if (!panned || panned.scene !== canvas.scene) return undefined;
    const { x, y } = middleOf(board);
    return Math.hypot(x - panned.to.x, y - panned.to.y) < PAN_TOLERANCE ? panned.from : undefined;
  };
  panned = { sheet, scene: canvas.scene, from: home() ?? middleOf(board), to };
  void canvas.animatePan({ ...to });
  const panBack = () => {
    const from = panned?.sheet === sheet && home();
    if (from) void canvas.animatePan({ ...from });
  };
  sheet.addEventListener("close", panBack, { once: true });
}

/** A sheet that would hide its own token in a fight goes to the edge, and the view brings the token out beside it. */
function clearTheFight(sheet: Application, actor: Actor.Implementation): void {
  const token = canvas.ready ? canvas.tokens?.placeables.find((one) => one.actor === actor && one.inCombat) : null;
  const board = document.getElementById("board")?.getBoundingClientRect();
  if (!token?.isVisible || !board?.width) return;
  const isCovered = () => {
    const { x, y } = canvas.clientCoordinatesFromCanvas(token.center);
    const { left, right, top, bottom } = sheet.element.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  };
  if (!isCovered()) return;
  sheet.setPosition({ left: 0, width: Math.min(DOCKED_WIDTH, sheet.element.offsetWidth) });
  const from = sheet.element.getBoundingClientRect().right;
  const to = document.getElementById("sidebar")?.getBoundingClientRect().left ?? board.right;
  if (!isCovered() || to - from < LEAST_STRIP) return;
  const middle = middleOf(board);
  const strip = canvas.canvasCoordinatesFromClient({ x: (from + to) / 2, y: board.top });
  panWhileOpen(sheet, board, { x: token.center.x + middle.x - strip.x, y: middle.y });
}

export function placeWindow(app: Application, element: HTMLElement): void {
  if (!element.isConnected) return;
  keepOnScreen(app, element);
  if (app instanceof foundry.applications.sheets.ActorSheetV2) clearTheFight(app, app.actor);
}
