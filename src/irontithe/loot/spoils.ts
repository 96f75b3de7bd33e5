// What a spoils card stands for. A GM's card is what lets players take from those whom it lists.
import { isFields } from "../../table/engine/input.ts";
import { actorAt } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { isLootable } from "../actions/loot.ts";

export interface Spoils {
  fallen: Actor.Implementation[];
  victors: Actor.Implementation[];
}

const actorsAt = (uuids: unknown) => (Array.isArray(uuids) ? uuids.flatMap((uuid) => actorAt(String(uuid)) ?? []) : []);

export function spoilsOn(id: string | undefined): Spoils | undefined {
  const message = game.messages.get(id ?? "");
  const stored = message && foundry.utils.getProperty(message, `flags.${SYSTEM}.spoils`);
  if (!isFields(stored) || !game.users.get(message?._stats.lastModifiedBy ?? "")?.isGM) return undefined;
  // One whom only the tracker marked is no longer marked once the encounter is gone.
  const marked = actorsAt(stored.marked);
  const fallen = actorsAt(stored.fallen).filter((actor) => isLootable(actor) || marked.includes(actor));
  return { fallen, victors: actorsAt(stored.victors) };
}
