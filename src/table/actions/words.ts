// An answer that is typed, where the others are clicked.
import { type Fields, readText } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { localizeLabel } from "../i18n.ts";
import { askForm } from "../questions.ts";

const LONGEST_WORDS = 2000;

export function readWords(fields: Fields): string {
  const words = readText(fields, "words")?.trim() ?? "";
  if (words === "" || words.length > LONGEST_WORDS)
    throw new Refusal("IRONTITHE.Consult.Length", { most: LONGEST_WORDS });
  return words;
}

/** Nothing, if the user backs out. */
export async function askForWords(title: string, label: string): Promise<string | undefined> {
  const typed = await askForm(
    localizeLabel(title),
    "table/cards/words",
    { label, most: LONGEST_WORDS },
    "IRONTITHE.Consult.Send",
  );
  return typed && readWords(typed);
}
