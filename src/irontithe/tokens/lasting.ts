// A fighter's timed effects, as the token, the tracker and the action bar show them.
import { type Lasting, lastingIn } from "../../table/actor-model.ts";
import { clockCounter } from "../../table/engine/state.ts";
import { userOwns } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { conditionsWith } from "../rules/conditions/conditions.ts";
import type { Fighter, TimedEffect } from "../rules/fighter.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

/** For effects that no item gives a picture. */
const ICONS: Partial<Record<string, string>> = {
  aim: "on-target",
  "reactive-stance": "round-shield",
  held: "eye-shield",
  dropped: "drop-weapon",
  tended: "bandage-roll",
};

/** The condition that an effect times, or whose next test it remembers. */
export const conditionBehind = ({ id, lifts }: TimedEffect): string | undefined =>
  lifts?.[0] ?? conditionsWith("retest").find(([, { effect }]) => effect === id)?.[0];

const isSource = ({ placed, sustains }: TimedEffect) => Boolean(placed ?? sustains);

/** An ability that changes its own user, and is also sustained or left on the map, has two effects but one icon. */
const isEcho = ({ effects, uuid }: Fighter, effect: TimedEffect) =>
  !isSource(effect) &&
  !effect.lifts &&
  (effect.link ?? uuid).startsWith(uuid) &&
  effects.some((other) => isSource(other) && other.label === effect.label);

export function lastingOn(actor: Actor.Implementation): Lasting[] {
  const model = preparedModelOf(actor);
  if (!model) return [];
  const { fighter, statsHidden } = model;
  return lastingIn(fighter, clockCounter("turn")).flatMap((effect) => {
    const { id, label, img, note, turns } = effect;
    if (isEcho(fighter, effect)) return [];
    const icon = ICONS[id];
    return {
      id,
      // What a creature holds ready is among its secrets.
      label: id === "held" && statsHidden && !userOwns(actor) ? "IRONTITHE.Tracker.holding" : label,
      img: img ?? (icon && iconPath(icon)),
      note,
      turns,
      condition: conditionBehind(effect),
    };
  });
}
