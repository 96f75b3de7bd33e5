// What a user may choose from: our compendia, any others that they can read, and the world's own items.
import { isOwnPack } from "../../table/packs.ts";
import { SYSTEM } from "../../table/system.ts";
import { definitionsOf, definitionsReady, slugOfItem } from "../models/definitions.ts";
import { slugOf } from "../models/items/base.ts";
import { isRenamed } from "../models/items/copies.ts";

type Ware = Item.Implementation;

export const GEAR_TYPES = ["weapon", "armour", "shield", "consumable", "gear"];
/** These are rules, so the world's are open to all. A spell or a sword may be a secret, and must be shared first. */
const OPEN_TYPES = ["skill", "mastery", "bloodline"];
const DEFINED = ["skills", "masteries"].map((name) => `${SYSTEM}.${name}`);

export const catalogueKind = ({ type }: Ware): string => (GEAR_TYPES.includes(type) ? "gear" : type);

/** Such as `skill.stealth` or `gear.longsword`. A renamed copy in the world is offered beside its original. */
export function keyOf(item: Ware): string {
  const slug = slugOfItem(item);
  return `${catalogueKind(item)}.${!item.actor && isRenamed(item, slug) ? slugOf(item.name) : slug}`;
}

export function isOffered(item: Ware, user: User.Implementation): boolean {
  if (item.parent) return false;
  if (item.pack) return game.packs.get(item.pack)?.testUserPermission(user, "OBSERVER") === true;
  return OPEN_TYPES.includes(item.type) || item.testUserPermission(user, "LIMITED");
}

/** By key. Where two share one, the GM's own outranks ours. */
export async function loadCatalogue(user: User.Implementation, kinds: readonly string[]): Promise<Map<string, Ware>> {
  await definitionsReady();
  const wanted = (entry: object) => kinds.includes(catalogueKind(entry as Ware));
  const isOurs = ({ collection }: { collection: string }) => Number(isOwnPack(collection));
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && !DEFINED.includes(pack.collection))
    .filter((pack) => pack.testUserPermission(user, "OBSERVER") && pack.index.some(wanted))
    .toSorted((a, b) => isOurs(b) - isOurs(a));
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Ware[];
  const all = [...definitionsOf("skill"), ...definitionsOf("mastery"), ...packed, ...game.items];
  return new Map(all.filter((item) => wanted(item) && isOffered(item, user)).map((item) => [keyOf(item), item]));
}

/** A character's own copies, which may hold the GM's overrides, outrank the catalogue's. Gear is always bought new. */
export function withOwned(catalogue: Map<string, Ware>, actor: Actor.Implementation): Map<string, Ware> {
  const owned = actor.items.filter(({ type }) => type === "spell" || OPEN_TYPES.includes(type));
  return new Map([...catalogue, ...owned.map((item) => [keyOf(item), item] as const)]);
}

/** The data of a copy for a character. */
export function catalogueCopy(item: Ware, system: object = {}): Item.CreateData {
  const data = game.items.fromCompendium(item, { clearFolder: true }) as Item.CreateData;
  return { ...data, system: { ...data.system, slug: slugOfItem(item), ...system } };
}
