import { type Fields, normaliseName, readChoice, readText } from "../engine/input.ts";
import { localizeLabel } from "../i18n.ts";

/** The one of `choices` that a macro names, by its id or as the sheet writes it. */
export function readLabelled<T extends string>(
  fields: Fields,
  key: string,
  choices: readonly T[],
  labelOf: (id: T) => string,
): T | undefined {
  const given = readText(fields, key);
  const named = given && choices.find((id) => normaliseName(localizeLabel(labelOf(id))) === normaliseName(given));
  return readChoice({ [key]: named ?? given }, key, choices);
}
