import { basics, type Context, type Document, type Entry, sortAt } from "./entry.ts";
import { asData, asList, asText, refuseOthers } from "./shape.ts";
import { pageId, toHtml } from "./text.ts";

const HTML_FORMAT = 1;

export function buildJournal(entry: Entry, context: Context): Document {
  refuseOthers(entry.data, ["name", "pages", "ownership"], "a journal");
  const pages = asList(entry.data.pages, "pages").map((value, index) => {
    const data = asData(value, "a page");
    refuseOthers(data, ["name", "text"], "a page");
    const name = asText(data.name, "the name of each page");
    return {
      ...basics({ id: pageId(entry.id, name), data }, context),
      type: "text",
      text: { format: HTML_FORMAT, content: toHtml(data.text, `the text of ${name}`, context) },
      sort: sortAt(index),
    };
  });
  if (new Set(pages.map((page) => page._id)).size < pages.length) throw new Error("two pages have the same name");
  return { ...basics(entry, context), pages, ownership: entry.data.ownership ?? {} };
}
