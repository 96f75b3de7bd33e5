// What the rules allow, though it would do nothing. The dialog warns of it, and a click that skips the dialog is refused.
import type { Text } from "../../table/engine/text.ts";
import type { Ability } from "./abilities/ability.ts";
import { isHostile } from "./abilities/nature.ts";
import { type Fighter, isAfflicted, isGone, woundsOf } from "./fighter.ts";

export function futileBlow(targets: readonly Fighter[]): Text | undefined {
  const [first] = targets;
  return first && targets.every(isGone) ? { key: "IRONTITHE.Refusal.Gone", slots: { name: first.name } } : undefined;
}

/** A creature's Wounds are secret, so nothing is said of another's. */
export function futileUse(user: Fighter, picked: readonly Fighter[], ability: Ability): Text | undefined {
  const { target = "self", healing, results = [], modifiers, grants } = ability;
  if (isHostile(ability)) return futileBlow(picked);
  const targets = target === "self" ? [user] : picked;
  const onlyHeals =
    (Boolean(healing) || results.some((result) => result.do === "restore")) &&
    results.every((result) => ["restore", "cure", "relieve"].includes(result.do)) &&
    !(modifiers ?? grants);
  const isWell = (one: Fighter) =>
    (one === user || !one.creature) && woundsOf(one) >= one.maxWounds && !(results.length > 0 && isAfflicted(one));
  const [first] = targets;
  return onlyHeals && first && targets.every(isWell)
    ? { key: "IRONTITHE.Refusal.Unhurt", slots: { name: first.name } }
    : undefined;
}
