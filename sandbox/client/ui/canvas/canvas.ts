import { h, px, text } from "../dom.ts";
import { game, Hooks, isOnLevel, strict, type Data, type documents } from "../host.ts";
import { drawMap } from "./map-view.ts";
import { HeadsUpDisplayContainer, scrollText } from "./overlays.ts";
import { TokenLayer } from "./token-layer.ts";
import type { Point } from "./token.ts";

/** Room left around a fitted scene, for the hints above it and the hotbar below. */
const MARGIN = { side: 16, top: 44, bottom: 72 };

/** The scene as elements: a stage laid out in scene pixels, panned and zoomed by a transform. */
class Canvas {
  ready = false;
  scene: documents.Scene | null = null;
  mousePosition: Point = { x: 0, y: 0 };
  readonly tokens = new TokenLayer();
  readonly stage = h("div", { class: "stage" });
  readonly board = h("div", { id: "board", tabindex: -1 });
  readonly hud = new HeadsUpDisplayContainer();
  /** Holds `#hud`, and moves as the stage does. */
  readonly _hudView = h("div", { id: "hud-view" }, h("template", { id: "hud" }));
  readonly interface = strict(
    { createScrollingText: (at: Point, words: string, options?: Data) => scrollText(this.stage, at, words, options) },
    "canvas.interface",
  );
  readonly #map = h("div", { class: "map" });
  readonly #ground = h("div", { class: "ground" });
  #view = { x: 0, y: 0, zoom: 1 };

  get level() {
    if (game.release.generation < 14) throw new Error("V13 has no canvas.level.");
    return this.scene?._viewedLevel ?? null;
  }
  get grid() {
    return this.scene?.grid ?? null;
  }
  get dimensions() {
    return this.scene?.dimensions ?? null;
  }
  get gridSize() {
    return this.grid?.size ?? 100;
  }

  draw(scene: documents.Scene | null) {
    this.ready = false;
    for (const token of this.tokens.placeables) this.tokens.remove(token);
    this.scene = scene;
    this.stage.replaceChildren(this.#ground, this.#map);
    const advice = game.user.isGM ? "Create one under Scenes." : "The GM has yet to activate one.";
    this.board.replaceChildren(scene ? this.stage : h("p", { class: "hint" }, `There is no scene. ${advice}`));
    if (!scene) return;
    this.drawGround();
    for (const document of scene.tokens) if (isOnLevel(document, scene._viewedLevel?.id)) this.tokens.add(document);
    void this.hud.render({ force: true });
    this.ready = true;
    Hooks.callAll("canvasReady", this);
  }

  drawGround() {
    if (!this.dimensions) return;
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.dimensions;
    const source = text((this.scene?._viewedLevel ?? this.scene)?.background.src);
    const backgroundImage = source && `url(${JSON.stringify(source)})`;
    Object.assign(this.#ground.style, {
      left: px(sceneX),
      top: px(sceneY),
      width: px(sceneWidth),
      height: px(sceneHeight),
      backgroundImage,
      backgroundColor: this.scene?.backgroundColor,
    });
    this.#ground.style.setProperty("--grid", px(this.gridSize));
    this.#ground.classList.toggle("squares", this.grid?.isSquare);
    this._drawMap();
    this.fit();
  }

  _drawMap() {
    if (this.scene) this.#map.replaceChildren(...drawMap(this.scene, this.scene._viewedLevel?.id));
  }

  fit() {
    const { clientWidth, clientHeight } = this.board;
    if (!this.dimensions || !clientWidth) return;
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.dimensions;
    const height = clientHeight - MARGIN.top - MARGIN.bottom;
    const zoom = Math.max(0.05, Math.min(1, (clientWidth - 2 * MARGIN.side) / sceneWidth, height / sceneHeight));
    const x = clientWidth / 2 - (sceneX + sceneWidth / 2) * zoom;
    this.#look({ x, y: MARGIN.top + height / 2 - (sceneY + sceneHeight / 2) * zoom, zoom });
  }

  panBy(dx: number, dy: number) {
    this.#look({ ...this.#view, x: this.#view.x + dx, y: this.#view.y + dy });
  }

  /** Centres the view on a point, at once. */
  animatePan({ x, y }: Point) {
    const { zoom } = this.#view;
    this.#look({ x: this.board.clientWidth / 2 - x * zoom, y: this.board.clientHeight / 2 - y * zoom, zoom });
    return Promise.resolve(true);
  }

  zoomAt(point: Point, factor: number) {
    const { x, y, zoom } = this.#view;
    const next = Math.min(3, Math.max(0.05, zoom * factor));
    this.#look({ x: x + point.x * (zoom - next), y: y + point.y * (zoom - next), zoom: next });
  }

  #look(view: Point & { zoom: number }) {
    this.#view = view;
    this.stage.style.transform = `translate(${px(view.x)}, ${px(view.y)}) scale(${view.zoom})`;
    this._hudView.style.transform = this.stage.style.transform;
    this.stage.style.setProperty("--zoom", String(view.zoom));
    if (this.tokens.hud.rendered) this.tokens.hud.setPosition();
  }

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: (x - left - this.#view.x) / this.#view.zoom, y: (y - top - this.#view.y) / this.#view.zoom };
  }

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: left + this.#view.x + x * this.#view.zoom, y: top + this.#view.y + y * this.#view.zoom };
  }

  /** The nearest place on the grid at which a token lies on the scene. */
  snap({ x, y }: Point, token: documents.TokenDocument): Point {
    if (!this.dimensions) return { x, y };
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.dimensions;
    const { width, height } = token.getSize();
    const along = (value: number, from: number, room: number) => Math.max(from, Math.min(value, from + room));
    const snapped = token.getSnappedPosition({
      x: along(x, sceneX, sceneWidth - width),
      y: along(y, sceneY, sceneHeight - height),
    });
    return { x: Math.round(snapped.x), y: Math.round(snapped.y) };
  }
}

export const canvas = new Canvas();
