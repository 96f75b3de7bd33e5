// A carrier is an Active Effect with a condition's status. It supplies one stack, which the actor never stores.
import { changesOf } from "../compat.ts";
import { recordOf } from "../engine/lists.ts";

type Holder = Actor.Implementation;
type Carrier = ActiveEffect.Implementation;

/** A status that was taken from a carrier, with what is needed to put it back. */
export interface Lifted {
  status: string;
  id: string;
  /** The id of the item whose effect was switched off. */
  item?: string;
  /** The effect, if it does nothing but give statuses, and so may be deleted. */
  source?: object;
}

export const carriersOf = (actor: Holder, status: string): Carrier[] =>
  [...actor.allApplicableEffects()].filter(({ active, statuses }) => statuses.has(status) && active);

export const storedStacks = ({ system }: Holder): Record<string, number> =>
  (system as { _source: { stacks?: Record<string, number> } })._source.stacks ?? {};

/** By condition, the stacks that effects supply. */
export function suppliedStacks(actor: Holder): Record<string, number> {
  const supplied = recordOf(Object.keys(storedStacks(actor)), () => 0);
  for (const { active, statuses } of actor.allApplicableEffects())
    for (const status of active ? statuses : []) if (status in supplied) supplied[status] = (supplied[status] ?? 0) + 1;
  return supplied;
}

/** The stacks that count: those stored, and those supplied as far as each condition's ceiling allows. */
export function heldStacks(actor: Holder, ceiling: (condition: string) => number): Record<string, number> {
  const supplied = suppliedStacks(actor);
  const held = { ...storedStacks(actor) };
  for (const [key, stored] of Object.entries(held))
    if (supplied[key]) held[key] = Math.max(stored, Math.min(stored + supplied[key], ceiling(key)));
  return held;
}

export function liftedFrom(carrier: Carrier, status: string): Lifted {
  const lifted = { status, id: carrier.id ?? "" };
  if (carrier.parent instanceof Item) return { ...lifted, item: carrier.parent.id ?? "" };
  return changesOf(carrier).length === 0 ? { ...lifted, source: carrier.toObject() } : lifted;
}

export const carrierAt = (actor: Holder, { id, item }: Lifted): Carrier | undefined =>
  (item ? actor.items.get(item) : actor)?.effects.get(id);

/** An item's effect is switched off. The actor's own loses the status, and is deleted if it did nothing else. */
export async function lift(actor: Holder, lifted: Lifted): Promise<void> {
  const carrier = carrierAt(actor, lifted);
  if (lifted.item) await carrier?.update({ disabled: true });
  else if (lifted.source && carrier?.statuses.size === 1) await carrier.delete();
  else await carrier?.update({ statuses: [...carrier.statuses].filter((one) => one !== lifted.status) });
}

export async function putBack(actor: Holder, lifted: Lifted): Promise<void> {
  const carrier = carrierAt(actor, lifted);
  if (lifted.item) await carrier?.update({ disabled: false });
  else if (carrier) await carrier.update({ statuses: [...new Set([...carrier.statuses, lifted.status])] });
  else if (lifted.source) {
    const data = { ...lifted.source, statuses: [lifted.status] } as ActiveEffect.CreateData;
    await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
  }
}
