import { encounterModelOf } from "./model.ts";
import { actsAs } from "./turn-order.ts";

/** For each actor, how many of its turns have ended and whether the latest turn is its own. Stepping back changes neither. */
export function turnsEnded(
  combat: Combat.Implementation,
): Map<Actor.Implementation, { ended: number; acting: boolean }> {
  const { turns } = encounterModelOf(combat);
  return new Map(
    combat.combatants.contents.flatMap((combatant) => {
      const name = actsAs(combat, combatant);
      const acting = turns.at(-1)?.acting === name;
      const ended = turns.filter((turn) => turn.acting === name).length - Number(acting);
      return combatant.actor ? [[combatant.actor, { ended, acting }] as const] : [];
    }),
  );
}
