import type { Data } from "../data.ts";
import { basics, type Context, type Document, type Entry, slugify } from "./entry.ts";
import { asText } from "./shape.ts";
import { toHtml } from "./text.ts";

/** An ability with no slug goes by its name, which a translation changes. */
const withSlug = (ability: Data): Data =>
  typeof ability.name === "string" ? { slug: slugify(ability.name), ...ability } : ability;

export function buildItem(entry: Entry, context: Context): Document {
  const item = buildTyped("Item", entry, context);
  const { abilities } = item.system;
  const named = Array.isArray(abilities) && { abilities: (abilities as Data[]).map(withSlug) };
  return { ...item, system: { ...item.system, ...named, slug: entry.slug } };
}

/** What items and actors share: a sub-type, an icon, and every other key in `system`. */
export function buildTyped(documentName: string, entry: Entry, context: Context): Document & { system: Data } {
  const { name, type, icon, ...system } = entry.data;
  const subTypes = context.manifest.documentTypes[documentName] ?? {};
  const subType = subTypes[asText(type, `the type of ${String(name)}`)];
  if (!subType) throw new Error(`"${String(type)}" is no ${documentName} type (${Object.keys(subTypes).join(", ")})`);

  for (const key of subType.htmlFields ?? []) {
    if (key in system) system[key] = toHtml(system[key], key, context);
  }
  return {
    ...basics(entry, context),
    type,
    img: context.art.icon(asText(icon, `the icon of ${String(name)}`)),
    system,
  };
}
