import type { Tally } from "../../../table/engine/modifiers.ts";
import { explain } from "../character/stats.ts";
import { conditionLabel, conditionsWith } from "../conditions/conditions.ts";
import { barOn, counterOf, type Fighter, has, isHelpless, stacksOf } from "../fighter.ts";

/** The feet that each kind of ground takes from a turn's movement. */
export const TERRAINS = { uneasy: 5, rough: 10, risky: 20 } as const;
export type Terrain = keyof typeof TERRAINS;

export const worstOf = (a: Terrain | undefined, b: Terrain | undefined): Terrain | undefined =>
  a && (!b || TERRAINS[a] >= TERRAINS[b]) ? a : b;

const SLOWING = conditionsWith("slows");

export const SPRINTS = "turn:sprints";
export const SPRINT_FEET = 15;
/** The feet that a card has walked a token, which Foundry does not record. */
export const WALKED = "turn:walked";
/** The feet that Foundry has recorded, but that a trap kept the token from walking. */
export const CUT_SHORT = "turn:cutShort";

/** What to add to Foundry's record of this turn's movement. */
export const feetUnrecorded = (fighter: Fighter): number => counterOf(fighter, WALKED) - counterOf(fighter, CUT_SHORT);

/** A flier is over terrain, bodies and traps, unless it is Grounded, Prone, held or helpless. */
export const isFlying = (fighter: Fighter): boolean =>
  (has(fighter, "flying") || has(fighter, "form-skybound")) &&
  !has(fighter, "grounded") &&
  stacksOf(fighter, "prone") === 0 &&
  !barOn(fighter, "move") &&
  !isHelpless(fighter);

/** How far a fighter may move this turn. */
export function movementAllowance(fighter: Fighter, terrain?: Terrain): Tally {
  const sum = explain("movement", fighter);
  if (has(fighter, "burst")) sum.add("IRONTITHE.Modifier.burst", sum.total);
  if (has(fighter, "swift-swimmer") && has(fighter, "submerged")) sum.add("IRONTITHE.Modifier.swiftSwimmer", sum.total);
  sum.add("IRONTITHE.Action.sprint.name", counterOf(fighter, SPRINTS) * SPRINT_FEET);
  if (terrain && !has(fighter, "sure-footed") && !isFlying(fighter))
    sum.add(`IRONTITHE.Terrain.${terrain}`, -Math.min(sum.total, TERRAINS[terrain]));
  for (const [condition] of SLOWING)
    if (stacksOf(fighter, condition) > 0) sum.add(conditionLabel(condition), -Math.ceil(sum.total / 2));
  const rooted = barOn(fighter, "move");
  if (rooted) sum.add(conditionLabel(rooted), -sum.total);
  return sum;
}
