import { classNames, h, px, text } from "../dom.ts";
import { CONST, game, getProperty, isV14, type documents } from "../host.ts";
import { glow } from "./map-view.ts";
import type { Token } from "./token.ts";

const MODES = CONST.TOKEN_DISPLAY_MODES;

/** The effects that get an icon on a token and in the tracker. */
export function shownEffects(actor: documents.Actor | null | undefined) {
  if (!actor) return [];
  if (!isV14()) return actor.temporaryEffects;
  return actor.appliedEffects.filter(
    (effect) => effect.showIcon === 2 || (effect.showIcon === 1 && effect.isTemporary),
  );
}

/** The class list of a name or a bar under a display mode, or nothing when this user may not see it. */
function displayed(token: Token, mode: number, classes: string) {
  const forOwner = mode === MODES.OWNER || mode === MODES.OWNER_HOVER;
  if (mode === MODES.NONE || (mode === MODES.CONTROL && !token.controlled) || (forOwner && !token.isOwner))
    return undefined;
  return mode === MODES.HOVER || mode === MODES.OWNER_HOVER ? `${classes} on-hover` : classes;
}

function barOf(token: Token, name: "bar1" | "bar2") {
  const classes = displayed(token, token.document.displayBars, `token-bar ${name}`);
  const attribute = classes ? token.document.getBarAttribute(name) : null;
  if (attribute?.type !== "bar" || !attribute.max) return null;
  const { value, max } = attribute;
  const share = Math.min(1, Math.max(0, value / max));
  return { class: classes, style: `--share: ${share}`, "data-value": value, "data-max": max };
}

export function placeToken(element: HTMLElement, x: number, y: number) {
  Object.assign(element.style, { left: px(x), top: px(y) });
}

/** All that is drawn of a token but its place and its light, as plain data. */
function lookOf(token: Token) {
  const { document, id, name, w, h: height, controlled, isTargeted: targeted } = token;
  const effects = shownEffects(token.actor);
  const overlay = effects.findLast((effect) => getProperty(effect, "flags.core.overlay"));
  const label = displayed(token, document.displayName, "token-label");
  const spoken = [
    (label ?? token.isOwner) ? name : "Token",
    ...effects.map((effect) => effect.name),
    targeted && "targeted",
  ];
  return {
    name,
    label,
    controlled,
    classes: classNames({ token: true, controlled, targeted, concealed: document.hidden }),
    hidden: !token.visible,
    spoken: spoken.filter(Boolean).join(", "),
    dataset: { tokenId: id, name, disposition: document.disposition },
    size: { width: px(w), height: px(height) },
    art: document.texture.src || CONST.DEFAULT_TOKEN,
    overlay: overlay && { src: overlay.img, alt: overlay.name },
    icons: effects
      .filter((effect) => effect !== overlay)
      .map((effect) => ({ src: effect.img, alt: effect.name, "data-statuses": [...effect.statuses].join(" ") })),
    bars: [barOf(token, "bar1"), barOf(token, "bar2")],
    watchers: [...token.targeted]
      .filter((user) => user !== game.user)
      .map((user) => ({ style: `background: ${text(user.color)}`, "data-user-id": user.id })),
  };
}

/** What each token last looked like. Most writes to an actor change nothing of it. */
const drawn = new WeakMap<Token, string>();

export function drawToken(token: Token) {
  const { element, document, scene } = token;
  const look = lookOf(token);
  const light = scene && !document.hidden && glow(token._light, { x: token.w / 2, y: token.h / 2 }, scene);
  const key = JSON.stringify([look, light && light.outerHTML]);
  if (element.style.left !== px(token.x) || element.style.top !== px(token.y)) placeToken(element, token.x, token.y);
  if (drawn.get(token) === key) return;
  drawn.set(token, key);

  element.className = look.classes;
  element.hidden = look.hidden;
  element.setAttribute("aria-label", look.spoken);
  element.setAttribute("aria-pressed", String(look.controlled));
  Object.assign(element.dataset, look.dataset);
  Object.assign(element.style, look.size);
  const layers = [
    light,
    h("img", { class: "token-art", src: look.art, alt: "" }),
    look.overlay && h("img", { class: "token-overlay", ...look.overlay }),
    h("span", { class: "token-statuses" }, ...look.icons.map((icon) => h("img", icon))),
    ...look.bars.map((bar) => bar && h("span", bar)),
    h("span", { class: "token-watchers" }, ...look.watchers.map((watcher) => h("span", watcher))),
    look.label && h("span", { class: look.label }, look.name),
  ];
  element.replaceChildren(...layers.filter((layer) => layer instanceof HTMLElement));
}
