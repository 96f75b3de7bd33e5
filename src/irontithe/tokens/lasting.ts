// A fighter's timed effects, as the token, the tracker, the action bar and the sheet show them.
import type { Lasting } from "../../table/actor-model.ts";
import { clockCounter } from "../../table/engine/state.ts";
import { iconPath } from "../../table/system.ts";
import { preparedModelOf } from "../models/prepared.ts";
import { conditionsWith } from "../rules/conditions/conditions.ts";
import { counterOf, type Fighter, type TimedEffect } from "../rules/fighter.ts";

/** For effects that no item gives a picture. */
const ICONS: Partial<Record<string, string>> = {
  aim: "on-target",
  "reactive-stance": "round-shield",
  held: "eye-shield",
  dropped: "drop-weapon",
  tended: "bandage-roll",
};

export const turnsToRun = (fighter: Fighter, { ends }: TimedEffect): number | undefined =>
  ends === undefined ? undefined : Math.max(1, ends - counterOf(fighter, clockCounter("turn")));

/** The condition that an effect times, or whose next test it remembers. */
export const conditionBehind = ({ id, lifts }: TimedEffect): string | undefined =>
  lifts?.[0] ?? conditionsWith("retest").find(([, { effect }]) => effect === id)?.[0];

/** What a creature holds ready, and the number in a GM's quick effect, are among its secrets. */
function veiledLabel({ id, label }: TimedEffect): string {
  return id === "held" ? "IRONTITHE.Tracker.holding" : id.startsWith("quick-") ? "IRONTITHE.Bar.Quick.unknown" : label;
}

export function lastingOn(actor: Actor.Implementation): Lasting[] {
  const model = preparedModelOf(actor);
  if (!model) return [];
  const { fighter, statsHidden } = model;
  return fighter.effects.map((effect) => {
    const icon = ICONS[effect.id];
    return {
      id: effect.id,
      label: statsHidden && !actor.isOwner ? veiledLabel(effect) : effect.label,
      img: effect.img ?? (icon && iconPath(icon)),
      turns: turnsToRun(fighter, effect),
      condition: conditionBehind(effect),
    };
  });
}
