// What every rule is handed, and the few things that nearly all of them do.
import { shift } from "../../../table/engine/changes.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import { type Requirement, type RequirementKind, UnmetRequirement } from "../../../table/engine/gate.ts";
import type { Body, Grid } from "../../../table/engine/geometry/grid.ts";
import { note, type Run } from "../../../table/engine/run.ts";
import { hasCondition } from "../../../table/engine/state.ts";
import { Refusal, type Slots } from "../../../table/engine/text.ts";
import { type Fighter, needOf } from "./fighter.ts";
import { isWithin, markAway } from "./ground.ts";

/** What the dialog or the macro says beside an action's own inputs. */
export interface Wishes {
  on: readonly string[];
  off: readonly string[];
  bonus: number;
  /** Fatigue for Quick Recovery. */
  hasten: number;
  /** Where each participant stands, by UUID. */
  map?: { grid: Grid; bodies: Partial<Record<string, Body>> };
}

export interface Context extends Roles<Fighter>, Wishes {
  run: Run;
  /** What has already happened on this card, of the things that happen only once. */
  done: Set<string>;
}

const BOND_FEET = 30;

export const familiarOf = (participants: readonly Fighter[], who: Fighter): Fighter | undefined =>
  participants.find(({ master }) => master === who.uuid);

/** Notes on each familiar and master whether the other is near. */
export function markBonds(participants: readonly Fighter[]): void {
  for (const who of participants) {
    const partner = familiarOf(participants, who) ?? participants.find(({ uuid }) => uuid === who.master);
    if (partner && isWithin(who, partner, BOND_FEET))
      who.bond = hasCondition(partner, "surprised") ? "surprised" : "alert";
    else who.bond = undefined;
  }
}

export function contextOf(run: Run, actors: Roles<Fighter>, wishes: Partial<Wishes> = {}): Context {
  const context = { on: [], off: [], bonus: 0, hasten: 0, ...wishes, ...actors };
  const { map } = wishes;
  for (const who of actors.participants) {
    const body = map?.bodies[who.uuid];
    who.place = map && body && { grid: map.grid, body };
  }
  markAway(actors);
  markBonds(actors.participants);
  return { ...context, run, done: new Set() };
}

/** True the first time only. */
export const once = ({ done }: Context, what: string): boolean => !done.has(what) && Boolean(done.add(what));

export function addNote(
  { run }: Pick<Context, "run">,
  who: Fighter,
  what: string,
  slots?: Slots,
  secret?: boolean,
): void {
  note(run, who, `IRONTITHE.Enhancements.Note.${what}`, slots, secret);
}

export function refuse(why: string, slots?: Slots): never {
  throw new Refusal(`IRONTITHE.Enhancements.Refusal.${why}`, slots);
}

export const need = (
  kind: RequirementKind,
  { actor }: Pick<Context, "actor">,
  met: boolean,
  why: string,
  slots?: Slots,
): Requirement => needOf(kind, actor, met, why, slots);

export const atMost = (ctx: Context, most: number): Requirement =>
  need("targets", ctx, ctx.targets.length <= most, "targets", { most });

export const reaching = (ctx: Context, range: number, targets: readonly Fighter[] = ctx.targets): Requirement[] =>
  targets.map((target) =>
    need("reach", ctx, isWithin(ctx.actor, target, range), "outOfRange", { target: target.name, range }),
  );

/** For what takes many minutes, or longer. */
export const atLeisure = (ctx: Context): Requirement => need("state", ctx, !ctx.actor.fighting, "tooLong");

/** For an action that cannot be played without a target. Its `requires` asks for one by calling this. */
export function targetOf({ targets: [target] }: Context): Fighter {
  if (target) return target;
  throw new UnmetRequirement({ kind: "targets", key: "IRONTITHE.Enhancements.Refusal.needsTarget" });
}

/** Passing the limit warns, and stops nothing. What is not `paid` waits until the card's result stands. */
export function addFatigue(ctx: Context, who: Fighter, amount: number, paid = true): void {
  shift(ctx.run, who, "pools", "fatigue", amount, { kind: paid ? "cost" : undefined });
  const isOver = amount > 0 && (who.pools.fatigue ?? 0) > (who.maxima.fatigue ?? 0);
  if (isOver && once(ctx, `tired ${who.uuid}`)) addNote(ctx, who, "overLimit", undefined, true);
}

/** Takes away as much of this fatigue as is not locked in a potion or a scroll, and gives how much that was. */
export function removeFatigue({ run }: Context, who: Fighter, amount: number): number {
  const locked = who.effects.reduce((sum, effect) => sum + (effect.locked ?? 0), 0);
  const removed = Math.max(0, Math.min(amount, (who.pools.fatigue ?? 0) - locked));
  shift(run, who, "pools", "fatigue", locked > 0 ? -removed : -Math.max(0, amount));
  return removed;
}

export function setCondition({ run }: Pick<Context, "run">, who: Fighter, condition: string, held: boolean): void {
  shift(run, who, "stacks", condition, held ? 1 : -1, { ceiling: 1 });
}

/** Lists what may be switched on in the dialog, by id and label, and gives the ids that are. */
export function switches({ run, actor, on }: Context, labels: Record<string, string>): string[] {
  const parts = Object.entries(labels).map(([id, label]) => ({ id, label, value: 0, off: !on.includes(id) }));
  if (parts.length > 0) run.lines?.push({ type: "choices", who: actor.uuid, parts });
  return Object.keys(labels).filter((id) => on.includes(id));
}
