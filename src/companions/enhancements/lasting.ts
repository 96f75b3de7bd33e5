// An actor's timed effects, with the ticks that are left of those that end at a tick count.
import { type Lasting, lastingIn } from "../../table/actor-model.ts";
import { encounterModelOf, encounterOf } from "../../table/encounters/model.ts";
import type { State } from "../../table/engine/state.ts";
import { requireSystem } from "../../table/narrow.ts";
import { redrawStatuses } from "../../table/tokens/redraw.ts";
import { EnhancedModel } from "./actor.ts";
import type { TimedEffect } from "./rules/fighter.ts";

export function lastingWithTicks(actor: Actor.Implementation): Lasting[] {
  const [state, combat] = [requireSystem(actor, EnhancedModel).state() as State<TimedEffect>, encounterOf(actor)];
  const all = lastingIn(state);
  if (!combat) return all;
  const { turns, step } = encounterModelOf(combat);
  const upTo = (tick: number) => ({ turns: Math.max(1, tick - (turns[step - 1]?.tick ?? 0)), ticks: true });
  // A stamp holds one more than its tick count: see `stampOf`.
  const wakes = state.counters["encounter:wakes"];
  return [
    ...all.map((one) => (typeof one.until === "number" ? { ...one, ...upTo(one.until) } : one)),
    ...(wakes ? [{ id: "wakes", label: "", condition: "stunned", ...upTo(wakes - 1) }] : []),
  ];
}

/** Ticks pass without any change to the actors who are counting them. */
export function redrawTicks({ combatants }: Combat.Implementation): void {
  for (const { actor } of combatants) if (actor?.system instanceof EnhancedModel) redrawStatuses(actor);
}
