// Draws shapes over the map, in the element that Foundry keeps aligned with the canvas. No rule depends on it.
import type { Point } from "../engine/geometry/grid.ts";
import { SYSTEM } from "../system.ts";

/** These kinds are open lines, and the rest are closed shapes. */
const LINES = ["path", "blow", "help"] as const;

export interface MapFigure {
  /** It chooses the figure's look. */
  kind: "area" | "refused" | "range" | "aura" | "caught" | "friend" | "stop" | (typeof LINES)[number];
  points: readonly Point[];
  label?: string;
}

/** Colour, how far it is filled, and the dashes that tell the kinds apart without colour. */
const LOOKS: Record<MapFigure["kind"], [colour: string, fill: number, dashes?: string]> = {
  area: ["#ff6b4a", 0.25],
  refused: ["#bbbbbb", 0.15, "4 10"],
  range: ["#ffffff", 0, "16 12"],
  aura: ["#9fc7ff", 0.06, "4 10"],
  caught: ["#ff3b30", 0.15],
  friend: ["#ffd23f", 0.25, "12 8"],
  stop: ["#ffd23f", 0.3],
  path: ["#ffd23f", 0, "10 8"],
  blow: ["#ff3b30", 0],
  help: ["#5fd67a", 0, "3 5"],
};

const layers = new Map<string, SVGElement>();

function make(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

function draw({ kind, points, label }: MapFigure, size: number): SVGElement[] {
  const [stroke, opacity, dashes = "none"] = LOOKS[kind];
  const isLine = LINES.some((one) => one === kind);
  const polygon = make(isLine ? "polyline" : "polygon", {
    "data-kind": kind,
    points: points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(" "),
    stroke,
    fill: stroke,
    "fill-opacity": opacity,
    "stroke-width": size / (isLine ? 14 : 25),
    "stroke-dasharray": dashes,
  });
  if (!label) return [polygon];
  const xs = points.map(({ x }) => x);
  const text = make("text", {
    x: (Math.min(...xs) + Math.max(...xs)) / 2,
    y: Math.min(...points.map(({ y }) => y)) + (kind === "stop" ? size / 3 : -size / 12),
    style: `font: bold ${size / 3}px sans-serif; text-anchor: middle; paint-order: stroke; stroke: #000; stroke-width: ${size / 16}px`,
    fill: stroke,
  });
  text.textContent = label;
  return [polygon, text];
}

/** Replaces what a layer shows. With no figures it goes. */
export function showFigures(name: string, figures: readonly MapFigure[] = []): void {
  layers.get(name)?.remove();
  layers.delete(name);
  const size = canvas.ready && canvas.scene?.grid.size;
  if (!size || figures.length === 0) return;
  const style = "position: absolute; left: 0; top: 0; width: 1px; height: 1px; overflow: visible; pointer-events: none";
  const layer = make("svg", { style, "aria-hidden": "true", [`data-${SYSTEM}`]: name });
  layer.append(...figures.flatMap((figure) => draw(figure, size)));
  layers.set(name, layer);
  document.getElementById("hud")?.prepend(layer);
}

// Rendering the container empties it.
Hooks.on("renderHeadsUpDisplayContainer", () => document.getElementById("hud")?.prepend(...layers.values()));
Hooks.on("canvasReady", () => {
  for (const name of layers.keys()) showFigures(name);
});
