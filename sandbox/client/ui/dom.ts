export type Child = Node | string | null | undefined | false;
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. String children stay text; `false` and absent attributes are left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes?: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag];
export function h(tag: string, attributes?: Attributes, ...children: Child[]): HTMLElement;
export function h(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const name in attributes) {
    const value = attributes[name];
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export function withHTML<T extends Element>(element: T, html: string): T {
  element.innerHTML = html;
  return element;
}

export const icon = (classes: string) => h("i", { class: classes, "aria-hidden": "true" });

export const button = (label: string, glyph: string, attributes: Attributes) =>
  h("button", { type: "button", ...attributes }, icon(`fa-solid ${glyph}`), h("span", {}, label));

export const iconButton = (label: string, glyph: string, attributes: Attributes, classes = "inline-control") =>
  h("button", {
    type: "button",
    class: `${classes} icon fa-solid ${glyph}`,
    "aria-label": label,
    "data-tooltip-text": label,
    ...attributes,
  });

export const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

export const all = (root: ParentNode, selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];

export function one(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`No element matches "${selector}".`);
  return element;
}

/** An attribute selector; jsdom has no `CSS.escape`. */
export const having = (attribute: string, value = "") => `[${attribute}=${JSON.stringify(value)}]`;

export const isTyping = (event: Event) => Boolean(closest(event, 'input, select, textarea, [contenteditable="true"]'));

export const px = (value: number) => `${value}px`;

export const cssColor = (color: { valueOf(): number } | string) =>
  typeof color === "string" ? color : `#${Number(color).toString(16).padStart(6, "0")}`;

export const classNames = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** The text of a template or form value, where absent means empty. */
export const text = (value: unknown) => [value].join("");

/** Follows one press of a pointer until it is released. */
export function trackPointer(onMove: (event: PointerEvent) => void, onEnd?: (event: PointerEvent) => void) {
  const finish = (event: PointerEvent) => {
    window.removeEventListener("pointermove", onMove);
    window.removeEventListener("pointerup", finish);
    window.removeEventListener("pointercancel", finish);
    onEnd?.(event);
  };
  window.addEventListener("pointermove", onMove);
  window.addEventListener("pointerup", finish);
  window.addEventListener("pointercancel", finish);
}

/** Redraws one of the stand-in's own windows, keeping the place of the keyboard and of a scrolled list. */
export function replaceContent(content: HTMLElement, children: Node[]) {
  const controls = () => all(content, "button, input, summary, [tabindex]");
  const list = () => content.querySelector(".directory-list");
  const { activeElement } = document;
  const focused = content.contains(activeElement) ? controls().findIndex((control) => control === activeElement) : -1;
  const scrollTop = list()?.scrollTop;
  content.replaceChildren(...children);
  if (scrollTop) Object.assign(list() ?? {}, { scrollTop });
  if (focused >= 0) controls()[focused]?.focus();
}
