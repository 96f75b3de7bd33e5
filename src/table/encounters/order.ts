// An encounter in which one combatant acts after another, in an order that their ruleset gives.
import { actorModelOf } from "../actor-model.ts";
import type { Text } from "../engine/text.ts";
import { count, optionalInteger, text, texts } from "../fields.ts";
import type { Subject } from "../subjects.ts";

export interface Standing {
  /** Lowest first. */
  place: number;
  out: boolean;
  row: { place: string | number; notes?: Text[] };
}

export interface Order {
  /** The lowest place always acts next, and there is no going round. */
  ticks: boolean;
  roundAt(place: number): number;
  standingOf(subject: Subject): Standing;
}

const { ArrayField, SchemaField } = foundry.data.fields;

/** Part of the Combat's data model. */
export const orderSchema = () => ({
  order: new SchemaField({
    /** Set when it starts. */
    ruleset: text(),
    /** Every turn that has been started, so that stepping back and forth starts none twice. */
    turns: new ArrayField(new SchemaField({ combatant: text(), round: count(), tick: optionalInteger() })),
    /** The turn in view, from 1, and its combatant. */
    step: count(),
    acting: text(),
    /** The UUIDs of the actors who have rolled their initiative. */
    joined: texts(),
  }),
});

export interface OrderState {
  ruleset: string;
  turns: { combatant: string; round: number; tick: number | null }[];
  step: number;
  acting: string;
  joined: string[];
}

export const orderOf = (combat: Combat.Implementation) => (combat.system as unknown as { order: OrderState }).order;

const orders = new Map<string, () => Promise<Order>>();

export function defineOrder(ruleset: string, load: () => Promise<Order>): void {
  orders.set(ruleset, load);
}

const loaded = new Map<string, Order>();

export async function loadOrder(ruleset: string): Promise<Order | undefined> {
  const order = await orders.get(ruleset)?.();
  if (order) loaded.set(ruleset, order);
  return order;
}

export interface Ranked extends Standing {
  combatant: Combatant.Implementation;
}

/** The members of its ruleset, in order. */
export function ranked(combat: Combat.Implementation, ruleset: string, order: Order): Ranked[] {
  const standings = combat.combatants.contents.flatMap((combatant) => {
    const { actor, token, isDefeated } = combatant;
    if (actor?.type !== ruleset || !actorModelOf(actor)?.prepared) return [];
    const standing = order.standingOf({ actor, token });
    return { ...standing, out: standing.out || isDefeated, combatant };
  });
  return standings.toSorted((a, b) => a.place - b.place);
}

/** Who would have the turn after the latest, and in which round. `ending` is left out of a count of ticks. */
export function nextTurn(
  combat: Combat.Implementation,
  ruleset: string,
  order: Order,
  ending = "",
): { next?: Ranked; round: number } {
  const { turns } = orderOf(combat);
  const now = turns.at(-1)?.round ?? 0;
  const able = ranked(combat, ruleset, order).filter(
    ({ out, combatant }) => !out && !(order.ticks && combatant.id === ending),
  );
  const [first] = able;
  if (order.ticks) return { next: first, round: Math.max(now, 1, first ? order.roundAt(first.place) : 0) };
  const acted = new Set(turns.flatMap(({ combatant, round }) => (round === now ? combatant : [])));
  const waiting = now > 0 ? able.find(({ combatant }) => !acted.has(combatant.id ?? "")) : undefined;
  return waiting ? { next: waiting, round: now } : { next: first, round: now + 1 };
}

/** The id of the combatant who is likely to follow the one in view. The tracker has loaded the order by then. */
export function upNext(combat: Combat.Implementation): string | null | undefined {
  const { ruleset, step, turns, acting } = orderOf(combat);
  const order = loaded.get(ruleset);
  return turns[step]?.combatant ?? (order && nextTurn(combat, ruleset, order, acting).next?.combatant.id);
}

/** The ruleset whose order an encounter follows, if any. Until it starts, that is its first combatant's. */
export function orderedBy(combat: Combat.Implementation): string | undefined {
  const rulesetOf = ({ actor }: Combatant.Implementation) => (actor ? actorModelOf(actor)?.ruleset : undefined);
  const first =
    combat.round === 0 && orders.size > 0 ? combat.combatants.find((one) => rulesetOf(one) !== undefined) : undefined;
  const ruleset = orderOf(combat).ruleset || (first && rulesetOf(first));
  return ruleset && orders.has(ruleset) ? ruleset : undefined;
}

/** The started encounter of its own ruleset that an actor is in. */
export function orderedEncounterOf(actor: Actor.Implementation): Combat.Implementation | undefined {
  const holds = (combat: Combat.Implementation) =>
    combat.round > 0 &&
    orderOf(combat).ruleset === actorModelOf(actor)?.ruleset &&
    combat.combatants.some((one) => one.actor === actor);
  const all = game.combats.filter(holds);
  return all.find(({ active }) => active) ?? all[0];
}
