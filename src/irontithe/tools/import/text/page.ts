// What a printed page does to text: footers, and breaks in the middle of a word, a figure or a power's name.
import { figuresIn } from "./figures.ts";
import { continuesAttack, isBareTitle, LONGEST_LINE } from "./powers.ts";

const FOOTERS = [
  /^[~–—\- ]*(?:p(?:age|\.) ?)?\d{1,4}(?: of \d+)?[~–—\- ]*$/i,
  /^\d{1,4} (?:[|•·–—-] )?\p{Lu}[^.,]*$/u,
  /^[^.:]* [|•·–—] (?:page )?\d{1,4}$|^[^.:]* page \d{1,4}$/i,
  /^(?:chapter|part|appendix) (?:\d+|[IVX]+)\b|©|^copyright\b|\bnot for resale\b/i,
];

export const isFooter = (line: string): boolean =>
  line.length <= 120 && FOOTERS.some((form) => form.test(line)) && figuresIn(line).length === 0;

/** The two lines as one, if the break between them cannot be meant. */
function mended(start: string, rest: string): string | undefined {
  const end = start.slice(-60);
  if (/\p{L}-$/u.test(end) && /^\p{L}/u.test(rest)) {
    const isOwnHyphen = /\bto-$/i.test(end) ? /^hit\b/i.test(rest) : /\p{Ll}-$/u.test(end) && /^\p{Lu}/u.test(rest);
    return (isOwnHyphen ? start : start.slice(0, -1)) + rest;
  }
  const isBroken =
    (/\d$/.test(end) && /^(?:to\b|ft\b|feet\b|AP\b(?!:? ?\d))/i.test(rest)) ||
    (/\([^)]*$/.test(end) && /^[^(]*\)/.test(rest)) ||
    rest.startsWith("(") ||
    /^& /.test(rest) ||
    end.endsWith(" &") ||
    (isBareTitle(start) && continuesAttack(rest) && !/^(?:hit|damage)\b/i.test(rest));
  return isBroken ? `${start} ${rest}` : undefined;
}

/** Lines with such breaks mended, each with the number of the line that it starts on. */
export function unwrapped(lines: string[]): { text: string; line: number }[] {
  const whole: { text: string; line: number }[] = [];
  lines.forEach((text, index) => {
    const last = whole.at(-1);
    const both = last?.text && text && last.text.length <= LONGEST_LINE ? mended(last.text, text) : undefined;
    if (last && both) last.text = both;
    else whole.push({ text, line: index + 1 });
  });
  return whole;
}
