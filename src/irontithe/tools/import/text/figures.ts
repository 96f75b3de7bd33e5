// The importer reads each die formula, distance, AP cost and "to hit", or says that it did not. Reading takes a figure
// out of its sentence, so those that were not read are the ones still to be found in the text that is kept.
import type { Value } from "./values.ts";

const FIGURE = new RegExp(
  [
    String.raw`(?:[-+−–] ?)?(?<!\d)\d+ to[- ]?hit\b|\bto[- ]?hit\b(?::? [-+−–]\d+)?`,
    String.raw`(?<![\p{L}\d])\d*d\d+(?: ?[-+−–] ?(?:\d*d)?\d+\b(?! ?(?:to[- ]?hit|AP|ft|feet)\b))*`,
    String.raw`(?<!\d)\d+(?:/\d+)?[ -]?(?:(?:ft|feet|foot|yards?|yds?|m|met(?:re|er)s?|squares?)\b|['′])`,
    String.raw`\b(?:range|reach):? \d+(?:/\d+)?(?: ?(?:ft|feet)\b)?`,
    String.raw`(?<!\d)\d+ ?(?:AP|action points?)\b|\bAP:? \d+`,
  ].join("|"),
  "giu",
);

export const figuresIn = (text: string): string[] => text.match(FIGURE) ?? [];

/** The figures that an entry holds only as words, so that no rule will use them. */
export function leftAsText({
  values,
  powers = [],
}: {
  values: Record<string, Value>;
  powers?: { name: string; text: string }[];
}): string[] {
  const lists = Object.values(values).filter((value) => Array.isArray(value));
  const texts = [values.description ?? "", ...lists.flat(), ...powers.flatMap(({ name, text }) => [name, text])];
  return texts.flatMap((text) => figuresIn(String(text)));
}

const QUOTED = 80;

/** The start of a line that is left out, and every figure in the rest of it. */
export function quoted(line: string): string {
  if (line.length <= QUOTED) return line;
  const start = line.slice(0, QUOTED);
  return [start, ...new Set(figuresIn(line).filter((figure) => !start.includes(figure)))].join(" … ");
}
