// Reads one cell or one label's value, as people and spreadsheets write it. A value that is unclear is refused.
import { parseFormula, UNREADABLE_FORMULA } from "../../../../table/engine/formula.ts";
import { normaliseName } from "../../../../table/engine/input.ts";
import { Refusal } from "../../../../table/engine/text.ts";
import { isVariable } from "../../../rules/character/stats.ts";

export type Value = string | number | boolean | string[];

/** `decimal` is the mark that this input is known to use, if it is known. Undefined is a value that was not given. */
export type Reader = (text: string, decimal?: "." | ",") => Value | undefined;

export function unreadable(value: string, cause: string, choices = ""): never {
  throw new Refusal(`IRONTITHE.Import.Bad.${cause}`, { value: value.slice(0, 60), choices });
}

export const isDash = (text: string): boolean => /^[-−–—]{1,3}$/.test(text);
export const isNone = (text: string): boolean => isDash(text) || /^(?:none|n\/a)$/i.test(text);

const LARGEST = 1_000_000;
const UNIT = / ?(?:ft\.?|feet|foot|['′’]|ap|coins?|gp|lbs?\.?)$/i;
const DATE = /^\d{1,4}[-/. ][a-z]{3}(?![a-z])|^[a-z]{3}[-/. ]\d{1,4}$|^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}/i;

function readNumber(text: string, decimal?: string): number {
  if (DATE.test(text) && !UNIT.test(text)) unreadable(text, "date");
  const bare = text
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(UNIT, "")
    .replace(/^[−–] ?/, "-");
  const [, sign = "", grouped = "", mark = "", rest = ""] =
    /^([-+]?)([1-9]\d{0,2}([,. '’])\d{3}(?:\3\d{3})*)([.,]\d+)?$/.exec(bare) ?? [];
  // 1,200 is twelve hundred to some and 1.2 to others.
  const unclear = /[.,]/.test(mark) && !rest && grouped.split(mark).length === 2;
  if (unclear && decimal === undefined) unreadable(text, "unclear");
  const plain = grouped && !(unclear && mark === decimal) ? sign + grouped.replaceAll(mark, "") + rest : bare;
  if (!/^[-+]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[-+]?\d+)?$/i.test(plain)) unreadable(text, "number");
  const number = Number(plain.replace(",", "."));
  // An exponent can be too small for a number to hold.
  if (number === 0 && /^[^e]*[1-9]/i.test(plain)) unreadable(text, "number");
  return Math.abs(number) > LARGEST ? unreadable(text, "large", String(LARGEST)) : number + 0;
}

/** The word "none" is 0. A dash or "n/a" gives no number at all. */
const numberIn = (text: string, decimal?: string) =>
  /^none$/i.test(text) ? 0 : isNone(text) ? undefined : readNumber(text, decimal);

export const decimalNumber: Reader = (text, decimal) => {
  const number = numberIn(text, decimal);
  return number !== undefined && number < 0 ? unreadable(text, "small", "0") : number;
};

/** A spreadsheet that is told that a column is money puts its own currency's sign on each cell. */
export const money: Reader = (text, decimal) => decimalNumber(text.replace(/^\p{Sc} ?| ?\p{Sc}$/u, ""), decimal);

export const wholeNumber =
  (least = -LARGEST): Reader =>
  (text, decimal) => {
    const number = numberIn(text, decimal);
    if (number === undefined) return undefined;
    if (!Number.isInteger(number)) unreadable(text, "whole");
    return number < least ? unreadable(text, "small", String(least)) : number;
  };

/** A number that an entry cannot do without, so that no word or dash may stand for it. */
export const figure =
  (least: number): Reader =>
  (text, decimal) =>
    isNone(text) ? unreadable(text, "required") : wholeNumber(least)(text, decimal);

/** A penalty is written with or without its minus sign. */
export const penalty: Reader = (text, decimal) => {
  const number = wholeNumber()(text, decimal);
  return typeof number === "number" ? Math.abs(number) : number;
};

const DISTANCES: Partial<Record<string, number>> = { self: 0, touch: 5, melee: 5, adjacent: 5 };

export const feet: Reader = (text, decimal) => {
  const word = normaliseName(text);
  return (
    (Object.hasOwn(DISTANCES, word) ? DISTANCES[word] : undefined) ??
    wholeNumber(0)(text.replace(/ (?:radius|aoe)$/i, ""), decimal)
  );
};

export const truth: Reader = (text) => {
  if (/^(?:true|yes|y|x|1|✓)$/i.test(text)) return true;
  return /^(?:false|no|n|0)$/i.test(text) || isNone(text) ? false : unreadable(text, "truth");
};

export const oneOf =
  (choices: readonly string[], aliases: Record<string, string> = {}): Reader =>
  (text) => {
    const known = [...choices.map((choice) => [choice, choice]), ...Object.entries(aliases)];
    const word = isNone(text) ? "none" : normaliseName(text);
    return (
      known.find(([name = ""]) => normaliseName(name) === word)?.[1] ?? unreadable(text, "choice", choices.join(", "))
    );
  };

export const list: Reader = (text) =>
  isNone(text)
    ? []
    : text
        .split(/[,;\n]/)
        .map((word) => word.trim())
        .filter(Boolean);

/** As `list`, where "and" also parts one word from the next. */
export const wordList: Reader = (text) => list(text.replace(/ (?:and|or|&) |\//gi, ",").replace(/\.$/, ""));

export const DAMAGE_TYPES =
  "physical|magical|fire|cold|acid|poison|lightning|holy|necrotic|slashing|piercing|bludgeoning|blunt";
const DAMAGE_WORDS = new RegExp(` (?:(${DAMAGE_TYPES})(?: damage)?|damage|wounds|healing)$`, "i");
/** A spreadsheet stores a date as a count of days, which is this large. */
const DATE_SERIAL = /^\d{5}$/;

/** The word after the dice, as in "2d8 cold", which is no part of the formula. */
export const damageTypeIn = (text: string): string | undefined => DAMAGE_WORDS.exec(text)?.[1];

export const diceFormula: Reader = (text) => {
  if (isNone(text)) return "";
  if (DATE_SERIAL.test(text)) unreadable(text, "date");
  const source = text
    .replace(DAMAGE_WORDS, "")
    .replace(/[−–]/g, "-")
    .replace(/(?<![a-z])D(?=\d)/g, "d");
  try {
    if (!DATE.test(source) && !/^\d+ ?[-/] ?\d+$/.test(source) && parseFormula(source).names.every(isVariable))
      return source;
  } catch (error) {
    if (error instanceof Refusal && error.text.key !== UNREADABLE_FORMULA) throw error;
    // Reported below, in the importer's words.
  }
  return unreadable(text, "formula");
};

export const prose: Reader = (text) => text;
