// The shipped skills and masteries. A character's copy stores only its slug, rank, choices and overrides, and looks the
// rest up here, so that a mended skill reaches every existing character.
import { ownPack, packItems } from "../../table/packs.ts";

export type Learnt = "skill" | "mastery";

const PACKS = ["skills", "masteries"];
/** The packs of which only the names are kept, to tell a renamed copy from its original. */
const INDEXED = ["spells", "equipment", "bloodlines"];
const names = new Map<string, Map<string, string>>();
const definitions = new Map<string, Item.Implementation>();
let loaded: Promise<void> | undefined;

export const slugOfItem = (item: Item.Implementation): string => (item.system as { key?: string }).key ?? "";

export const definitionOf = (type: string, slug: string): Item.Implementation | undefined =>
  definitions.get(`${type} ${slug}`);

export const definitionsOf = (type: Learnt): Item.Implementation[] =>
  [...definitions.values()].filter((item) => item.type === type);

/** The names of the shipped entries of a type, by slug. */
export const shippedNames = (type: string): ReadonlyMap<string, string> => names.get(type) ?? new Map<string, string>();

/** The slug is among the fields that register.ts adds to every index. */
async function loadNames(pack: string): Promise<void> {
  const index = (await ownPack(pack)?.getIndex()) ?? [];
  for (const { type = "", name = "", system } of index as Iterable<{
    type?: string;
    name?: string;
    system?: { slug?: string };
  }>)
    if (system?.slug) names.set(type, (names.get(type) ?? new Map<string, string>()).set(system.slug, name));
}

/** Resolves once definitions can be looked up, and the actors have been prepared with them. */
export const definitionsReady = (): Promise<void> => loaded ?? Promise.resolve();

export function loadDefinitions(then: () => void): void {
  loaded = Promise.all([Promise.all(PACKS.map(packItems)), ...INDEXED.map(loadNames)]).then(([packs]) => {
    for (const item of packs.flat()) definitions.set(`${item.type} ${slugOfItem(item)}`, item);
    then();
  });
}
