// The only writers of an encounter's state. Each card goes before the write that records it, and has an id that
// anyone can work out, so a job that was cut short can simply be run again.
import { play } from "../../table/actions/action.ts";
import { loadProcedure } from "../../table/actions/procedure.ts";
import { receiptOn } from "../../table/actor-model.ts";
import { actionOf, isTrusted } from "../../table/cards/model.ts";
import { orderedBy } from "../../table/encounters/order.ts";
import { cardId, ownCard, runOnce } from "../../table/encounters/roster.ts";
import { type Fields, readFlag, readInteger, readText, readTexts } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localize, warnIfRefused } from "../../table/i18n.ts";
import { isExecutor, onExecutorChange } from "../../table/relay/election.ts";
import { defineJob, enqueue } from "../../table/relay/jobs.ts";
import { actorAt, nameOf, owns, requireGm } from "../../table/subjects.ts";
import type { Side } from "../rules/terms.ts";
import { encounterOf, memberships } from "./membership.ts";
import { readRoster, rosterOf, timeIntent } from "./roster.ts";
import { allAreDone, hasTheTurn, roundAt, sideAt, stepOf } from "./steps.ts";

type Encounter = Combat.Implementation;

/** The longest move: from a round's first turn to the next round's. */
const MOST_STEPS = 2;

const standing = (combat: Encounter) => rosterOf(combat).filter(({ defeated }) => !defeated);

async function write(combat: Encounter, change: object): Promise<void> {
  // It may have been deleted while a card was being written.
  if (game.combats.has(combat.id ?? "")) await combat.update(change, { turnEvents: false });
}

/** Gives their opening AP to those who have not had them. */
async function admit(combat: Encounter): Promise<void> {
  const entered = new Set(encounterOf(combat).entered);
  const roster = rosterOf(combat).filter(({ uuid }) => !entered.has(uuid));
  if (roster.length === 0) return;
  await runOnce(foundry.utils.randomID(), timeIntent("enter", roster));
  await write(combat, { system: { entered: [...entered, ...roster.map(({ uuid }) => uuid)] } });
}

/** Who acts first by the initiative card as it now stands, whether or not its dice have landed. */
async function winnerOf(combat: Encounter): Promise<Side | undefined> {
  const card = ownCard(cardId(combat.id, "i"));
  if (!card?.system.action || !isTrusted(card)) return undefined;
  const action = actionOf(card);
  await loadProcedure(action.intent);
  const { success } = play(action);
  return success === undefined ? undefined : success ? "party" : "adversaries";
}

async function decideOrder(combat: Encounter): Promise<Side> {
  const roster = standing(combat);
  if (new Set(roster.map(({ side }) => side)).size < 2) return roster[0]?.side ?? "party";
  const surprise = { ...encounterOf(combat).surprise };
  await runOnce(cardId(combat.id, "i"), timeIntent("initiative", roster, { surprise }));
  return (await winnerOf(combat)) ?? "party";
}

async function runTurn(combat: Encounter, id: string, step: number, side: Side, sides: Fields): Promise<void> {
  const title = localize(`IRONTITHE.Encounter.Card.turn.${side}`, { round: roundAt(step) });
  await runOnce(id, timeIntent("turn", standing(combat), { ...sides, title }));
}

const positionAt = (step: number, first: Side) => ({
  round: roundAt(step),
  turn: null,
  system: { first, acting: step > 0 ? sideAt(step, first) : "" },
});

async function stepForward(combat: Encounter): Promise<void> {
  const step = stepOf(combat) + 1;
  const { reached, acting: ending, overturned } = encounterOf(combat);
  if (step <= reached) return write(combat, positionAt(step, encounterOf(combat).first));
  const first = reached === 0 ? await decideOrder(combat) : encounterOf(combat).first;
  await admit(combat);
  const side = sideAt(step, first);
  const starting = step === 2 && overturned ? "" : side;
  await runTurn(combat, cardId(combat.id, "t", step), step, side, { ending, starting });
  await combat.clearMovementHistories();
  const position = positionAt(step, first);
  await write(combat, { ...position, system: { ...position.system, reached: step } });
}

function requireTurn(sender: User.Implementation, combat: Encounter, from: number, to: number): void {
  if (from === 0 || to !== from + 1) throw new Refusal("IRONTITHE.Refusal.GmOnly");
  if (!hasTheTurn(sender, combat)) throw new Refusal("IRONTITHE.Encounter.Refusal.NotYourTurn");
  if (!allAreDone(combat)) throw new Refusal("IRONTITHE.Encounter.Refusal.NotAllDone");
}

/** `from` is the step that the sender saw, so that a second click, or a second GM's, moves nothing. */
async function move(combat: Encounter, payload: Fields, sender: User.Implementation): Promise<void> {
  const [from = 0, to = 0] = [readInteger(payload, "from", 0), readInteger(payload, "to", 0)];
  const now = stepOf(combat);
  if (now !== from && !(from < now && now < to)) return;
  if (!sender.isGM) requireTurn(sender, combat, from, to);
  if (to < from) return write(combat, positionAt(to, encounterOf(combat).first));
  for (let step = now; step < Math.min(to, from + MOST_STEPS); step++) await stepForward(combat);
}

async function markDone(combat: Encounter, payload: Fields, sender: User.Implementation): Promise<void> {
  const step = stepOf(combat);
  if (payload.step !== step) return;
  const members = (readTexts(payload, "members") ?? []).flatMap((id) => combat.combatants.get(id) ?? []);
  for (const { actor, token } of members) {
    if (!owns(sender, actor ?? undefined))
      throw new Refusal("IRONTITHE.Refusal.NotYours", { name: actor ? nameOf({ actor, token }) : "" });
  }
  const system = { doneAt: readFlag(payload, "done") ? step : 0 };
  await combat.updateEmbeddedDocuments(
    "Combatant",
    members.map(({ id }) => ({ _id: id, system })),
  );
}

/** Fortune, Luck or the GM can change the initiative card. It counts until the first turn has ended. */
async function followInitiative(combat: Encounter): Promise<void> {
  const { first, reached } = encounterOf(combat);
  const winner = reached === 1 ? await winnerOf(combat) : undefined;
  if (!winner || winner === first) return;
  await runTurn(combat, cardId(combat.id, "o"), 1, winner, { starting: winner });
  const position = positionAt(stepOf(combat), winner);
  await write(combat, { ...position, system: { ...position.system, overturned: true } });
}

/** A receipt that a player may have written, or got by acting under this id, is no sign of a turn. */
function hasHadUpkeep(actor: Actor.Implementation, id: string): boolean {
  const byGm = !actor.hasPlayerOwner || game.users.get(actor._stats.lastModifiedBy ?? "")?.isGM === true;
  return byGm && receiptOn(actor, id)?.postings.some(({ kind }) => kind === "upkeep") === true;
}

/** Finishes a change of turn whose card the last executor had already begun. */
async function recover(combat: Encounter): Promise<void> {
  const [step, { reached }] = [stepOf(combat), encounterOf(combat)];
  const id = cardId(combat.id, "t", step + 1);
  const rolled = reached === 0 && ownCard(cardId(combat.id, "i")) !== undefined;
  const begun = ownCard(id) !== undefined || combat.combatants.some(({ actor }) => !!actor && hasHadUpkeep(actor, id));
  if (step >= reached && (begun || rolled)) await stepForward(combat);
  else if (reached > 0) await admit(combat);
}

/** The encounter is gone by now, so the request brings its roster. */
async function close(payload: Fields, sender: User.Implementation): Promise<void> {
  requireGm(sender);
  const fighting = new Set<Actor.Implementation | undefined>(memberships().keys());
  const roster = readRoster(payload).filter(({ uuid }) => !fighting.has(actorAt(uuid)));
  await runOnce(cardId(readText(payload, "combat") ?? "", "e"), timeIntent("aftermath", roster));
}

type EncounterJob = (combat: Encounter, payload: Fields, sender: User.Implementation) => Promise<void>;

function defineEncounterJob(name: string, job: EncounterJob): void {
  defineJob(`encounter.${name}`, async (payload, sender) => {
    if (!game.user.isGM) throw new Refusal("IRONTITHE.Encounter.Refusal.NeedsGm");
    const combat = game.combats.get(readText(payload, "combat") ?? "");
    if (!combat || orderedBy(combat)) throw new Refusal("IRONTITHE.Encounter.Refusal.Gone");
    await job(combat, payload, sender);
  });
}

/** Queues upkeep for each encounter, on the executor alone. */
function tend(work: (combat: Encounter) => Promise<void>): void {
  if (!isExecutor()) return;
  void warnIfRefused(() =>
    enqueue(async () => {
      for (const combat of game.combats) if (!orderedBy(combat)) await work(combat);
    }),
  );
}

export function admitNewcomers(): void {
  tend(async (combat) => {
    if (encounterOf(combat).reached > 0) await admit(combat);
  });
}

export function defineEncounterJobs(): void {
  defineEncounterJob("move", move);
  defineEncounterJob("done", markDone);
  defineJob("encounter.close", close);
  onExecutorChange(() => {
    tend(recover);
  });
  Hooks.on("updateChatMessage", ({ id }) => {
    if (game.combats.some((combat) => cardId(combat.id, "i") === id)) tend(followInitiative);
  });
}
