// A pack's index and Foundry's upgrades read what is stored, without any defaults, so packs store every field.
import { type Data, isData, merge } from "../data.ts";
import { CORE_DEFAULTS } from "./core-defaults.ts";
import type { Document } from "./entry.ts";
import { withDefaults } from "./system-defaults.ts";

/** The contents of template.json: an outline for each sub-type of each kind of document. */
export type Template = Record<string, Data>;

const NESTED: Record<string, Record<string, string>> = {
  Actor: { items: "Item" },
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
  Scene: { tokens: "Token", walls: "Wall", lights: "AmbientLight", notes: "Note", regions: "Region" },
  Region: { behaviors: "RegionBehavior" },
  Adventure: {
    actors: "Actor",
    items: "Item",
    journal: "JournalEntry",
    tables: "RollTable",
    scenes: "Scene",
    folders: "Folder",
  },
};

/** The document, and all those inside it, with a value in every field. */
export function complete(documentName: string, document: Document, template: Template): Document {
  const whole = merge(CORE_DEFAULTS[documentName] ?? {}, document) as Document;
  // A new sub-type has no outline until `npm run template`, which itself needs a build.
  const outline = template[documentName]?.[String(document.type)];
  if (isData(outline)) whole.system = withDefaults(outline, document.system);
  for (const [key, inner] of Object.entries(NESTED[documentName] ?? {}))
    whole[key] = (document[key] as Document[]).map((member) => complete(inner, member, template));
  return whole;
}
