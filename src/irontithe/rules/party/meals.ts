// Rations, and who goes without food or sleep.
import { note } from "../../../table/engine/run.ts";
import type { Supply } from "../abilities/use.ts";
import { shiftCounter, writeCounter } from "../changes.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, has, isGone } from "../fighter.ts";

export const RATIONS = "rations";
/** Set on one who has gone without food or sleep since their last long rest began. */
const WANTING = "rest:wanting";
const MARCHES = "rest:marches";

/** Each one's rations, by UUID. */
export type Larder = Record<string, Supply | undefined>;

type Holder = Pick<Fighter, "uuid" | "name">;

export interface Provisions {
  larder: Larder;
  /** The stash, if it has rations. They are in the larder under its UUID. */
  stash?: Holder;
  /** The GM may waive the meal, as at an inn. */
  eats: boolean;
}

export const isWanting = (fighter: Fighter): boolean => counterOf(fighter, WANTING) > 0;

export function goWithout(ctx: Context, fighter: Fighter, what: "food" | "sleep"): void {
  shiftCounter(ctx, fighter, WANTING, 1);
  note(ctx.run, fighter, `IRONTITHE.Camp.Without.${what}`);
}

/** A night's march. One who `sustains-effort` feels only every second one since their last long rest. */
export function toil(ctx: Context, fighter: Fighter): void {
  // What they lacked on an earlier night has been offered already.
  writeCounter(ctx, fighter, WANTING, 0);
  shiftCounter(ctx, fighter, MARCHES, 1);
  if (has(fighter, "sustains-effort") && counterOf(fighter, MARCHES) % 2 === 1)
    note(ctx.run, fighter, "IRONTITHE.Camp.Untiring");
  else goWithout(ctx, fighter, "sleep");
}

/** Characters eat a day's rations: their own, the stash's, or those of whoever has most. `found` is what each foraged. */
export function eat(
  ctx: Context,
  party: readonly Fighter[],
  { larder, stash, eats }: Provisions,
  found = new Map<Holder, number>(),
): void {
  const holders: Holder[] = stash ? [...party, stash] : [...party];
  const heldBy = ({ uuid }: Holder) => larder[uuid]?.quantity ?? 0;
  const left = new Map(holders.map((one) => [one, heldBy(one) + (found.get(one) ?? 0)]));
  const leftTo = (one: Holder) => left.get(one) ?? 0;
  const eaters = party.filter((one) => eats && !one.creature && !isGone(one));
  for (const eater of eaters.toSorted((a, b) => Number(leftTo(b) > 0) - Number(leftTo(a) > 0))) {
    if (counterOf(eater, "leftovers") > 0) {
      writeCounter(ctx, eater, "leftovers", 0);
      note(ctx.run, eater, "IRONTITHE.Camp.Leftovers");
      continue;
    }
    const giver =
      [eater, stash].find((one) => one && leftTo(one) > 0) ??
      holders.reduce((best, one) => (leftTo(one) > leftTo(best) ? one : best));
    if (leftTo(giver) === 0) {
      goWithout(ctx, eater, "food");
      continue;
    }
    left.set(giver, leftTo(giver) - 1);
    if (has(eater, "half-rations")) writeCounter(ctx, eater, "leftovers", 1);
    note(ctx.run, eater, `IRONTITHE.Camp.${giver === eater ? "Eats" : "Shares"}`, { name: giver.name });
  }
  // One change each, and no cost: rations that were given away while the card waited must not hold it up.
  for (const one of holders) {
    const delta = leftTo(one) - heldBy(one);
    if (delta !== 0) ctx.run.record({ who: one.uuid, group: "stock", key: larder[one.uuid]?.id ?? RATIONS, delta });
  }
}
