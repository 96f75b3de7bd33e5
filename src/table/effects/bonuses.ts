// Reads what Active Effects do to `system.bonuses.<stat>` as modifiers. Foundry gives only the total, which explains nothing.
import { changesOf, type EffectChange } from "../compat.ts";
import type { Modifier } from "../engine/modifiers.ts";
import { effectLabel } from "./unidentified.ts";

const PATH = "system.bonuses.";

/** Foundry's types of change, with the priority of a change that states none. */
const OPERATIONS: Partial<Record<string, [priority: number, apply: (bonus: number, value: number) => number]>> = {
  multiply: [10, (bonus, value) => bonus * value],
  add: [20, (bonus, value) => bonus + value],
  subtract: [20, (bonus, value) => bonus - value],
  downgrade: [30, Math.min],
  upgrade: [40, Math.max],
  override: [50, (_bonus, value) => value],
};

/** Undefined unless it changes one of the actor's bonuses by a number. */
function stepOf<S extends string>(stats: readonly S[], { key, type, value, priority, phase }: EffectChange) {
  const [stat, amount, operation] = [stats.find((one) => key === PATH + one), Number(value), OPERATIONS[type]];
  if (!stat || !operation) return undefined;
  if (String(value).trim() === "" || !Number.isFinite(amount)) return undefined;
  const apply = (bonus: number) => operation[1](bonus, amount);
  return { stat, apply, late: Number(phase === "final"), priority: priority ?? operation[0] };
}

/** The keys of an effect's changes to `system` that no rule reads. A stored field is read, but stacks come from statuses. */
export function unreadKeys(actor: Actor.Implementation, effect: ActiveEffect.Implementation): string[] {
  // Foundry makes any key that a change names, so what `system.bonuses` holds does not say which stats exist.
  const { bonusStats = [] } = actor.system as { bonusStats?: readonly string[] };
  const isRead = (key: string) => !key.startsWith("system.stacks.") && foundry.utils.hasProperty(actor._source, key);
  return changesOf(effect)
    .filter((change) => change.key.startsWith("system.") && !stepOf(bonusStats, change) && !isRead(change.key))
    .map(({ key }) => key);
}

/** One for each effect and stat, worth what that effect did to the bonus when its turn came. */
export function bonusesOf<S extends string>(actor: Actor.Implementation, stats: readonly S[]): Modifier<S>[] {
  const steps = [...actor.allApplicableEffects()].flatMap((effect) =>
    (effect.active ? changesOf(effect) : []).flatMap((change) => {
      const step = stepOf(stats, change);
      return step ? { ...step, effect } : [];
    }),
  );
  const totals = new Map<string, number>();
  const modifiers = new Map<string, Modifier<S>>();
  for (const { stat, apply, effect } of steps.sort((a, b) => a.late - b.late || a.priority - b.priority)) {
    const before = totals.get(stat) ?? 0;
    const after = apply(before);
    totals.set(stat, after);
    // Copies of an item share their effects' ids.
    const id = [stat, effect.parent?.id, effect.id].join(".");
    const value = (modifiers.get(id)?.value ?? 0) + Math.trunc(after) - Math.trunc(before);
    modifiers.set(id, { id, label: effectLabel(effect), stat, value });
  }
  return [...modifiers.values()].filter(({ value }) => value !== 0);
}
