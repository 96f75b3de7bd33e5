import { isGone } from "../rules/fighter.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

/** Each user stops targeting a creature as it is defeated, so that the next blow is not wasted on it. */
export function dropFallenTarget(actor: Actor.Implementation, changes: object): void {
  const fighter = preparedModelOf(actor)?.fighter;
  if (!fighter?.creature || !isGone(fighter) || !foundry.utils.hasProperty(changes, "system.wounds")) return;
  for (const token of [...game.user.targets])
    if (token.actor === actor) token.setTarget(false, { releaseOthers: false });
}
