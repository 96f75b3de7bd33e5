// A chosen file as text for the reader.
import Papa from "papaparse";
import { Refusal } from "../../../table/engine/text.ts";
import { localize } from "../../../table/i18n.ts";
import { requireSmallEnough } from "./text/read.ts";
import { delimiterOf } from "./text/table-form.ts";

/** A workbook's sheets become tables, one after another. `notes` name those that hold none. */
export async function readChosenFile(file: File): Promise<{ text: string; notes: string[] }> {
  requireSmallEnough(file.size);
  if (!/\.xls[xm]$/i.test(file.name)) return { text: await foundry.utils.readTextFromFile(file), notes: [] };
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await readWorkbook(file).catch(() => {
    throw new Refusal("IRONTITHE.Import.Binary");
  });
  const tables = sheets.map(({ sheet, data }) => ({ sheet, text: Papa.unparse(data) }));
  const skipped = tables.filter(({ text }) => delimiterOf(text) === undefined);
  return {
    text: tables.flatMap((table) => (skipped.includes(table) ? [] : table.text)).join("\n"),
    notes: skipped.flatMap(({ sheet, text }) => (text ? localize("IRONTITHE.Import.NoHeader", { sheet }) : [])),
  };
}
