// How the odds of a test, an attack or a cast are measured.
import type { Line } from "../../table/engine/lines.ts";
import type { OddsMeasure } from "../../table/engine/odds.ts";
import { isTriggered } from "../rules/abilities/defaults.ts";
import type { Fighter } from "../rules/fighter.ts";
import { CHANNELING } from "../rules/wounds/wounds.ts";

/** A copy of the fighter with no reactions. */
const passive = (fighter: Fighter): Fighter => ({
  ...fighter,
  standing: {},
  abilities: fighter.abilities.filter(({ moment }) => !isTriggered(moment)),
});

/** A test of concentration follows the damage and cannot alter it, so it need not be played. */
const unfocused = (fighter: Fighter): Fighter => ({
  ...fighter,
  effects: fighter.effects.filter(({ id, sustains }) => !sustains && id !== CHANNELING),
});

/** Whether the targets are attacked one after another, and not with one roll. */
const strikesInTurn = (lines: readonly Line[]) =>
  lines.filter((line) => line.type === "roll" && line.label === "IRONTITHE.Stat.toHit").length > 1;

/** `lines` are those of the action's preview. */
export const fighterMeasure = (
  lines: readonly Line[] = [],
  amount: "damage" | "healing" = "damage",
): OddsMeasure<Fighter> => ({
  // Damage and healing begin with the weapon's or spell's dice, and take in the extra dice that follow.
  isSummed: ({ name }, open) => name === "damage" || (open && name.startsWith("extra")),
  simplify: (fighters, target) =>
    fighters.flatMap((one, place) => (place === 0 ? one : one.uuid === target ? unfocused(one) : [])).map(passive),
  measure({ group, key, delta, kind }, undo) {
    if (group !== "pools" || key !== "wounds" || kind) return 0;
    // The Wounds are put back, so that running out of them caps nothing.
    undo();
    return Math.max(0, amount === "damage" ? -delta : delta);
  },
  nextInput: strikesInTurn(lines) ? (input) => ({ ...(input as object), ambush: false }) : undefined,
});
