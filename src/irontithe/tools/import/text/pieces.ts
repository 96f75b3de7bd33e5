// Tells a stat block's lines apart, and puts together those that a page's margin broke.
import { parseJson } from "../../../../table/engine/input.ts";
import { requireFewEnough } from "./entry.ts";
import { DESCRIPTION, fieldFor, FIELDS, kindLabelled, IMPORT_KINDS, SPECIAL, specialFor } from "./fields.ts";
import { figuresIn } from "./figures.ts";
import { continuesAttack, isAttackLine, isPowerLine, isSurelyPower, LONGEST_LINE } from "./powers.ts";
import { couldBeFooter, isFooter, unwrapped } from "./page.ts";
import { subtitleOf, tidy } from "./tidy.ts";
import { list, wordList } from "./values.ts";

const anyOf = (labels: string[]) => [...new Set(labels)].sort((a, b) => b.length - a.length).join("|");
const labelsOf = (paths?: string[]) =>
  IMPORT_KINDS.flatMap((kind) => FIELDS[kind]).flatMap(({ path, labels }) =>
    !paths || paths.includes(path) ? labels : [],
  );

const ALL = anyOf([...labelsOf(), ...SPECIAL.name, ...SPECIAL.type, ...SPECIAL.remark]);
/** These need no colon before a word, as in "Tier Elite". Any other label needs a colon or a number. */
const WORDY = anyOf(labelsOf(["tier", "traits", "size", "discipline", "category", "immunities"]));
const LABEL = new RegExp(
  `(?<![\\p{L}\\d@.])(?:(${ALL}) ?[:=] ?|(${ALL}) (?=[-+−–]?\\d|d\\d|touch\\b|self\\b)|(${WORDY}) (?=\\p{L}))`,
  "giu",
);
const STARTS_WITH_LABEL = new RegExp(`^${LABEL.source}`, "iu");
/** These take the rest of their line. */
const WHOLE_LINE = new RegExp(
  `^(?:(${anyOf([...DESCRIPTION.labels, ...SPECIAL.automation, ...SPECIAL.id])}): ?(.*)|(Name): ?(".*"))$`,
  "is",
);
export const HEADING = new RegExp(`^(?:${anyOf([...SPECIAL.attacks, ...SPECIAL.powers, "Actions"])}):?$`, "i");
export const ENDS_IN_LABEL = new RegExp(`(?:^|[\\d ])(?:${ALL})$`, "i");

export type Pair = [label: string, text: string];

const unquote = (text: string) => (parseJson(text) as string | undefined) ?? text;

/** The labelled values that make up a line. Undefined if it is anything else. */
export function pairsOf(line: string): Pair[] | undefined {
  const [, label, text = "", name, quoted = ""] = WHOLE_LINE.exec(line) ?? [];
  if (label ?? name) return [label ? [label, text] : ["Name", unquote(quoted)]];
  if (line.length > LONGEST_LINE || isAttackLine(line.replace(/\bto[- ]?hit ?:?(?= ?[-+]?\d)/i, ""))) return undefined;
  if (!STARTS_WITH_LABEL.test(line)) return undefined;
  const found = [...line.matchAll(LABEL)];
  const pairs = found.map((match, place): Pair => {
    const value = line.slice(match.index + match[0].length, found[place + 1]?.index);
    return [match[1] ?? match[2] ?? match[3] ?? "", value.replace(/[ ,;|•·]{1,9}$|(?<=\d|ft)\. ?$/, "")];
  });
  // "Fear: Each foe who sees it must..." is a power with a label's name.
  const wordsIn = (value: string) => value.replace(/^(\d\S*(?: \S+)?) \([^()]*\)$/, "$1").split(/ (?:and |or |& )?/);
  const isSentence = ([first, value]: Pair) =>
    specialFor(first) !== "name" && !/[,;@]/.test(value) && wordsIn(value).length > 4;
  return pairs.some(isSentence) || (/\p{L}\.$/u.test(line) && !/\d|,/.test(line) && line.split(" ").length > 3)
    ? undefined
    : pairs;
}

interface Line {
  text: string;
  line: number;
  afterGap: boolean;
  pairs: Pair[] | undefined;
}

const isBlank = (line: string) => /^[-=_ ]*$/.test(line);

/** Whether a line after a gap is the rest of the power before it. `below` is the line after that one. */
function resumesPower(above: string, text: string, below: string): boolean {
  if (continuesAttack(text) || (/^AP\b(?!:? ?\d)/.test(text) && /\d$/.test(above))) return true;
  if (/^(?:weapon |spell )?attack: [-+−]/i.test(text))
    return /\b(?:melee|ranged|weapon|spell)$/i.test(above.slice(-10));
  if (isTitle(text) && figuresIn(text).length === 0 && pairsOf(below)) return false;
  if (above.endsWith(",")) return true;
  return !pairsOf(text) && (startsLower(text) ? !isPowerLine(text) : /^(?:[\d(+−-]|To[- ]Hit\b)/u.test(text));
}

/** Numbers the lines, and drops each gap that a page or a column left inside a power. */
function withoutStrayGaps(texts: string[]): { text: string; line: number }[] {
  const kept: { text: string; line: number }[] = [];
  let gap: typeof kept = [];
  let inPower = false;
  texts.forEach((text, index) => {
    const numbered = { text, line: index + 1 };
    if (isBlank(text)) return void gap.push(numbered);
    const above = kept.at(-1)?.text ?? "";
    if (gap.length > 0)
      inPower = (inPower || text.startsWith("(")) && resumesPower(above, text, texts[index + 1] ?? "");
    if (!inPower) for (const blank of gap) kept.push(blank);
    gap = [];
    kept.push(numbered);
    if (!inPower || !continuesAttack(text)) inPower = !pairsOf(text) && (inPower || isPowerLine(text));
  });
  return kept;
}

/** The lines that count. A page's footers are set apart, so that what they interrupt reads on. */
function linesOf(source: string): { lines: Line[]; footers: Piece[] } {
  const tidied = source.split("\n").map((raw) => (/^automation:|^name: "/i.test(raw) ? raw.trim() : tidy(raw)));
  const all = unwrapped(withoutStrayGaps(tidied));
  const lines: Line[] = [];
  const footers: Piece[] = [];
  let [afterGap, afterFooter] = [true, false];
  let isNamed = false;
  for (const [place, { text: words, line }] of all.entries()) {
    const above = lines.at(-1);
    if (isBlank(words) || HEADING.test(words)) {
      afterGap = isBlank(words);
      continue;
    }
    const awaitsNumber =
      above &&
      /^\d+$/.test(words) &&
      (ENDS_IN_LABEL.test(above.text.slice(-40)) ? dangles(above.text, false) : /[:+−-]$/.test(above.text.slice(-1)));
    // After a gap, a title with values straight under it starts a block.
    const endsPage = isNamed && couldBeFooter(words) && (!afterGap || isBlank(all[place + 1]?.text ?? ""));
    if ((isFooter(words) || endsPage) && !awaitsNumber && !ENDS_IN_LABEL.test(words) && !pairsOf(words)) {
      footers.push({ text: words, line, afterGap, pairs: undefined, role: "stray" });
      afterFooter = true;
      continue;
    }
    afterGap &&= !afterFooter;
    const isUnderName = above && !afterGap && !above.pairs && isTitle(above.text) && !isPowerLine(above.text);
    const subtitle = isUnderName ? subtitleOf(words) : undefined;
    const text = subtitle ? subtitle.map((pair) => pair.join(": ")).join(" ") : words;
    const made = { text, line, afterGap, pairs: pairsOf(text) };
    lines.push(made);
    isNamed = subtitle !== undefined || couldName(made);
    afterGap = afterFooter = false;
  }
  return { lines, footers };
}

/** Whether a line of values or a power stops short, so that the next line must be the rest of it. */
function dangles(text: string, isPower: boolean): boolean {
  const end = text.slice(-40);
  if (isPower)
    return (
      /[,:;+−&-]$|\b(?:to|the|an?|of|and|or|with|is|for|deals|within)$|(?:^| )[-+−]?\d+$/iu.test(end) &&
      !/\b(?:ap|hit|range|reach):? [-+]?\d+$/i.test(end)
    );
  return (
    /[,:+]$/.test(end) ||
    (ENDS_IN_LABEL.test(end) && !/\d ?(?:ap|damage|wounds|healing)$/i.test(end.replace(/\p{L} \d+ (?=\p{L}+$)/u, "")))
  );
}

export const isTitle = (text: string) => text.length <= 80 && !/[.,;:]$/.test(text) && text.split(" ").length <= 10;

interface Piece extends Line {
  role: "name" | "values" | "prose" | "power" | "stray";
}

const startsLower = (text: string) => /^\p{Ll}/u.test(text);

/** "Traits: Chaos" then "Beast" is one list, unless the line after starts over with a label that the block has had. */
function continuesList({ text }: Line, next: Pair[] | undefined, open: Piece, had: ReadonlySet<string>): boolean {
  const [label = ""] = pairsOf(open.text)?.at(-1) ?? [];
  const [nextLabel] = next?.[0] ?? [];
  const startsOver = nextLabel !== undefined && (had.has(keyOf(nextLabel)) || !fieldFor("creature", nextLabel));
  const { read } = fieldFor("creature", label) ?? {};
  return (read === list || read === wordList) && /^[\p{L}, -]+$/u.test(text) && !startsOver;
}

const isProse = ({ text, pairs }: Line) => !pairs && !text.includes(":") && !/\bto[- ]?hit\b/i.test(text);
const startsProse = (line: Line) =>
  isProse(line) && /^["“]?\p{Lu}\S* \S*\p{Ll}|^\p{Lu}\S* \S+ \p{Ll}+ /u.test(line.text);
const MOST_FLAVOUR_LINES = 12;

/** Whether the lines that follow a name are a few sentences about it, and then its values. */
function isFlavour(lines: Line[]): boolean {
  const end = lines.findIndex((line) => line.afterGap || !isProse(line));
  const [first, last] = [lines[0], lines[end - 1]];
  return Boolean(first && last && lines[end]?.pairs && startsProse(first) && /[.!]["”]?$/.test(last.text));
}

/** One name for each of a field's labels, so that "HP" repeats "Wounds". */
const keyOf = (label: string) =>
  (IMPORT_KINDS.map((kind) => fieldFor(kind, label)).find(Boolean)?.labels[0] ?? label).toLowerCase();

/** The labels of the lines of values that these lines start with. */
function labelsAtStart(lines: Line[]): string[] {
  const end = lines.findIndex(({ pairs }) => !pairs);
  return lines.slice(0, end < 0 ? undefined : end).flatMap(({ pairs = [] }) => pairs.map(([label]) => keyOf(label)));
}

/** Whether these labels are the rest of the block so far, so that what came between was a running head and no name. */
function goesOn(labels: string[], had: ReadonlySet<string>): boolean {
  const kind = kindLabelled([...had]) ?? (had.has("traits") ? "creature" : undefined);
  const isArmour = kindLabelled(labels) === "armour" && labels.every((label) => fieldFor("armour", label));
  return (
    kind === "creature" &&
    labels.length > 0 &&
    !isArmour &&
    labels.every((label) => !had.has(label) && fieldFor(kind, label))
  );
}

const couldName = ({ text, pairs }: Line) =>
  !pairs && isTitle(text) && /^\p{Lu}[^:.]*$/u.test(text) && !/ \p{Ll}{4}/u.test(text) && figuresIn(text).length === 0;

/** Whether a title is the last before values that the block has had already, whatever prose or powers lie between. */
function startsBlock(line: Line, ahead: Line[], had: ReadonlySet<string>): boolean {
  if (!couldName(line) || ENDS_IN_LABEL.test(line.text)) return false;
  const next = ahead.findIndex((one) => one.pairs !== undefined || couldName(one));
  const labels = next < 0 ? [] : labelsAtStart(ahead.slice(next));
  const restates = labels.some((label) => had.has(label) && ["wounds", "defense", "tn"].includes(label));
  return (
    restates &&
    !labels.includes("name") &&
    !ahead.slice(0, next).some(({ text, afterGap }) => afterGap && isTitle(text))
  );
}

/** `open` is the piece that this line could be the rest of. `had` holds the block's labels so far. */
function roleOf(
  line: Line,
  ahead: Line[],
  open: Piece | undefined,
  had: ReadonlySet<string>,
): Piece["role"] | "rest" | "unlabelled" {
  const { text, afterGap, pairs } = line;
  const [next] = ahead;
  // "Morale: 7" is a figure that we have no place for, and not a power.
  if (!pairs && /^\p{Lu}[\p{L} ]{0,30}: ?[-+]?\d+$/u.test(text) && !(next && startsLower(next.text))) return "stray";
  // "Damage 2 each round." is the end of a sentence.
  if (open?.role === "power" && /\p{Ll}$/u.test(open.text.slice(-1)) && pairs && /^[^:]*\p{Ll}{3}\.$/u.test(text))
    return "rest";
  const isWithinPower = open?.role === "power";
  if (isWithinPower && continuesAttack(text)) return "rest";
  if (!pairs && startsBlock(line, ahead, had)) return "name";
  if (open && dangles(open.text, open.role !== "values") && !(open.role === "prose" && pairs)) return "rest";
  if (pairs) return fieldFor("creature", pairs[0]?.[0] ?? "") === DESCRIPTION ? "prose" : "values";
  // A label whose value has slipped to the next line.
  if (next && ENDS_IN_LABEL.test(text.slice(-40)) && pairsOf(`${text} ${next.text}`)) return "values";
  if (open?.role === "values" && (/^[-+−]/.test(text) || continuesList(line, next?.pairs, open, had))) return "rest";

  const isPower = isPowerLine(text);
  const heads =
    next && (next.pairs ? specialFor(next.pairs[0]?.[0] ?? "") !== "name" : afterGap && isAttackLine(next.text));
  if (heads && isTitle(text) && !(isPower && (open ?? isAttackLine(text)))) {
    const isWrapped = isWithinPower && (figuresIn(text).length > 0 || (startsLower(text) && !startsLower(open.text)));
    if (isWrapped) return "rest";
    return goesOn(labelsAtStart(ahead), had) ? "stray" : "name";
  }
  if (afterGap && isTitle(text) && !isPower && isFlavour(ahead)) return "name";
  const describes = had.size === 1 ? had.has("name") : had.has("discipline") || had.has("category");
  if (describes && !afterGap && (!open || open.role === "values") && startsProse(line)) return "unlabelled";
  const midSentence = open && startsLower(text) && !startsLower(open.text) && !/[.!]$/.test(open.text.slice(-1));
  // "Prone. It then flees." ends the sentence above it, unless that is an attack's figures, which need no full stop.
  const endsSentence =
    isWithinPower &&
    /^[^:]*\./.test(text) &&
    /\p{Ll}$/u.test(open.text.slice(-1)) &&
    !/(?:damage|ft|feet|hit)$/.test(open.text.slice(-6));
  if (isPower && had.size > 0 && (!(midSentence === true || endsSentence) || isSurelyPower(text))) return "power";
  if (!open || open.role === "values") return "stray";
  if (/\p{Ll}\.$/u.test(open.text.slice(-2)) && /^(?:[Pp]age \d+|[^\p{Ll}.]+)$/u.test(text)) return "stray";
  // A heading or a page's footer may follow an attack, whose figures end with no full stop.
  return /^\p{Lu}/u.test(text) && !text.includes(".") && isAttackLine(open.text) && !open.text.includes(".")
    ? "stray"
    : "rest";
}

/** Puts wrapped lines back together, and says what each is. */
export function piecesOf(text: string): Piece[] {
  const { lines, footers } = linesOf(text);
  const pieces: Piece[] = [];
  const had = new Set<string>();
  let names = 0;
  lines.forEach((line, index) => {
    const last = pieces.at(-1);
    const isOpen = last && !line.afterGap && !["name", "stray"].includes(last.role) && last.text.length <= LONGEST_LINE;
    const ahead = lines.slice(index + 1, index + 1 + MOST_FLAVOUR_LINES);
    const role = roleOf(line, ahead, isOpen ? last : undefined, had);
    if (role === "name") {
      requireFewEnough(++names);
      had.clear();
      had.add("name");
    }
    for (const [label] of line.pairs ?? []) had.add(keyOf(label));
    if (role === "unlabelled") pieces.push({ ...line, text: `Description: ${line.text}`, role: "prose" });
    else if (role !== "rest") pieces.push({ ...line, role });
    else if (last) last.text = `${last.text} ${line.text}`;
  });
  return [...pieces, ...footers];
}
