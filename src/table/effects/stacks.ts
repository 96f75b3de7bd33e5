// Shares a card's changes to conditions between an actor's stored stacks and its carriers. Stored stacks go first.
import { recordOf } from "../engine/lists.ts";
import {
  carrierAt,
  carriersOf,
  lift,
  type Lifted,
  liftedFrom,
  putBack,
  storedStacks,
  suppliedStacks,
} from "./carriers.ts";

type Stacks = Record<string, number>;

/** An Account's stacks. `lifted` is what the card has already taken from carriers, which leaves room for its return. */
export function openStacks(actor: Actor.Implementation, lifted: readonly Lifted[]) {
  const [stored, supplied] = [storedStacks(actor), suppliedStacks(actor)];
  const plus = (more: (key: string) => number) =>
    recordOf(Object.keys(stored), (key) => (supplied[key] ?? 0) + more(key));
  return {
    stacks: plus((key) => stored[key] ?? 0),
    supplied: plus((key) => lifted.filter(({ status }) => status === key).length),
  };
}

/** Works out how the actor comes to hold `wanted`: what it stores, what the card has then lifted, and the effects' writes. */
export function planStacks(
  actor: Actor.Implementation,
  wanted: Stacks,
  earlier: readonly Lifted[],
  ceiling: (condition: string) => number,
) {
  const before = openStacks(actor, earlier).stacks;
  const stored = { ...storedStacks(actor) };
  const returning: Lifted[] = [];
  const ending: [ActiveEffect.Implementation, string][] = [];
  for (const [key, total] of Object.entries(wanted)) {
    const rise = total - (before[key] ?? 0);
    if (rise === 0) continue;
    const carriers = carriersOf(actor, key);
    const gone = earlier.filter(
      (one) => one.status === key && !carriers.some((held) => held === carrierAt(actor, one)),
    );
    const back = gone.filter((one) => one.source ?? carrierAt(actor, one)).slice(0, Math.max(0, rise));
    returning.push(...back);
    for (const carrier of carriers.slice(total)) ending.push([carrier, key]);
    stored[key] = Math.clamp(total - carriers.length - back.length, 0, Math.max(stored[key] ?? 0, ceiling(key)));
  }
  const lostBy = (carrier: ActiveEffect.Implementation) => ending.flatMap(([one, key]) => (one === carrier ? key : []));
  const fresh = ending.map(([carrier, key]) => liftedFrom(carrier, key, lostBy(carrier)));
  return {
    stored,
    lifted: [...earlier.filter((one) => !returning.includes(one)), ...fresh],
    async write() {
      for (const one of returning) await putBack(actor, one);
      for (const one of fresh) await lift(actor, one);
    },
  };
}
