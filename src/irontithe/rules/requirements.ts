// The requirements that IronTithe's actions share. The gate, in table/engine/gate.ts, checks them.
import { type Requirement, requirementsUnder } from "../../table/engine/gate.ts";
import { type Condition, conditionLabel } from "./conditions/conditions.ts";
import { feetBetweenFighters, type Fighter, isAfflicted, isGone, stacksOf, canReact } from "./fighter.ts";
import { OTHER_FLOOR } from "../../table/engine/geometry/grid.ts";

export const need = requirementsUnder("IRONTITHE.Refusal");

/** It is alive, and has none of these conditions. */
export function freeOf(fighter: Fighter, conditions: readonly Condition[]): Requirement {
  const { name } = fighter;
  if (isGone(fighter)) return need("state", false, "Gone", { name });
  const held = isAfflicted(fighter) && conditions.find((condition) => stacksOf(fighter, condition) > 0);
  return held && need("state", false, "Condition", { name, what: conditionLabel(held) });
}

export const reactionRequirement = (fighter: Fighter, what: string): Requirement =>
  need("state", canReact(fighter), "NotNow", { name: fighter.name, what });

/** Range is checked only in an encounter: outside one, anyone can walk closer. */
export function inRange(user: Fighter, target: Fighter, range: number): Requirement {
  const feet = feetBetweenFighters(user, target) ?? 0;
  const why = feet === OTHER_FLOOR ? "OtherFloor" : "OutOfRange";
  return user.fighting && need("reach", feet <= range, why, { target: target.name, feet, range });
}
