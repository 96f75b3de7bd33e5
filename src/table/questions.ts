import { type Fields, isFields } from "./engine/input.ts";
import { fillTemplate } from "./html.ts";
import { SYSTEM } from "./system.ts";

// Small questions that are not the roll dialog.

/** Asks yes or no. The question is plain text. */
export function confirm(title: string, question: string): Promise<unknown> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return foundry.applications.api.DialogV2.confirm({ classes: [SYSTEM], window: { title }, content });
}

/**
 * Shows a template's fields over one button, and gives their values, or nothing if the user backs out. The window has
 * the template's name as a class.
 */
export async function askForm(
  title: string,
  template: string,
  data: object,
  label = title,
): Promise<Fields | undefined> {
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    classes: [SYSTEM, template.replace(/.*\//, "")],
    window: { title },
    position: { width: 360 },
    content: await fillTemplate(template, data),
    ok: { label },
  });
  return isFields(answer) ? answer : undefined;
}
