// Draws shapes over the map, in the element that Foundry keeps aligned with the canvas. No rule depends on it.
import type { Point } from "../engine/geometry/grid.ts";
import { SYSTEM } from "../system.ts";

/** These kinds are open lines, and the rest are closed shapes. */
const LINES = ["path", "blow", "help"] as const;

export interface MapFigure {
  /** It chooses the figure's look. */
  kind: "area" | "refused" | "range" | "aura" | "zone" | "caught" | "friend" | "stop" | (typeof LINES)[number];
  points: readonly Point[];
  label?: string;
  /** Short lines, written inside it at its foot. */
  notes?: readonly string[];
}

/** Colour, how far it is filled, and the dashes that tell the kinds apart without colour. */
const LOOKS: Record<MapFigure["kind"], [colour: string, fill: number, dashes?: string]> = {
  area: ["#ff6b4a", 0.25],
  refused: ["#bbbbbb", 0.15, "4 10"],
  range: ["#ffffff", 0, "16 12"],
  aura: ["#9fc7ff", 0.06, "4 10"],
  zone: ["#d3b8ff", 0],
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

function draw({ kind, points, label, notes = [] }: MapFigure, size: number): SVGElement[] {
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
  if (!label && notes.length === 0) return [polygon];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const write = (words: string, y: number, fill: string) => {
    const style = `font: bold ${size / 3}px sans-serif; text-anchor: middle; paint-order: stroke; stroke: #000; stroke-width: ${size / 12}px; stroke-linejoin: round`;
    const text = make("text", { x: (Math.min(...xs) + Math.max(...xs)) / 2, y, style, fill });
    text.textContent = words;
    return text;
  };
  return [
    polygon,
    ...(label ? [write(label, Math.min(...ys) + (kind === "stop" ? size / 3 : -size / 12), stroke)] : []),
    ...notes.map((words, line) =>
      write(words, Math.max(...ys) - size / 8 - ((notes.length - 1 - line) * size) / 3, "#fff"),
    ),
  ];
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
