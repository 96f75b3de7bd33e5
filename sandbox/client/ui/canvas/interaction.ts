import { closest, h, trackPointer } from "../dom.ts";
import { documents, fromUuid, game, Hooks, isV14, Semaphore, ui } from "../host.ts";
import { openDocument } from "../sheets/registry.ts";
import { DragDrop, getDragEventData } from "../ux/drag-drop.ts";
import { canvas } from "./canvas.ts";
import { drawRegion, isDrawingRegions } from "./map-tools.ts";
import { placeToken } from "./token-view.ts";
import type { Point, Token } from "./token.ts";

const DRAG_THRESHOLD = 5;
const DOUBLE_CLICK_MS = 400;
const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const moves = new Semaphore(1);
let hovered: Token | undefined;
let lastRightClick: { token?: Token; time: number } = { time: 0 };

const tokenAt = (event: Event) => canvas.tokens.get(closest(event, ".token")?.dataset.tokenId);
const pointAt = (event: MouseEvent) => canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
const isDrag = (start: MouseEvent, event: MouseEvent) =>
  Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_THRESHOLD;
const shifted = (token: Token, by: Point) => canvas.snap({ x: token.x + by.x, y: token.y + by.y }, token.document);

function toggleTarget(token: Token, { shiftKey }: MouseEvent | KeyboardEvent) {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

function select(token: Token, { shiftKey }: MouseEvent | KeyboardEvent) {
  if (shiftKey && token.controlled) token.release();
  else token.control({ releaseOthers: !shiftKey });
}

async function showHud(token: Token) {
  if (token.control({ releaseOthers: !token.controlled })) await canvas.tokens.hud.bind(token);
}

function openSheet(token: Token | undefined) {
  if (token?.actor?.testUserPermission(game.user, "LIMITED")) void openDocument(token.actor);
}

/** Each move waits for the last, so that quick key presses add up. */
function moveControlled(by: Point, method: string) {
  const { controlled } = canvas.tokens;
  return moves.add(async () => {
    const updates = controlled.map((token) => ({ _id: token.id, ...shifted(token, by) }));
    const movement = Object.fromEntries(controlled.map(({ id }) => [id, { method }]));
    await canvas.scene?.updateEmbeddedDocuments("Token", updates, { movement });
  });
}

function pressToken(token: Token, start: PointerEvent) {
  const origin = pointAt(start);
  const wasControlled = token.controlled;
  let offset: Point | undefined;
  if (!wasControlled) select(token, start);
  const drag = (event: PointerEvent) => {
    if (!token.controlled || !(offset ?? isDrag(start, event))) return;
    const { x, y } = pointAt(event);
    offset = { x: x - origin.x, y: y - origin.y };
    for (const moving of canvas.tokens.controlled) placeToken(moving.element, moving.x + offset.x, moving.y + offset.y);
    token.ruler.show(shifted(token, offset));
  };
  trackPointer(drag, () => {
    const moved = canvas.tokens.controlled;
    token.ruler.clear();
    if (offset) void moveControlled(offset, "dragging").finally(() => moved.map((each) => each.refresh()));
    else if (wasControlled) select(token, start);
  });
}

/** A drag across the ground selects the tokens whose middles it takes in, or draws a region. */
function pressGround(start: PointerEvent) {
  if (!start.shiftKey) canvas.tokens.releaseAll();
  const from = pointAt(start);
  const box = h("div", { class: "marquee" });
  const between = (value: number, a: number, b: number) => (value - a) * (value - b) <= 0;
  const stretch = (event: PointerEvent) => {
    const to = pointAt(event);
    placeToken(canvas.stage.appendChild(box), Math.min(from.x, to.x), Math.min(from.y, to.y));
    Object.assign(box.style, { width: `${Math.abs(to.x - from.x)}px`, height: `${Math.abs(to.y - from.y)}px` });
  };
  trackPointer(stretch, (event) => {
    box.remove();
    const to = pointAt(event);
    if (isDrawingRegions()) {
      const clicked = canvas.scene?.regions.get(closest(start, ".region")?.dataset.regionId);
      void (isDrag(start, event) ? drawRegion(from, to) : openDocument(clicked));
      return;
    }
    for (const token of isDrag(start, event) ? canvas.tokens.placeables : []) {
      const { x, y } = token.center;
      if (between(x, from.x, to.x) && between(y, from.y, to.y)) token.control({ releaseOthers: false });
    }
  });
}

function pressRight(token: Token | undefined, start: PointerEvent) {
  let last = start;
  const pan = (event: PointerEvent) => {
    if (last === start && !isDrag(start, event)) return;
    canvas.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
  trackPointer(pan, () => {
    if (last !== start) return;
    const twice = lastRightClick.token === token && start.timeStamp - lastRightClick.time < DOUBLE_CLICK_MS;
    lastRightClick = { token: twice ? undefined : token, time: start.timeStamp };
    if (token && twice) toggleTarget(token, start);
    else if (token && canvas.tokens.hud.object !== token) void showHud(token);
    else void canvas.tokens.hud.close();
  });
}

/** A token needs a world actor, so one from a compendium is imported first: afresh each time, the harsher reading. */
async function onDrop(event: DragEvent) {
  const data = { ...getDragEventData(event), ...pointAt(event) };
  const { scene } = canvas;
  if (!scene || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor" || !data.uuid) return;
  if (!game.user.can("TOKEN_CREATE")) {
    ui.notifications.warn("You do not have permission to create new Tokens.");
    return;
  }
  const dropped = await fromUuid(data.uuid);
  const actor = dropped?.pack
    ? await game.actors.documentClass.create(game.actors.fromCompendium(dropped), { fromCompendium: true })
    : dropped;
  if (!(actor instanceof documents.Actor)) return;
  const token = await actor.getTokenDocument({ hidden: event.altKey }, { parent: scene });
  const { width, height } = token.getSize();
  const floor = isV14() && { level: canvas.level?.id, elevation: canvas.level?.elevation.base };
  const place = { ...canvas.snap({ x: data.x - width / 2, y: data.y - height / 2 }, token), ...floor };
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...place }]);
}

/** Answers a key that is meant for the canvas, and says whether it was. */
export function onCanvasKey(event: KeyboardEvent): boolean {
  const focused = tokenAt(event);
  const aimed = hovered ?? focused;
  const step = STEPS[event.key];
  const selection = closest(event, ".application, #sidebar") ? [] : canvas.tokens.controlled.map((token) => token.id);
  if (event.code === "KeyT" && aimed) toggleTarget(aimed, event);
  else if (event.code === "KeyH" && aimed)
    void showHud(aimed).then(() => canvas.board.nextElementSibling?.querySelector("button")?.focus());
  else if (event.key === "Enter" && focused) openSheet(focused);
  else if (event.key === " " && focused) select(focused, event);
  else if (step && selection.length)
    void moveControlled({ x: step.x * canvas.gridSize, y: step.y * canvas.gridSize }, "keyboard");
  else if (event.key === "Delete" && selection.length && game.user.can("TOKEN_DELETE"))
    void canvas.scene?.deleteEmbeddedDocuments("Token", selection);
  else return false;
  return true;
}

export function activateBoard() {
  const { board } = canvas;
  board.addEventListener("pointerdown", (event) => {
    if (closest(event, ".map-control")) return;
    const token = tokenAt(event);
    if (event.button === 2) pressRight(token, event);
    if (event.button !== 0) return;
    void canvas.tokens.hud.close();
    if (token) pressToken(token, event);
    else pressGround(event);
  });
  board.addEventListener("click", (event) => {
    // A click with no pointer behind it comes from assistive technology or a script.
    const token = tokenAt(event);
    if (token && event.detail === 0) select(token, event);
  });
  board.addEventListener("dblclick", (event) => {
    openSheet(tokenAt(event));
  });
  board.addEventListener("pointermove", (event) => {
    canvas.mousePosition = pointAt(event);
    hovered = tokenAt(event);
  });
  // Asked now, since a token that was clicked also shows its focus once any key is pressed.
  board.addEventListener("focusin", (event) => {
    if (closest(event, ".token:focus-visible")) hovered = undefined;
  });
  board.addEventListener("pointerleave", () => (hovered = undefined));
  board.addEventListener(
    "wheel",
    (event) => {
      canvas.zoomAt(pointAt(event), event.deltaY < 0 ? 1.1 : 1 / 1.1);
    },
    { passive: true },
  );
  window.addEventListener("resize", canvas.fit.bind(canvas));
  new DragDrop({ callbacks: { drop: onDrop } }).bind(board);
}
