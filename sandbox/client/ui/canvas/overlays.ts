// What a system may lay over the canvas.
import { ApplicationV2 } from "../api/application.ts";
import { cssColor, h, px } from "../dom.ts";
import { type Data, game } from "../host.ts";
import type { Point } from "./token.ts";

/** `#hud`, whose children are placed in the scene's pixels. Each drawing of a scene empties it. */
export class HeadsUpDisplayContainer extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "hud", window: { frame: false, positioned: false } };

  override _renderHTML() {
    return null;
  }

  override _replaceHTML(_result: null, content: HTMLElement) {
    content.replaceChildren();
  }
}

export function scrollText(stage: HTMLElement, { x, y }: Point, content: string, options: Data = {}) {
  if (!Number.isFinite(x + y) || typeof content !== "string")
    throw new Error("Scrolling text takes a point and a string.");
  if (!game.settings.get("core", "scrollingStatusText")) return Promise.resolve();
  const { fill = 0xffffff, fontSize = 28 } = options as { fill?: number | string; fontSize?: number };
  const element = h("span", { class: "scrolling-text", "aria-hidden": "true" }, content);
  Object.assign(element.style, { left: px(x), top: px(y), fontSize: px(fontSize), color: cssColor(fill) });
  element.addEventListener("animationend", element.remove.bind(element));
  stage.append(element);
  return Promise.resolve();
}
