// What a spoils card stands for. A GM's card is what lets players take from those whom it lists.
import { type Fields, isFields } from "../../table/engine/input.ts";
import { actorAt } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { isLootable } from "../actions/loot.ts";

export interface Spoils {
  /** The chest is among them. */
  fallen: Actor.Implementation[];
  /** It holds what those whose tokens were deleted had left. */
  chest?: Actor.Implementation;
  victors: Actor.Implementation[];
}

const actorsAt = (uuids: unknown) => (Array.isArray(uuids) ? uuids.flatMap((uuid) => actorAt(String(uuid)) ?? []) : []);

export function storedSpoils(message: ChatMessage.Implementation | undefined): Fields | undefined {
  const stored = message && foundry.utils.getProperty(message, `flags.${SYSTEM}.spoils`);
  return isFields(stored) && game.users.get(message?._stats.lastModifiedBy ?? "")?.isGM ? stored : undefined;
}

export function spoilsOn(id: string | undefined): Spoils | undefined {
  const stored = storedSpoils(game.messages.get(id ?? ""));
  if (!stored) return undefined;
  const [chest] = actorsAt([stored.chest]);
  // One whom only the tracker marked is no longer marked once the encounter is gone.
  const marked = actorsAt(stored.marked);
  const fallen = actorsAt(stored.fallen).filter((actor) => isLootable(actor) || marked.includes(actor));
  return { fallen: chest ? [...fallen, chest] : fallen, chest, victors: actorsAt(stored.victors) };
}
