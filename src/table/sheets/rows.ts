// The data of templates/table/sheets/row.hbs and sections.hbs. All text is already in the reader's language.
import type { Part } from "../engine/lines.ts";
import { localize } from "../i18n.ts";
import { ownPack } from "../packs.ts";
import { sourcesOf } from "../parts.ts";
import type { RichText, TableActorSheet } from "./actor-sheet.ts";

export interface Figure {
  /** What tests and styles know it by. */
  id: string;
  label?: string;
  text: string | number;
  /** HTML. */
  tip?: string;
  warns?: boolean;
  /** It says nothing of using its row, so the action bar leaves it out. */
  sheetOnly?: boolean;
}

export interface RowButton {
  action: string;
  icon: string;
  label: string;
  /** What it acts on, where that is not its row. */
  what?: string;
  /** For a toggle: "true" or "false". */
  pressed?: string;
  /** It works for one who may not edit. */
  viewer?: boolean;
}

/** A select if it has options, and otherwise a text field. */
export interface RowField {
  label: string;
  value: string | number;
  /** The item's path that it saves to, or else the name of an Edit. */
  itemField?: string;
  change?: string;
  what?: string;
  options?: Record<string, string>;
  numeric?: boolean;
  /** Text that needs no more room than a number. */
  short?: boolean;
}

export interface Detail {
  prose?: RichText;
  text?: string;
  entries?: { name: string; text?: string; figures: Figure[]; locked?: boolean }[];
  fields?: RowField[];
  buttons?: RowButton[];
}

export interface Row {
  key: string;
  itemId?: string;
  name: string;
  img?: string | null;
  note?: string;
  /** A tooltip on its name. */
  hint?: string;
  /** What a click on its name launches. */
  use?: { kind: string; what: string };
  /** Its use does nothing in play, so the action bar leaves it out. */
  sheetOnly?: boolean;
  /** Narrower uses, such as one field of a skill. */
  variants?: { field: string; label: string }[];
  /** It cannot be used just now. */
  spent?: boolean;
  /** Buttons that few rows have. They stand before the figures, which so stay in line. */
  leading?: RowButton[];
  figures?: Figure[];
  field?: RowField;
  buttons?: RowButton[];
  /** Present on a row that can be opened. */
  expander?: string;
  detail?: Detail;
}

export interface Section {
  id: string;
  title: string;
  figures?: Figure[];
  rows: Row[];
  /** Short rows, in columns. */
  dense?: boolean;
  empty?: string;
  buttons?: RowButton[];
}

/** Makes sections that are titled `<labels>.<id>`. */
export const sectionsUnder =
  (labels: string) =>
  (id: string, rows: Row[], more?: Partial<Section>): Section => ({
    id,
    title: localize(`${labels}.${id}`),
    rows,
    ...more,
  });

export const explained = (id: string, label: string, text: string | number, parts: readonly Part[] | null): Figure => ({
  id,
  label: localize(label),
  text,
  tip: sourcesOf(parts ?? []),
});

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** Makes buttons that are labelled `<labels>.<action>`. A label names its subject, since a screen reader meets it apart from its row. */
export const buttonsUnder =
  (labels: string) =>
  (action: string, icon: string, name: string, more?: Partial<RowButton>): RowButton => ({
    action,
    icon,
    label: localize(`${labels}.${action}`, { name }),
    ...more,
  });

export const rowButton = buttonsUnder("IRONTITHE.Sheet.Button");

export const expanderFor = (name: string): string => localize("IRONTITHE.Sheet.Button.expand", { name });

export async function proseOf(sheet: TableActorSheet, item: Item.Implementation): Promise<RichText | undefined> {
  const { description, prose = description } = item.system as { description?: string; prose?: string };
  return prose ? sheet.enrich(`item ${item.id ?? ""}`, prose, item) : undefined;
}

/** Makes a row stand for an item. It opens to the item's description, and to what `more` adds. */
export async function itemRow(
  sheet: TableActorSheet,
  item: Item.Implementation,
  given: Partial<Row> & Pick<Row, "key">,
  more?: () => Detail,
): Promise<Row> {
  const { name, img } = item;
  const row: Row = { itemId: item.id ?? "", name, img, expander: expanderFor(given.name ?? name), ...given };
  const manage = () => [rowButton("openItem", "pen", name), rowButton("deleteItem", "trash", name)];
  if (sheet.editing) row.buttons = [...(row.buttons ?? []), ...manage()];
  if (!sheet.expanded.has(row.key)) return row;
  row.detail = {
    prose: await proseOf(sheet, item),
    buttons: sheet.isEditable && !sheet.editing ? manage() : [],
    ...more?.(),
  };
  return row;
}

/** A section's buttons: its compendium, and in edit mode a new item of each type. */
export function adders(sheet: TableActorSheet, pack: string, types: readonly string[]): RowButton[] {
  const shelf = sheet.isEditable ? ownPack(pack) : undefined;
  const fresh = (type: string) => rowButton("createItem", "plus", localize(`TYPES.Item.${type}`), { what: type });
  return [
    ...(sheet.editing ? types.map(fresh) : []),
    ...(shelf ? [{ ...rowButton("openPack", "book-open", shelf.title), what: shelf.collection }] : []),
  ];
}
