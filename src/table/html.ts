// Making HTML, and reading it.
import { memo } from "./engine/memo.ts";
import { templatePath } from "./system.ts";

export const fillTemplate = (name: string, data: object = {}): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(templatePath(name), { ...data });

export const enrichText = (source: string, options?: foundry.applications.ux.TextEditor.EnrichmentOptions) =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(source, options);

/** The value of `data-<attribute>` on an element or the nearest above it. */
export const dataAbove = (target: HTMLElement, attribute: string): string =>
  target.closest(`[data-${attribute}]`)?.getAttribute(`data-${attribute}`) ?? "";

/**
 * The words of some HTML, without its secret blocks, for a card that everyone will read. Links keep their labels.
 * Parsing is slow, and lists ask for the same texts at every redraw.
 */
export const plainText = memo((html: string): string => {
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  // Where shipped content comes from is said on the item, and not on every card.
  for (const credit of body.querySelectorAll("p > em:only-child"))
    if (credit.textContent.endsWith("not from the rulebook.")) credit.remove();
  return body.textContent
    .replace(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
});
