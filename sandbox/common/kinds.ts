export interface Kind {
  /** The name of the collection or field that holds documents of this kind. */
  collection: string;
  /** True when the world has a collection of them. */
  primary?: boolean;
  embedded?: string[];
  /** The sub-types that exist without the manifest, for kinds that have a `type`. */
  coreTypes?: string[];
  /** Fields that the server sanitises. */
  html?: string[];
  /** Fields that a pack's index holds. */
  index?: string[];
  /** True when it has no `_stats`. */
  unstamped?: boolean;
}

const INDEX = ["name", "img", "type", "sort", "folder"];

export const KINDS: Record<string, Kind> = {
  User: { collection: "users", primary: true },
  Setting: { collection: "settings", primary: true },
  Folder: { collection: "folders", primary: true, html: ["description"] },
  Actor: { collection: "actors", primary: true, embedded: ["Item", "ActiveEffect"], coreTypes: [], index: INDEX },
  Item: { collection: "items", primary: true, embedded: ["ActiveEffect"], coreTypes: [], index: INDEX },
  Scene: {
    collection: "scenes",
    primary: true,
    embedded: ["Level", "Token", "Wall", "AmbientLight", "Note", "Region"],
    index: ["name", "thumb", "sort", "folder"],
  },
  Combat: { collection: "combats", primary: true, embedded: ["Combatant"], coreTypes: ["base"] },
  JournalEntry: {
    collection: "journal",
    primary: true,
    embedded: ["JournalEntryPage"],
    index: ["name", "sort", "folder"],
  },
  Macro: { collection: "macros", primary: true, index: ["name", "img", "sort", "folder"] },
  RollTable: {
    collection: "tables",
    primary: true,
    embedded: ["TableResult"],
    html: ["description"],
    index: ["name", "img", "description", "sort", "folder"],
  },
  ChatMessage: { collection: "messages", primary: true, coreTypes: ["base"], html: ["content", "flavor"] },
  Adventure: {
    collection: "adventures",
    html: ["caption", "description"],
    index: ["name", "img", "caption", "description", "sort", "folder"],
  },
  ActiveEffect: { collection: "effects", coreTypes: ["base"], html: ["description"] },
  Combatant: { collection: "combatants", coreTypes: ["base"] },
  JournalEntryPage: { collection: "pages", coreTypes: ["text", "image", "pdf", "video"], html: ["text.content"] },
  TableResult: { collection: "results", html: ["description"] },
  Token: { collection: "tokens", unstamped: true },
  Level: { collection: "levels", unstamped: true },
  Wall: { collection: "walls", unstamped: true },
  AmbientLight: { collection: "lights", unstamped: true },
  Note: { collection: "notes", unstamped: true },
  Region: { collection: "regions", embedded: ["RegionBehavior"], unstamped: true },
  RegionBehavior: { collection: "behaviors", coreTypes: ["modifyMovementCost"] },
};

export function kindOf(documentName: string): Kind {
  const kind = Object.hasOwn(KINDS, documentName) ? KINDS[documentName] : undefined;
  if (!kind) throw new Error(`The sandbox has no ${documentName} documents.`);
  return kind;
}

export const PRIMARY_KINDS = Object.keys(KINDS).filter((name) => kindOf(name).primary);
