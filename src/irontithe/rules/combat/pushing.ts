// Pushes and pulls. With a map they move the token; without one they are only reported.
import { feetBetween } from "../../../table/engine/geometry/distance.ts";
import { type Field, moveToken, type Standing, standingOf } from "../../../table/engine/geometry/field.ts";
import { push } from "../../../table/engine/geometry/steps.ts";
import { note } from "../../../table/engine/run.ts";
import type { Context } from "../context.ts";
import { type Fighter, has } from "../fighter.ts";

/** The furthest are pushed first, and the nearest pulled first, so that none is stopped by one who then makes way. */
export function inPushOrder({ field }: Context, by: Fighter, targets: readonly Fighter[], feet: number): Fighter[] {
  const source = standingOf(field, by.uuid);
  const distance = ({ uuid }: Fighter) => {
    const body = standingOf(field, uuid);
    return body && source ? Math.hypot(body.x - source.x, body.y - source.y) : 0;
  };
  return targets.toSorted((a, b) => (distance(b) - distance(a)) * Math.sign(feet));
}

/** Later steps of the same action find the moved one at its new distance. */
function remeasure({ participants }: Context, field: Field, moved: Fighter, body: Standing): void {
  const update = (from: Fighter, to: Fighter, feet: number) => {
    const bearing = from.bearings?.[to.uuid];
    if (bearing) from.bearings = { ...from.bearings, [to.uuid]: { ...bearing, feet } };
  };
  for (const other of participants) {
    const there = other === moved ? undefined : standingOf(field, other.uuid);
    if (!there) continue;
    const feet = feetBetween(field.map.grid, body, there);
    update(other, moved, feet);
    update(moved, other, feet);
  }
}

/** Pushes `target` straight away from `by`, or pulls it closer if `wanted` is negative. */
export function pushFighter(ctx: Context, by: Fighter, target: Fighter, wanted: number): void {
  const { run, field } = ctx;
  const feet = has(target, "immovable") ? Math.floor(Math.abs(wanted) / 2) : Math.abs(wanted);
  const verb = wanted < 0 ? "pulled" : "pushed";
  const [source, body] = [standingOf(field, by.uuid), standingOf(field, target.uuid)];
  if (!field || !source || !body || source === body || source.level !== body.level || has(target, "moved-by-hand")) {
    note(run, target, `IRONTITHE.Note.${verb}`, { feet });
    return;
  }
  const { map, standing } = field;
  const from = wanted < 0 ? { x: 2 * body.x - source.x, y: 2 * body.y - source.y } : source;
  const most =
    wanted < 0 ? Math.min(feet, feetBetween(map.grid, body, { ...source, elevation: body.elevation })) : feet;
  const others = standing.filter((other) => other !== body && (other.solid || other === source));
  const moved = push(map, body, from, most, others);
  // One trap must not push its victim into another that pushes them back, for ever.
  moveToken(run, body, moved.to, { quiet: source.token === "" || undefined });
  remeasure(ctx, field, target, body);
  if (moved.stopped && moved.feet === 0) note(run, target, "IRONTITHE.Note.noRoom");
  else
    note(run, target, moved.stopped ? `IRONTITHE.Note.Stopped.${verb}` : `IRONTITHE.Note.${verb}`, {
      feet: moved.feet,
    });
}
