// Reads what a user types into a number field: as it was meant, or not at all.
import { Refusal } from "../engine/text.ts";

export interface Limits {
  integer?: boolean;
  min?: number | null;
  max?: number | null;
}

const LARGEST = 1_000_000;
const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** A number such as 1.000 or 1,000, which means a thousand in some locales and one in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}(,\d{3}|\.000)$/;

const tidy = (typed: string) =>
  typed
    .trim()
    .replace(/^=\s*/, "")
    .replace(/^[−–]/, "-")
    .replace(/^([+-])\s+/, "$1");

function requireInRange(value: number, typed: string, { min, max }: Limits): number {
  const [least, most] = [min ?? -LARGEST, max ?? LARGEST];
  if (value < least || value > most) throw new Refusal("IRONTITHE.Sheet.Refusal.Range", { typed, least, most });
  return value;
}

export function readNumber(typed: string, { integer, min, max }: Limits = {}): number {
  const text = tidy(typed);
  const value = Number(text.replace(",", "."));
  if (!DECIMAL.test(text) || AMBIGUOUS.test(text) || (integer && !Number.isInteger(value)))
    throw new Refusal(`IRONTITHE.Sheet.Refusal.${text ? (integer ? "Integer" : "Number") : "Blank"}`, { typed });
  return requireInRange(value, typed, { min, max });
}

/** `12` and `=-2` set a value, while `-5` and `+3` change it. */
export const isShift = (typed: string): boolean => /^\s*[-+−–]/.test(typed);

export function readShift(typed: string, limits?: Limits): { value: number; relative: boolean } {
  return { value: readNumber(typed, limits), relative: isShift(typed) };
}

/** The value of a field that held `current`, once this has been typed into it. */
export function readAmount(typed: string, current: number, limits: Limits = {}): number {
  if (!isShift(typed)) return readNumber(typed, limits);
  const value = rounded(current + readNumber(typed, { integer: limits.integer }));
  return requireInRange(value, `${current} ${tidy(typed)}`, limits);
}

/** Drops the noise of binary fractions, so that three of 0.1 make 0.3. */
export const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;
