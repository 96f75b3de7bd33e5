// Foundry is slow to build an unlinked token's actor, and a long log names hundreds that nobody needs any more.
// A settled card asks its few questions of the token's stored differences and its base actor instead.
import { actorModelOf } from "../actor-model.ts";
import { historyOf } from "../history/receipts.ts";
import { historyOnToken } from "../history/store.ts";
import { hasBuiltActor } from "../synthetic.ts";
import { actorAt } from "../subjects.ts";

/** The token whose actor has this UUID, if nothing has built that actor yet. */
function unbuiltToken(uuid: string): TokenDocument.Implementation | undefined {
  const [, scene = "", id = ""] = /^Scene\.(\w+)\.Token\.(\w+)\.Actor\./.exec(uuid) ?? [];
  const token = game.scenes.get(scene)?.tokens.get(id);
  return token && !token.actorLink && !hasBuiltActor(token) ? token : undefined;
}

const storedOn = (token: TokenDocument.Implementation | undefined, path: string): unknown =>
  token && foundry.utils.getProperty(token._source, path);

/** The actor, or one of the same type and with the same owners. */
export function standInFor(uuid: string): Actor.Implementation | undefined {
  const token = unbuiltToken(uuid);
  const hasOwners = Object.keys(storedOn(token, "delta.ownership") ?? {}).length > 0;
  return token && !hasOwners ? (token.baseActor ?? undefined) : actorAt(uuid);
}

/**
 * Whether its numbers are secret. `before` is what the card noted, for a token that overrides its base actor and is not
 * revealed.
 */
export function hasHiddenStats(uuid: string, before: boolean): boolean {
  const revealed = storedOn(unbuiltToken(uuid), "delta.system.revealed");
  if (typeof revealed === "boolean") return !revealed && before;
  const actor = standInFor(uuid);
  return actor ? actorModelOf(actor)?.statsHidden !== false : before;
}

/** For an actor that is not built, whether its stored history names this card. Otherwise undefined. */
export function storedHistoryNames(uuid: string, card: string): boolean | undefined {
  const token = unbuiltToken(uuid);
  return token && JSON.stringify(storedOn(token, "delta.system") ?? {}).includes(card);
}

export function historyAt(uuid: string): ReturnType<typeof historyOf> {
  const token = unbuiltToken(uuid);
  if (token) return historyOnToken(token, uuid);
  const actor = actorAt(uuid);
  return actor && historyOf(actor);
}
