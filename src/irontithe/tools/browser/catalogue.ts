// Gathers entries from the packs' indexes and the world, and filters them.
import { searchable } from "../../../table/engine/search.ts";
import { notify, localize } from "../../../table/i18n.ts";
import { type Facets, facetsOf, type Indexed, type Kind, LIMITS } from "./kinds.ts";

export interface CatalogueEntry {
  uuid: string;
  name: string;
  img: string;
  folded: string;
  /** A pack's id, or `world`. */
  source: string;
  facets: Facets;
}

interface Listed {
  uuid: string;
  type: string;
  name: string;
  img?: string;
  system?: Indexed;
}

interface Pack {
  collection: string;
  title: string;
  getIndex(options: { fields: string[] }): Promise<{ contents: Listed[] }>;
}

const WORLD = "world";

export const packsOf = ({ documentName }: Kind): Pack[] =>
  // Foundry's types do not know the `system` fields that an index is asked for.
  game.packs.filter((pack) => pack.documentName === documentName && pack.visible) as unknown as Pack[];

export const sourceLabel = (source: string): string =>
  game.packs.get(source)?.title ?? localize("IRONTITHE.Browser.World");

function entriesIn(kind: Kind, source: string, listed: readonly Listed[]): CatalogueEntry[] {
  return listed
    .filter(({ type }) => kind.types.includes(type))
    .map(({ uuid, type, name, img = "", system = {} }) => {
      const facets = { ...facetsOf(type, system), source: [source] };
      return { uuid, name, img, folded: searchable(name), source, facets };
    });
}

async function readPack(kind: Kind, pack: Pack): Promise<CatalogueEntry[]> {
  try {
    const index = await pack.getIndex({ fields: kind.fields.map((field) => `system.${field}`) });
    return entriesIn(kind, pack.collection, index.contents);
  } catch (error) {
    console.warn(error);
    notify("warn", { key: "IRONTITHE.Browser.Unreadable", slots: { name: pack.title } });
    return [];
  }
}

/** By name. Limited sight of a world document does not give its numbers, so it is left out. */
export async function loadEntries(kind: Kind): Promise<CatalogueEntry[]> {
  const world = kind.documentName === "Item" ? game.items.contents : game.actors.contents;
  // A world document is read as an index entry, of which it has every field.
  const known = world.filter((one) => one.testUserPermission(game.user, "OBSERVER")) as unknown as Listed[];
  const packed = await Promise.all(packsOf(kind).map((pack) => readPack(kind, pack)));
  const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  return [...packed.flat(), ...entriesIn(kind, WORLD, known)].sort((a, b) => collator.compare(a.name, b.name));
}

/** Every word of the search is somewhere in the name, and every filter is met. */
export function filterEntries(
  entries: readonly CatalogueEntry[],
  search: string,
  filters: Record<string, string | number>,
): CatalogueEntry[] {
  const words = search.split(/\s+/).map(searchable);
  const tests = Object.entries(filters).map(([filter, wanted]) => {
    const [facet, sign] = LIMITS[filter] ?? [filter, 0];
    const meets = (value: string | number) =>
      sign ? sign * (Number(value) - Number(wanted)) >= 0 : String(value) === wanted;
    return ({ facets }: CatalogueEntry) => facets[facet]?.some(meets);
  });
  return entries.filter(
    (entry) => words.every((word) => entry.folded.includes(word)) && tests.every((test) => test(entry)),
  );
}
