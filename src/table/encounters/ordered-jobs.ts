// Moves an ordered encounter on. Each card has an id that anyone can work out, so a job can simply be run again.
import { intend } from "../actions/requests.ts";
import { type Fields, readFlag, readInteger, readText } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { localize } from "../i18n.ts";
import { owns, requireGm, uuidOf } from "../subjects.ts";
import { loadOrder, nextTurn, type Order, orderedBy, orderOf, type OrderState } from "./order.ts";
import { cardId, readRoster, rosterOf, runOnce } from "./roster.ts";

type Encounter = Combat.Implementation;

function runPhase(id: string, ruleset: string, phase: string, options: Fields & { round: number }): Promise<unknown> {
  const title = localize(`IRONTITHE.Order.Card.${phase}`, { round: options.round });
  return runOnce(id, intend(`${ruleset}.turn`, [], [], { ...options, phase, title }, "public"));
}

async function write(combat: Encounter, order: Partial<OrderState>, more: object = {}): Promise<void> {
  if (game.combats.has(combat.id ?? "")) await combat.update({ ...more, system: { order } }, { turnEvents: false });
}

async function admit(combat: Encounter, ruleset: string): Promise<void> {
  const { joined } = orderOf(combat);
  const roster = rosterOf(combat, ruleset);
  const who = roster.map(({ uuid }) => uuid).filter((uuid) => !joined.includes(uuid));
  if (who.length === 0) return;
  await runPhase(cardId(combat.id, "j", joined.length), ruleset, "join", {
    roster,
    who,
    round: Math.max(1, combat.round),
  });
  await write(combat, { ruleset, joined: [...joined, ...who] });
}

function show(combat: Encounter, step: number, turns = orderOf(combat).turns): Promise<void> {
  const { combatant: acting = "", round = 0 } = turns[step - 1] ?? {};
  const place = combat.turns.findIndex(({ id }) => id === acting);
  return write(combat, { step, acting, turns }, { round, turn: place < 0 ? null : place });
}

async function stepForward(combat: Encounter, ruleset: string, order: Order): Promise<void> {
  const { step, turns, acting } = orderOf(combat);
  if (step < turns.length) return show(combat, step + 1);
  const whoIs = (combatant?: Combatant.Implementation) => (combatant?.actor ? [uuidOf(combatant.actor)] : []);
  const roster = rosterOf(combat, ruleset);
  const ending = whoIs(combat.combatants.get(acting));
  if (ending.length > 0)
    await runPhase(cardId(combat.id, "x", step), ruleset, "end", { roster, who: ending, round: combat.round });
  await admit(combat, ruleset);
  const { next, round } = nextTurn(combat, ruleset, order);
  const newRound = round > (turns.at(-1)?.round ?? 0);
  await runPhase(cardId(combat.id, "t", step + 1), ruleset, "start", {
    roster,
    who: whoIs(next?.combatant),
    round,
    newRound,
  });
  await combat.clearMovementHistories();
  const tick = order.ticks && next ? Math.max(next.place, turns.at(-1)?.tick ?? 0) : null;
  await show(combat, step + 1, [
    ...turns.map((turn) => ({ ...turn })),
    { combatant: next?.combatant.id ?? "", round, tick },
  ]);
}

/** `from` is the step that the sender saw, so that a second click, or a second GM's, moves nothing. */
export async function move(payload: Fields, sender: User.Implementation): Promise<void> {
  if (!game.user.isGM) throw new Refusal("IRONTITHE.Encounter.Refusal.NeedsGm");
  const combat = game.combats.get(readText(payload, "combat") ?? "");
  const ruleset = combat && orderedBy(combat);
  const order = await loadOrder(ruleset ?? "");
  if (!combat || !ruleset || !order) throw new Refusal("IRONTITHE.Encounter.Refusal.Gone");
  const { step, acting, turns } = orderOf(combat);
  const [back, byRound, round] = [readFlag(payload, "back"), readFlag(payload, "byRound"), combat.round];
  if (readInteger(payload, "from") !== step) return;
  if (back || byRound || step === 0) requireGm(sender);
  if (!owns(sender, combat.combatants.get(acting)?.actor ?? undefined))
    throw new Refusal("IRONTITHE.Encounter.Refusal.NotYourTurn");
  if (back)
    return show(combat, byRound ? turns.findIndex((turn) => turn.round === round - 1) + 1 : Math.max(0, step - 1));
  // Everyone who is passed over still has their turn start and end.
  for (let left = byRound ? combat.combatants.size + 1 : 1; left > 0 && combat.round === round; left--)
    await stepForward(combat, ruleset, order);
}

/** The encounter is gone by now, so the request brings its roster. */
export async function close(payload: Fields, sender: User.Implementation): Promise<void> {
  requireGm(sender);
  const [id, ruleset = ""] = [cardId(readText(payload, "combat") ?? "", "e"), readText(payload, "ruleset")];
  await runPhase(id, ruleset, "leave", { roster: readRoster(payload), round: 0 });
}
