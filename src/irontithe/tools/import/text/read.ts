import { Refusal } from "../../../../table/engine/text.ts";
import { readBlocks } from "./block-form.ts";
import type { ImportReading } from "./entry.ts";
import { withoutFences } from "./markdown.ts";
import { delimiterOf, readTable } from "./table-form.ts";

const MOST_BYTES = 5 * 1024 * 1024;
/** A terminal's colour codes, control characters, and marks that hide in a name or turn it round. */
const UNSEEN = /(?![\t\n])\p{Cc}\[[\d;]{0,20}m|[^\P{Cc}\t\n]|[\u200B\uFEFF\p{Bidi_Control}]/gu;
/** UTF-16 that was read as UTF-8, whose letters beyond ASCII are lost. */
const WIDE = /(?:[^\0]\0){4}/;

/** A PDF, a zip such as .docx or .ods, or the lost letters and zeros of any other binary file. */
const isBinary = (start: string) =>
  /^(?:%PDF-|PK\p{Cc})/u.test(start) || (start.includes("\0") && start.includes("\uFFFD"));

export function requireSmallEnough(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal("IRONTITHE.Import.TooLarge");
}

/** Reads stat blocks or a table, whichever the text is. It creates nothing. */
export function readImport(given: string): ImportReading {
  requireSmallEnough(given.length);
  requireSmallEnough(new Blob([given]).size);
  if (WIDE.test(given)) throw new Refusal("IRONTITHE.Import.NotText");
  if (isBinary(given.slice(0, 1000))) throw new Refusal("IRONTITHE.Import.Binary");
  const text = withoutFences(
    given
      .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, "\n")
      .replace(/[\v\f\u00A0\u202F]/g, " ")
      .replace(UNSEEN, "")
      .normalize(),
  );
  const delimiter = delimiterOf(text);
  const reading = delimiter === undefined ? readBlocks(text) : readTable(text, delimiter);
  if (reading.entries.length + reading.rejected === 0)
    reading.problems.push({ line: 0, text: { key: "IRONTITHE.Import.Nothing" } });
  return reading;
}
