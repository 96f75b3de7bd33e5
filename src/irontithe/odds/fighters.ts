// The odds of one fighter's action against one other.
import { type Odds, computeOdds, type Computation } from "../../table/engine/odds.ts";
import type { Dice, Run } from "../../table/engine/run.ts";
import { type Change, fork } from "../../table/engine/state.ts";
import { INTERRUPTS } from "../rules/abilities/ability.ts";
import type { Fighter } from "../rules/fighter.ts";
import { CHANNELING } from "../rules/wounds/wounds.ts";

/** Damage and healing begin with the weapon's or spell's dice, and take in the extra dice that follow. */
const isSummed = ({ name }: Dice, open: boolean) => name === "damage" || (open && name.startsWith("extra"));

/** It answers nothing. */
const passive = (fighter: Fighter): Fighter => ({
  ...fighter,
  standing: {},
  abilities: fighter.abilities.filter(({ moment }) => !INTERRUPTS.some((one) => one === moment)),
});

/** A test of concentration follows the damage and cannot alter it, so it need not be played. */
const unfocused = (fighter: Fighter): Fighter => ({
  ...fighter,
  effects: fighter.effects.filter(({ id, sustains }) => !sustains && id !== CHANNELING),
});

/** The rule gets copies of the actor and of the target, if that is someone else. The mean is of the last of them. */
export function oddsBetween(
  rule: (run: Run, participants: Fighter[]) => boolean,
  actor: Fighter,
  target: Fighter = actor,
  amount: "damage" | "healing" = "damage",
): Computation<Odds> {
  const fighters = (target.uuid === actor.uuid ? [actor] : [actor, unfocused(target)]).map(passive);
  let participants = fighters;
  return computeOdds({
    isSummed,
    play: (run) => rule(run, (participants = fighters.map(fork))),
    measure({ who, group, key, delta, kind }: Change) {
      if (who !== target.uuid || group !== "pools" || key !== "wounds" || kind) return 0;
      // The Wounds are put back, so that running out of them caps nothing.
      Object.assign(participants.at(-1)?.pools ?? {}, { wounds: target.pools.wounds });
      return Math.max(0, amount === "damage" ? -delta : delta);
    },
  });
}
