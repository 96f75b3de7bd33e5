// How far a token in an encounter may go this turn.
import type { Tally } from "../../table/engine/modifiers.ts";
import { battlefieldOf } from "../models/membership.ts";
import { house } from "../house.ts";
import { apCost } from "../rules/abilities/price.ts";
import { feetUnrecorded, movementAllowance, SPRINTS, type Terrain, worstOf } from "../rules/combat/movement.ts";
import { apOf, counterOf } from "../rules/fighter.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

export interface Stride {
  /** In feet, with the Sprints that it has paid for. */
  allowed: Tally;
  /** In feet, were all its AP spent on Sprints. */
  utmost: number;
  /** The feet to add to what Foundry has recorded of its movement. */
  unrecorded: number;
}

/** Nothing outside a running encounter, or for a creature whose numbers this user may not know. `entered` is the terrain on its way. */
export function movementAllowanceOf(
  { actor, combat, token }: Combatant.Implementation,
  entered?: Terrain,
): Stride | undefined {
  const model = preparedModelOf(actor);
  if (!model || !combat?.started || (model.statsHidden && !model.parent.isOwner)) return undefined;
  const { fighter } = model;
  const terrain = worstOf(battlefieldOf(combat).terrain || undefined, entered);
  const sprint = model.usable.find(({ ability }) => ability.id === "sprint")?.ability;
  const price = Math.max(1, sprint ? apCost({ house: house() }, fighter, sprint) : 1);
  const counters = { ...fighter.counters, [SPRINTS]: counterOf(fighter, SPRINTS) + Math.floor(apOf(fighter) / price) };
  return {
    allowed: movementAllowance(fighter, terrain),
    utmost: movementAllowance({ ...fighter, counters }, terrain).total,
    unrecorded: token?.movementHistory.length ? feetUnrecorded(fighter) : 0,
  };
}
