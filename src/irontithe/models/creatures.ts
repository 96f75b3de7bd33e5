// The creature that a summons names.
import { Refusal } from "../../table/engine/text.ts";
import { SYSTEM } from "../../table/system.ts";
import { slugOf } from "./items/base.ts";

/** On the regions and actors that stand for a zone or a summons: which one. */
export const PLACED_FLAG = `flags.${SYSTEM}.placed`;

/** The world's creature of that name, or else the bestiary's. */
export async function findCreature(what: string): Promise<{ name: string; uuid: string }> {
  const isIt = ({ name = "", type }: { name?: string; type?: unknown }) =>
    type === "creature" && slugOf(name) === slugOf(what);
  const own = game.actors.find((actor) => isIt(actor) && !foundry.utils.getProperty(actor, PLACED_FLAG));
  const found = own ?? (await game.packs.get(`${SYSTEM}.bestiary`)?.getIndex())?.find(isIt);
  if (!found?.name) throw new Refusal("IRONTITHE.Map.Refusal.NoCreature", { what });
  return { name: found.name, uuid: found.uuid };
}
