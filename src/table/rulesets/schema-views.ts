// Controls that are drawn from a data model's schema: an actor's typed fields, and the whole of an item's sheet.
import { enrichText } from "../html.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { requireSystem } from "../narrow.ts";

type Stored = Actor.Implementation | Item.Implementation;

interface SchemaNode {
  label?: string;
  hint?: string;
  choices?: Record<string, string>;
  blank?: boolean;
  /** Ours: it holds a sentence. */
  wide?: boolean;
  fields?: Record<string, SchemaNode>;
  element?: SchemaNode;
  getField(path: string): SchemaNode | undefined;
}

const { BooleanField, NumberField, StringField } = foundry.data.fields;
// Foundry's types give each kind of field its own members, where a form reads any of them.
const schemaOf = (document: Stored) =>
  requireSystem(document, foundry.abstract.TypeDataModel).schema as unknown as SchemaNode;

/** Bound to the stored value, never to the derived one. */
export function fieldView(document: Stored, path: string) {
  const field = schemaOf(document).getField(path);
  const value = foundry.utils.getProperty(document._source, `system.${path}`);
  const choices =
    field?.choices && Object.entries(field.choices).map(([key, label]) => [key, localizeLabel(label)] as const);
  return {
    path,
    label: localizeLabel(field?.label ?? "") || path,
    placeholder: localizeLabel(field?.hint ?? ""),
    value: Array.isArray(value) ? value.join(", ") : value,
    options: choices && { ...(field.blank && { "": "" }), ...Object.fromEntries(choices) },
    flag: field instanceof BooleanField,
    words: Array.isArray(value) || field?.wide,
    text: !(field instanceof NumberField),
  };
}

const isTyped = (field: SchemaNode) =>
  [BooleanField, NumberField, StringField].some((kind) => (field.element ?? field) instanceof kind);

/** Each nested schema becomes a group of its own, under its label. */
function groupsOf(item: Item.Implementation, { fields = {}, label }: SchemaNode, prefix = ""): object[] {
  const entries = Object.entries(fields).filter(([key]) => !["format", "slug", "description"].includes(prefix + key));
  const typed = entries.filter(([, field]) => isTyped(field)).map(([key]) => fieldView(item, prefix + key));
  const nested = entries.flatMap(([key, field]) => (field.fields ? groupsOf(item, field, `${prefix}${key}.`) : []));
  return [...(typed.length > 0 ? [{ title: prefix && localizeLabel(label ?? ""), fields: typed }] : []), ...nested];
}

export async function itemView(item: Item.Implementation, editable: boolean): Promise<object> {
  const { description: source } = item._source.system as { description: string };
  const html = await enrichText(source, { secrets: item.isOwner, relativeTo: item });
  const { name, img, uuid, type } = item;
  const label = "IRONTITHE.Actor.FIELDS.description.label";
  const notes = [{ key: "description", label, html, stamp: html, ...(editable && { source, uuid }) }];
  const groups = item.testUserPermission(game.user, "OBSERVER") ? groupsOf(item, schemaOf(item)) : [];
  return { name, img, notes, kind: localize(`TYPES.Item.${type}`), groups };
}
