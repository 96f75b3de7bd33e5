import { type Fields, normaliseName, readChoice, readText } from "./engine/input.ts";
import { recordOf } from "./engine/lists.ts";
import { Refusal, type Slots, type Text } from "./engine/text.ts";

const PREFIX = "IRONTITHE.";

/** A label is either one of our language keys or a user's own words. */
export const localizeLabel = (label: string): string => (label.startsWith(PREFIX) ? game.i18n.localize(label) : label);

/** A language string with its slots filled. The result is plain text, never HTML. */
export function localize(key: string, slots?: Slots): string {
  if (!slots) return game.i18n.localize(key);
  const filled = Object.entries(slots).map(([slot, value]) => [slot, localizeLabel(String(value))] as const);
  return game.i18n.format(key, Object.fromEntries(filled));
}

/** A select's options: each value with its string, `<labels>.<value>`. */
export const optionsFor = (values: readonly string[], labels: string): Record<string, string> =>
  recordOf(values, (value) => localize(`${labels}.${value}`));

/** Such as "a, b and c", in the reader's language. */
export const listOf = (labels: string[], type: "conjunction" | "disjunction" = "conjunction"): string =>
  game.i18n.getListFormatter({ type }).format(labels);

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

export const localizeText = ({ key, slots }: Text): string => localize(key, slots);

/** Gives a refusal its message in the reader's language. */
export function localizeError(error: unknown): unknown {
  if (error instanceof Refusal) error.message = localizeText(error.text);
  return error;
}

/** Notifications may be drawn as HTML, and ours hold names that users typed. */
export function notify(level: "info" | "warn" | "error", text: Text, options?: { permanent?: true; progress?: true }) {
  return ui.notifications[level](foundry.utils.escapeHTML(localizeText(text)), { ...options, console: false });
}

/** For click handlers: shows a refusal as a warning, and lets any other error through. */
export async function warnIfRefused<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.text);
    return undefined;
  }
}
