// Draws what a scene holds beside its tokens: hexes, darkness, lights, regions, walls, doors and notes.
import { type Attributes, h, iconButton, px } from "../dom.ts";
import { type ClientDocument, CONST, type documents, game, isOnLevel, type Light, type Shape, ui } from "../host.ts";
import { openDocument } from "../sheets/registry.ts";
import type { Point } from "./token.ts";

const { DOOR } = CONST.WALL_DOOR_TYPES;
const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
const { GAMEMASTER, ALWAYS } = CONST.REGION_VISIBILITY;
const DOORS = [
  ["Closed door", "fa-door-closed"],
  ["Open door", "fa-door-open"],
  ["Locked door", "fa-lock"],
] as const;

function svg(tag: string, attributes: Attributes, ...children: Node[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

const at = ({ x, y }: Point) => `left: ${px(x)}; top: ${px(y)};`;

/** A plain disc, which walls do not stop. */
export function glow({ dim, bright, color }: Light, centre: Point, scene: documents.Scene) {
  const radius = Math.max(dim, bright);
  if (!radius) return null;
  const size = px(2 * radius * scene.dimensions.distancePixels);
  const style = `${at(centre)} width: ${size}; --bright: ${(100 * bright) / radius}%; --tint: ${color ?? "#ffe9b8"}`;
  return h("span", { class: "glow", style, "data-dim": dim, "data-bright": bright });
}

function hexes({ grid, dimensions }: documents.Scene) {
  const { sceneX: x, sceneY: y, sceneWidth, sceneHeight } = dimensions;
  const [first, last] = [grid.getOffset({ x, y }), grid.getOffset({ x: x + sceneWidth, y: y + sceneHeight })];
  let d = "";
  for (let i = first.i; i <= last.i; i++)
    for (let j = first.j; j <= last.j; j++)
      d += `M${grid
        .getVertices({ i, j })
        .map((corner) => `${Math.round(corner.x)} ${Math.round(corner.y)}`)
        .join(" ")}Z`;
  return svg("path", { class: "hexes", d });
}

function outline(shape: Shape) {
  const classes = { class: shape.hole ? "hole" : "" };
  if (shape.type === "circle") return svg("circle", { ...classes, cx: shape.x, cy: shape.y, r: shape.radius });
  if (shape.type === "polygon") return svg("polygon", { ...classes, points: shape.points.join(" ") });
  return svg("rect", { ...classes, x: shape.x, y: shape.y, width: shape.width, height: shape.height });
}

function region({ id, name, color, shapes, visibility }: documents.RegionDocument) {
  const shown = visibility === ALWAYS || (visibility === GAMEMASTER && game.user.isGM);
  const attributes = { class: shown ? "region" : "region on-layer", color, "data-region-id": id, "data-name": name };
  return shown || game.user.isGM ? svg("g", attributes, ...shapes.map(outline)) : [];
}

const isKnownDoor = ({ door }: documents.WallDocument) => door === DOOR || (door > DOOR && game.user.isGM);

function wallLine(wall: documents.WallDocument) {
  const [x1, y1, x2, y2] = wall.c;
  const kind = wall.door && wall.ds === OPEN ? "open" : isKnownDoor(wall) ? "door" : "";
  return svg("line", { class: `wall ${kind}`, x1, y1, x2, y2 });
}

/** A click opens or closes a door, and a GM's right click locks or unlocks it. */
function doorControl(wall: documents.WallDocument) {
  const { c, ds, id } = wall;
  const [label, glyph] = DOORS[ds === LOCKED && !game.user.isGM ? CLOSED : ds] ?? DOORS[CLOSED];
  const style = at({ x: (c[0] + c[2]) / 2, y: (c[1] + c[3]) / 2 });
  const control = iconButton(label, glyph, { style, "data-wall-id": id }, "map-control");
  control.addEventListener("click", () => {
    if (ds === LOCKED) ui.notifications.info("The door is locked.");
    else void wall.update({ ds: ds === OPEN ? CLOSED : OPEN });
  });
  control.addEventListener("contextmenu", () => {
    if (game.user.isGM && ds !== OPEN) void wall.update({ ds: ds === LOCKED ? CLOSED : LOCKED });
  });
  return control;
}

function pin(note: documents.NoteDocument) {
  const entry = game.journal.get(note.entryId);
  const linked = entry?.pages.get(note.pageId) ?? entry;
  if (linked && !linked.testUserPermission(game.user, "LIMITED")) return null;
  const label = note.text || (linked?.name ?? "Note");
  const attributes = { style: at(note), "data-note-id": note.id, "aria-label": label, "data-tooltip-text": label };
  const art = h("img", { src: note.texture.src, alt: "" });
  const control = h("button", { type: "button", class: "map-control", ...attributes }, art);
  control.addEventListener("click", () => void openDocument(linked));
  return control;
}

export function drawMap(scene: documents.Scene, level: string | undefined): Element[] {
  const here = <T extends ClientDocument>(all: { contents: T[] }) =>
    all.contents.filter((one) => isOnLevel(one, level));
  const { sceneX: x, sceneY: y, sceneWidth, sceneHeight } = scene.dimensions;
  const cover = `${at({ x, y })} width: ${px(sceneWidth)}; height: ${px(sceneHeight)};`;
  const walls = here(scene.walls);
  const lines = [scene.grid.isHexagonal ? hexes(scene) : [], here(scene.regions).flatMap(region), walls.map(wallLine)];
  return [
    h("div", { class: "darkness", style: `${cover} opacity: ${0.75 * scene.environment.darknessLevel}` }),
    ...here(scene.lights).map((light) => (light.hidden ? null : glow(light.config, light, scene))),
    svg("svg", { "aria-hidden": "true" }, ...lines.flat()),
    ...walls.filter(isKnownDoor).map(doorControl),
    ...here(scene.notes).map(pin),
  ].filter((element) => element !== null);
}
