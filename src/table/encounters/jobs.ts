// Steps, admits to and closes every encounter. Each card goes before the write that records it, and has an id that
// anyone can work out, so a job that was cut short can be run again.
import { PLAYED } from "../engine/encounter.ts";
import { type Fields, readFlag, readInteger, readText, readTexts } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { actorAt, nameOf, owns, requireGm, uuidOf } from "../subjects.ts";
import { noteClosing } from "./closings.ts";
import { cardId } from "./events.ts";
import { encounterModelOf, encounterOf, rulesetOfEncounter, type Turn, updateEncounter } from "./model.ts";
import { readRoster, rosterOf } from "./roster.ts";
import { isPlayed } from "./sides.ts";
import { actingCombatants, hasSides, loadTurnOrder, type TurnOrder, turnOrderOf } from "./turn-order.ts";

function readEncounter(payload: Fields): Combat.Implementation {
  if (!game.user.isGM) throw new Refusal("IRONTITHE.Encounter.Refusal.NeedsGm");
  const combat = game.combats.get(readText(payload, "combat") ?? "");
  if (!combat) throw new Refusal("IRONTITHE.Encounter.Refusal.Gone");
  return combat;
}

async function admit(combat: Combat.Implementation, order: TurnOrder): Promise<void> {
  const { joined } = encounterModelOf(combat);
  const newcomers = rosterOf(combat).filter(({ uuid }) => !joined.includes(uuid));
  if (newcomers.length === 0) return;
  await order.admit(combat, cardId(combat.id, "j", joined.length), newcomers);
  await updateEncounter(combat, { joined: [...joined, ...newcomers.map(({ uuid }) => uuid)] });
}

function showStep(combat: Combat.Implementation, step: number, turns: readonly Turn[], more?: object): Promise<void> {
  const { acting, round = 0 } = turns[step - 1] ?? {};
  const place = combat.turns.findIndex(({ id }) => id === acting);
  return updateEncounter(combat, { step, ...more }, { round, turn: place < 0 ? null : place });
}

/** Makes the move that `passing` names. Everyone whom Next Round passes over still has their turn start and end. */
async function finishPassing(combat: Combat.Implementation, order: TurnOrder): Promise<void> {
  // A count of ticks need never reach a new round.
  for (let left = Math.max(1, combat.combatants.size); left >= 0 && encounterModelOf(combat).passing; left--) {
    const { step, turns: started, passing } = encounterModelOf(combat);
    const turns: Turn[] = started.map((turn) => ({ ...turn }));
    if (step >= turns.length) {
      turns.push(await order.passTurn(combat, () => admit(combat, order)));
      await combat.clearMovementHistories();
    }
    const goesOn = passing === "round" && turns[step]?.round === combat.round && left > 0;
    await showStep(combat, step + 1, turns, { turns, passing: goesOn ? passing : "" });
    if (!game.combats.has(combat.id ?? "")) return;
    if (step < started.length) await order.revisit?.(combat);
  }
}

function requireTurn(sender: User.Implementation, acting: Combatant.Implementation[], order: TurnOrder): void {
  if (!acting.some(({ actor }) => actor && owns(sender, actor)))
    throw new Refusal("IRONTITHE.Encounter.Refusal.NotYourTurn");
  if (acting.some((one) => order.isAwaited?.(one))) throw new Refusal("IRONTITHE.Encounter.Refusal.NotAllDone");
}

/** `from` is the step that the sender saw, so that a second click, or a second GM's, moves nothing. */
export async function move(payload: Fields, sender: User.Implementation): Promise<void> {
  const combat = readEncounter(payload);
  const order = await turnOrderOf(combat);
  const [from, back, byRound] = [readInteger(payload, "from"), readFlag(payload, "back"), readFlag(payload, "byRound")];
  if (back || byRound || from === 0) requireGm(sender);
  const { step, turns } = encounterModelOf(combat);
  if (from !== step) return;
  if (!sender.isGM) requireTurn(sender, actingCombatants(combat), order);
  if (back) {
    const to = byRound ? turns.findIndex(({ round }) => round === combat.round - 1) + 1 : Math.max(0, step - 1);
    await showStep(combat, to, turns, { passing: "" });
    return order.revisit?.(combat);
  }
  await updateEncounter(combat, { ruleset: rulesetOfEncounter(combat), passing: byRound ? "round" : "turn" });
  await finishPassing(combat, order);
}

/** Gives their turn back to any of these whom a card has played. */
async function returnTurns(members: readonly Combatant.Implementation[]): Promise<void> {
  const people = members
    .filter(isPlayed)
    .flatMap(({ actor }) => (actor ? { uuid: uuidOf(actor), name: actor.name } : []));
  if (people.length === 0) return;
  // This file loads with the tracker, which has no need of histories.
  const { postNow } = await import("../history/posting.ts");
  await postNow(
    { id: foundry.utils.randomID(), at: Date.now(), fresh: true, quiet: true },
    people,
    people.map(({ uuid }) => ({ who: uuid, group: "counters", key: PLAYED, delta: -1, to: 0 })),
  );
}

export async function done(payload: Fields, sender: User.Implementation): Promise<void> {
  const combat = readEncounter(payload);
  const { step } = encounterModelOf(combat);
  if (payload.step !== step) return;
  const members = (readTexts(payload, "members") ?? []).flatMap((id) => combat.combatants.get(id) ?? []);
  for (const { actor, token } of members) {
    if (!owns(sender, actor ?? undefined))
      throw new Refusal("IRONTITHE.Refusal.NotYours", { name: actor ? nameOf({ actor, token }) : "" });
  }
  const system = { doneAt: readFlag(payload, "done") ? step : 0 };
  if (system.doneAt === 0) await returnTurns(members);
  await combat.updateEmbeddedDocuments(
    "Combatant",
    members.map(({ id }) => ({ _id: id, system })),
  );
}

/** The encounter is gone by now, so the request brings its roster. Whoever is in another fight stays in that one. */
export async function close(payload: Fields, sender: User.Implementation): Promise<void> {
  requireGm(sender);
  const order = await loadTurnOrder(readText(payload, "ruleset") ?? "");
  const roster = readRoster(payload).filter(({ uuid }) => {
    const actor = actorAt(uuid);
    return actor && !encounterOf(actor);
  });
  const combat = readText(payload, "combat") ?? "";
  await order.close(cardId(combat, "e"), roster);
  await noteClosing(combat);
}

/**
 * Finishes what no request will ask for: a move that was cut short, an initiative card that has changed, newcomers to a
 * side.
 */
export async function recover(combat: Combat.Implementation): Promise<void> {
  const order = await turnOrderOf(combat);
  await finishPassing(combat, order);
  await order.followInitiative?.(combat);
  if (hasSides(combat) && encounterModelOf(combat).turns.length > 0) await admit(combat, order);
}
