// The system's own compendia.
import { SYSTEM } from "./system.ts";

/** By its name in system.json. */
export const ownPack = (name: string) => game.packs.get(`${SYSTEM}.${name}`);

export const isOwnPack = (collection: string | null | undefined): boolean =>
  collection?.startsWith(`${SYSTEM}.`) === true;

export async function packItems(name: string): Promise<Item.Implementation[]> {
  return ((await ownPack(name)?.getDocuments()) ?? []) as Item.Implementation[];
}
