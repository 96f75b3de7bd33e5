// Whether what a card offers can still be taken. Only these checks read the current state of the world. The buttons and
// the executor share them.
import { actorModelOf } from "../actor-model.ts";
import type { Amendment, Line, Price } from "../engine/lines.ts";
import type { LogEntry } from "../engine/replay.ts";
import type { FollowUp } from "../intent.ts";
import { actorAt, owns } from "../subjects.ts";
import { allCards, type Card } from "./model.ts";
import type { Offer, PricedOption } from "./records.ts";
import { cardServices } from "./services.ts";

/** A person's `turn` on a card from before the encounter's first turn. Its offers end with that turn, whoever has it. */
export const OPENING_TURN = -1;

function stateAt(uuid: string) {
  const actor = actorAt(uuid);
  return actor && actorModelOf(actor)?.state();
}

function canPayNow({ who, group, key, delta, limit = Infinity }: Price): boolean {
  const state = stateAt(who);
  if (!state) return false;
  const after = (state[group][key] ?? 0) + delta;
  return delta < 0 ? after >= 0 : after <= limit;
}

/** Whether an option can still be taken. The last option declines, and so never lapses. */
export function canTake({ who, options }: Offer, option: PricedOption): boolean {
  if (option.id === options.at(-1)?.id) return true;
  const statuses = actorAt(who)?.statuses;
  return !option.unless?.some((id) => statuses?.has(id)) && (option.costs ?? []).every(canPayNow);
}

/** The offers that wait for this user. A GM may answer any, but is not waited for on those of the card's author. */
export function offersTo({ author, system }: Card): Offer[] {
  return system.offers.filter(({ who, gm }) => {
    if (!game.user.isGM) return !gm && owns(game.user, actorAt(who));
    return gm === true || !author || !owns(author, actorAt(who));
  });
}

/** An answer for the log, with what its answerer has now of all that it costs. */
export function answerEntry({ key, who }: Offer, { id, costs = [] }: PricedOption): LogEntry {
  const state = stateAt(who);
  const means = costs.flatMap(({ who: payer, group, key: name, period }): NonNullable<LogEntry["means"]> => {
    if (!state || payer !== who) return [];
    const held: [typeof group, string, number] = [group, name, state[group][name] ?? 0];
    return period ? [held, ["counters", period[0], state.counters[period[0]] ?? 0]] : [held];
  });
  return { key, answer: id, ...(means.length > 0 && { means }) };
}

function hasActedSince({ id }: Card, uuid: string): boolean {
  const later = allCards().findLast((card) => card.id === id || card.system.actors.includes(uuid));
  return later !== undefined && later.id !== id;
}

/** Fortune and its like last until the roller's turn ends, or outside an encounter until their next action. */
function hasEnded(card: Card, roller: string): boolean {
  const turn = card.system.people.find(({ uuid }) => uuid === roller)?.turn;
  if (turn === undefined) return hasActedSince(card, roller);
  const [combat, actor] = [game.combats.get(card.system.encounter), actorAt(roller)];
  if (!combat || !actor) return true;
  const turns = cardServices().turnsEnded(combat);
  if (turn === OPENING_TURN) return [...turns.values()].some(({ ended }) => ended > 0);
  return (turns.get(actor)?.ended ?? Infinity) > turn;
}

/** A use from a period that is over would cost nothing. */
const isOutdated = ({ who, period, limit }: Price) =>
  limit !== undefined && period !== undefined && (stateAt(who)?.counters[period[0]] ?? 0) > period[1];

/** Whether a player's amendment of a line is still to be had. A GM's ruling is, for as long as the card is live. */
export function isOnOffer(card: Card, line: Line, { who, costs = [] }: Amendment): boolean {
  return who === undefined || (!hasEnded(card, line.who) && costs.every((one) => canPayNow(one) && !isOutdated(one)));
}

/** Whether a later card has answered this follow-up, or offers it afresh. */
export function isSuperseded({ id }: Card, { leadsTo }: FollowUp): boolean {
  if (!leadsTo) return false;
  const continues = ({ system: { status, title, followUps } }: Card) =>
    status !== "undone" && (title === leadsTo || followUps.some((other) => other.leadsTo === leadsTo));
  return allCards().findLast((card) => card.id === id || continues(card))?.id !== id;
}
