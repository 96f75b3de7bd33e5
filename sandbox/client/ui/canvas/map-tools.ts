import { button, h } from "../dom.ts";
import { game, Hooks, isV14 } from "../host.ts";
import { createSelectInput } from "../templates/inputs.ts";
import { canvas } from "./canvas.ts";
import type { Point } from "./token.ts";

export const isDrawingRegions = () => canvas.board.classList.contains("drawing-regions");

/** Makes a region of the spaces that a drag took in, and opens it. */
export async function drawRegion(from: Point, to: Point) {
  const step = canvas.grid?.isSquare ? canvas.gridSize : 1;
  const [[x, width], [y, height]] = (["x", "y"] as const).map((axis) => {
    const start = Math.floor(Math.min(from[axis], to[axis]) / step) * step;
    return [start, Math.max(step, Math.ceil(Math.max(from[axis], to[axis]) / step) * step - start)];
  }) as [number[], number[]];
  const shapes = [{ type: "rectangle", x, y, width, height }];
  const region = { name: "Region", shapes, ...(isV14() && { levels: [canvas.level?.id] }) };
  await canvas.scene?.createEmbeddedDocuments("Region", [region], { renderSheet: true });
}

/** The GM's switch for drawing regions, and the choice of floor where a scene has several. */
export function mapTools() {
  const tools = h("div", { id: "map-tools" });
  const hint = "Drag to draw a region, or click one to configure it";
  const regions = button("Regions", "fa-draw-polygon", { "aria-pressed": "false", "data-tooltip-text": hint });
  regions.addEventListener("click", () => {
    regions.setAttribute("aria-pressed", String(canvas.board.classList.toggle("drawing-regions")));
  });
  const redraw = () => {
    const options = canvas.scene?.levels?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
    const floors = createSelectInput({ options, value: canvas.scene?._viewedLevel?.id, aria: { label: "Level" } });
    floors.addEventListener("change", () => void canvas.scene?.view({ level: (floors as HTMLSelectElement).value }));
    tools.replaceChildren(...(game.user.isGM ? [regions] : []), ...(options.length > 1 ? [floors] : []));
  };
  for (const hook of ["canvasReady", "createLevel", "updateLevel", "deleteLevel"]) Hooks.on(hook, redraw);
  return tools;
}
