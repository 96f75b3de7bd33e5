// What a printed page does to text: footers, and breaks in the middle of a word, a figure or a power's name.
import { figuresIn } from "./figures.ts";
import { continuesAttack, isBareTitle, isPowerLine, LONGEST_LINE } from "./powers.ts";

const FOOTERS = [
  /^page$/i,
  /^[~–—\- ]*(?:p(?:age|\.) ?)?\d{1,4}(?: of \d+)?[~–—\- ]*$/i,
  /^\d{1,4} (?:[|•·–—-] )?\p{Lu}[^.,]*$/u,
  /^[^.:]* [|•·–—] (?:page )?\d{1,4}$|^[^.:]* page \d{1,4}$/i,
  /^(?:chapter|part|appendix) (?:\d+|[IVX]+)\b|©|^copyright\b|\bnot for resale\b/i,
];

export const isFooter = (line: string): boolean =>
  line.length <= 120 && FOOTERS.some((form) => form.test(line)) && figuresIn(line).length === 0;

/**
 * A book's title and a page number, as in "Black Book 42". That could be a name too, so it counts as a footer only under
 * another name, and never with one word or one digit, as in "Guard 12" and "Town Guard 2".
 */
export const couldBeFooter = (line: string): boolean => /^\p{Lu}[\p{L}'’-]*(?: [\p{L}'’&-]+){1,7} \d{2,4}$/u.test(line);

/** A figure's two halves belong together even across a blank line or a footer. */
const splitsFigure = (end: string, rest: string) =>
  (/\d$/.test(end) && /^(?:to\b|ft\b|feet\b|AP\b(?!:? ?\d))/i.test(rest)) ||
  (/\bto$/i.test(end) && /^hit\b/i.test(rest)) ||
  (/\bto[- ]?hit$/i.test(end) && /^[-+−]\d/.test(rest));

/** The two lines as one, if the break between them cannot be meant. `above` is the line before both. */
function mended(start: string, rest: string, above: string): string | undefined {
  const end = start.slice(-60);
  if (/\p{L}-$/u.test(end) && /^\p{L}/u.test(rest)) {
    const isOwnHyphen = /\bto-$/i.test(end) ? /^hit\b/i.test(rest) : /\p{Ll}-$/u.test(end) && /^\p{Lu}/u.test(rest);
    return (isOwnHyphen ? start : start.slice(0, -1)) + rest;
  }
  const startsText = continuesAttack(rest)
    ? !/^(?:hit|damage)\b/i.test(rest)
    : !/[\p{Ll},]$/u.test(above.slice(-1)) && /^\p{Lu}\S* \p{Ll}/u.test(rest) && !isPowerLine(rest);
  const isBroken =
    splitsFigure(end, rest) ||
    (/\([^)]*$/.test(end) && /^[^(]*\)/.test(rest)) ||
    /^(?:\(|& )/.test(rest) ||
    end.endsWith(" &") ||
    (/\b(?:melee|ranged|weapon|spell)$/i.test(end) && /^(?:weapon |spell )?attack: [-+−]/i.test(rest)) ||
    (isBareTitle(start) && startsText);
  return isBroken ? `${start} ${rest}` : undefined;
}

/** Lines with such breaks mended, each with the number of the line that it starts on. */
export function unwrapped(lines: { text: string; line: number }[]): { text: string; line: number }[] {
  const whole: { text: string; line: number }[] = [];
  let worded: (typeof whole)[number] | undefined;
  lines.forEach(({ text, line }) => {
    const last = whole.at(-1);
    const isOpen =
      last?.text && text && last.text.length <= LONGEST_LINE && (last === worded || /^\d+$/.test(last.text));
    const both = isOpen ? mended(last.text, text, whole.at(-2)?.text ?? "") : undefined;
    if (worded && worded !== last && splitsFigure(worded.text.slice(-10), text)) worded.text += ` ${text}`;
    else if (last && both) {
      last.text = both;
      worded = last;
    } else {
      whole.push({ text, line });
      if (text && !isFooter(text)) worded = whole.at(-1);
    }
  });
  return whole;
}
