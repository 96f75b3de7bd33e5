import { type Fields, fold, readChoice, readText } from "../engine/input.ts";
import { localizeLabel } from "../i18n.ts";

/** The one of `choices` that a macro names, by its id or as the sheet writes it. */
export function readLabelled<T extends string>(
  fields: Fields,
  key: string,
  choices: readonly T[],
  labelOf: (id: T) => string,
): T | undefined {
  const given = readText(fields, key);
  const named = given && choices.find((id) => fold(localizeLabel(labelOf(id))) === fold(given));
  return readChoice({ [key]: named ?? given }, key, choices);
}
