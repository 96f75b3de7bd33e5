// An answer that is typed, where the others are clicked.
import { type Fields, isFields, readText } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { SYSTEM, templatePath } from "../system.ts";

const LONGEST_WORDS = 2000;

export function readWords(fields: Fields): string {
  const words = readText(fields, "words")?.trim() ?? "";
  if (words === "" || words.length > LONGEST_WORDS)
    throw new Refusal("IRONTITHE.Consult.Length", { most: LONGEST_WORDS });
  return words;
}

/** Nothing, if the user backs out. */
export async function askForWords(title: string, label: string): Promise<string | undefined> {
  const data = { label, most: LONGEST_WORDS };
  const typed: unknown = await foundry.applications.api.DialogV2.input({
    classes: [SYSTEM],
    window: { title: localizeLabel(title) },
    position: { width: 360 },
    content: await foundry.applications.handlebars.renderTemplate(templatePath("table/cards/words"), data),
    ok: { label: localize("IRONTITHE.Consult.Send") },
  });
  return isFields(typed) ? readWords(typed) : undefined;
}
