// The shipped skills and masteries. A character's copy stores only its slug, rank, choices and overrides, and looks the
// rest up here, so that a mended skill reaches every existing character.
import { normaliseName } from "../../table/engine/input.ts";
import { SYSTEM } from "../../table/system.ts";

export type Learnt = "skill" | "mastery";

const PACKS = ["skills", "masteries"];
const definitions = new Map<string, Item.Implementation>();
let loaded: Promise<void> | undefined;

export const slugOfItem = (item: Item.Implementation): string => (item.system as { key?: string }).key ?? "";

export const definitionOf = (type: string, slug: string): Item.Implementation | undefined =>
  definitions.get(`${type} ${slug}`);

export const definitionsOf = (type: Learnt): Item.Implementation[] =>
  [...definitions.values()].filter((item) => item.type === type);

/** Whether a name, in any letter case, is this item's name or slug. */
export const isNamed = (item: Item.Implementation, name: string): boolean =>
  item.id === name || [item.name, slugOfItem(item)].some((one) => normaliseName(one) === normaliseName(name));

export async function packItems(name: string): Promise<Item.Implementation[]> {
  const pack = game.packs.get(`${SYSTEM}.${name}`);
  return pack ? ((await pack.getDocuments()) as Item.Implementation[]) : [];
}

/** Resolves once definitions can be looked up, and the actors have been prepared with them. */
export const definitionsReady = (): Promise<void> => loaded ?? Promise.resolve();

export function loadDefinitions(then: () => void): void {
  loaded = Promise.all(PACKS.map(packItems)).then((packs) => {
    for (const item of packs.flat()) definitions.set(`${item.type} ${slugOfItem(item)}`, item);
    then();
  });
}
