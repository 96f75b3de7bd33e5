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

function bar(token: Token, name: "bar1" | "bar2") {
  const classes = displayed(token, token.document.displayBars, `token-bar ${name}`);
  const attribute = classes ? token.document.getBarAttribute(name) : null;
  if (attribute?.type !== "bar" || !attribute.max) return null;
  const { value, max } = attribute;
  const share = Math.min(1, Math.max(0, value / max));
  return h("span", { class: classes, style: `--share: ${share}`, "data-value": value, "data-max": max });
}

export function placeToken(element: HTMLElement, x: number, y: number) {
  Object.assign(element.style, { left: px(x), top: px(y) });
}

export function drawToken(token: Token) {
  const { element, document } = token;
  const effects = shownEffects(token.actor);
  const overlay = effects.findLast((effect) => getProperty(effect, "flags.core.overlay"));
  const icons = effects
    .filter((effect) => effect !== overlay)
    .map((effect) => h("img", { src: effect.img, alt: effect.name, "data-statuses": [...effect.statuses].join(" ") }));
  const label = displayed(token, document.displayName, "token-label");
  const watchers = [...token.targeted]
    .filter((user) => user !== game.user)
    .map((user) => h("span", { style: `background: ${text(user.color)}`, "data-user-id": user.id }));
  const spoken = [
    (label ?? token.isOwner) ? token.name : "Token",
    ...effects.map((effect) => effect.name),
    token.isTargeted && "targeted",
  ];

  element.className = classNames({
    token: true,
    controlled: token.controlled,
    targeted: token.isTargeted,
    concealed: document.hidden,
  });
  element.hidden = !token.visible;
  element.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
  element.setAttribute("aria-pressed", String(token.controlled));
  Object.assign(element.dataset, { tokenId: token.id, name: token.name, disposition: document.disposition });
  Object.assign(element.style, { width: px(token.w), height: px(token.h) });
  placeToken(element, token.x, token.y);
  const layers = [
    token.scene && !document.hidden && glow(token._light, { x: token.w / 2, y: token.h / 2 }, token.scene),
    h("img", { class: "token-art", src: document.texture.src || CONST.DEFAULT_TOKEN, alt: "" }),
    overlay && h("img", { class: "token-overlay", src: overlay.img, alt: overlay.name }),
    h("span", { class: "token-statuses" }, ...icons),
    bar(token, "bar1"),
    bar(token, "bar2"),
    h("span", { class: "token-watchers" }, ...watchers),
    label && h("span", { class: label }, token.name),
  ];
  element.replaceChildren(...layers.filter((layer) => layer instanceof HTMLElement));
}
