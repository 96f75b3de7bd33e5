// A copy keeps its original's slug, which says what kind of thing it is. These tell the two apart.
import { isOwnPack } from "../../../table/packs.ts";
import { SYSTEM } from "../../../table/system.ts";
import { shippedNames, slugOfItem } from "../definitions.ts";

type Thing = Item.Implementation;

/** Marks an owned item that came while its owner had another of that slug, so that it never inherits that one's uses. */
export const COPY_FLAG = `flags.${SYSTEM}.copy`;

export const isMarkedCopy = (item: Thing): boolean => foundry.utils.getProperty(item, COPY_FLAG) === true;

/** The item that an actor's uses, standing answers and hotbar slots mean by this one's slug. */
export function firstOfKind(item: Thing): Thing | undefined {
  const slug = slugOfItem(item);
  return item.actor?.items.find((one) => one.type === item.type && slugOfItem(one) === slug && !isMarkedCopy(one));
}

/** Whether it has a shipped entry's slug and another name. A translated compendium's own names count as shipped. */
export function isRenamed({ type, name, pack }: Thing, slug: string): boolean {
  return !isOwnPack(pack) && name !== (shippedNames(type).get(slug) ?? name);
}
