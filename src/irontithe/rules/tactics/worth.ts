// How the tactics weigh one thing against another, in Wounds. These are rules of thumb: they choose actions, and
// never decide what an action does.
import { clockCounter } from "../../../table/engine/state.ts";
import type { Stat, StatModifier } from "../abilities/ability.ts";
import { holds } from "../character/stats.ts";
import { DIE_SIDES } from "../checks/d10.ts";
import { type Condition, CONDITION_NAMES, CONDITIONS } from "../conditions/conditions.ts";
import { burdenOf, counterOf, type Fighter, stacksOf, type TimedEffect } from "../fighter.ts";
import { knownDisciplines } from "../magic/counter-cast.ts";

export const AP_WORTH = 4;
/** How many turns anything that lasts is expected to matter. */
export const HORIZON = 2.5;
/** An effect that ends with one roll counts as this much of a turn. */
const ONE_ROLL = 1 / 3;
const EDGE_POINTS = 1.65;
const GAGGED = 5;

/** The worth in Wounds of +1 to each stat for one turn. */
const GOOD: Partial<Record<string, number>> = {
  roll: 2,
  toHit: 2,
  damage: 1.8,
  defense: 1.5,
  mitigation: 1.3,
  incoming: -1.5,
  pierce: 1,
  regenerate: 0.7,
  wither: -1,
  halve: 5,
  ap: AP_WORTH,
} satisfies Partial<Record<Stat, number>>;

export const harmOf = (fighter: Fighter, conditions: readonly Condition[]): number =>
  burdenOf(fighter) && conditions.reduce((sum, one) => sum + stacksOf(fighter, one) * CONDITIONS[one].harm, 0);

function goodOf(
  self: Fighter,
  { modifiers = [], traits, until, ends = Infinity }: TimedEffect,
  tags: string[],
): number {
  const points = ({ value, dice = 0, edge = 0 }: StatModifier) =>
    value + (dice * (DIE_SIDES + 1)) / 2 + edge * EDGE_POINTS;
  const felt = modifiers.filter(({ when, toggle }) => !toggle && holds(when, { self, tags }));
  const gagged = traits?.includes("cannot-cast") && knownDisciplines(self).length > 0 ? GAGGED : 0;
  const turns = until === "used" ? ONE_ROLL : Math.min(HORIZON, ends - counterOf(self, clockCounter("turn")));
  return turns * felt.reduce((sum, modifier) => sum + points(modifier) * (GOOD[modifier.stat] ?? 0), -gagged);
}

/** What a fighter's conditions and effects are worth to it. `tags` say how it fights. */
export const statusValue = (fighter: Fighter, tags: string[]): number =>
  fighter.effects.reduce((sum, effect) => sum + goodOf(fighter, effect, tags), -harmOf(fighter, CONDITION_NAMES));
