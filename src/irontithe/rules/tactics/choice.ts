// Picks the move that gives the most for each AP, with the walk that it needs.
import { firstUnmet } from "../../../table/engine/gate.ts";
import { sum } from "../../../table/engine/lists.ts";
import { reloads, unloadedCounter } from "../combat/weapons.ts";
import { apOf, counterOf, type Fighter, has, isGone, woundsOf } from "../fighter.ts";
import { isDown } from "../wounds/fallen.ts";
import { aimMove, couldShare } from "./aiming.ts";
import { type Battle, type ChosenMove, feetFrom, type Unit } from "./battle.ts";
import type { Legs, Trip } from "./legs.ts";
import { isValidTarget, maySummonMore, type Move } from "./moves.ts";
import { damageRateOf, LAST_RESORT } from "./playbook.ts";
import type { MoveEstimate } from "./estimates.ts";
import { harmOf } from "./worth.ts";

/** One fighter's turn in progress: all that its choices depend on. */
export interface OwnTurn {
  battle: Battle;
  self: Unit;
  legs: Legs;
  /** Those on their feet whom it knows of, its first choice first. */
  foes: readonly Unit[];
  /** The AP that it is keeping back. */
  reserve: number;
  /** The moves that it will not make again this turn. */
  spent: Move[];
}

export interface Candidate extends ChosenMove {
  trip: Trip;
  rate: number;
}

/** Healing counts for more on one who has fallen, or who is down to a third of their Wounds. */
const RAISING = 4;
const MENDING = 2;
/** The AP that a free move counts as, so that it ranks first. */
const FREE = 0.01;
const LONG_SHOT = 0.001;

function costOf({ move: { weapon }, ap }: MoveEstimate, user: Fighter): number {
  return weapon && reloads(weapon) && counterOf(user, unloadedCounter(weapon)) === 0 ? Math.min(1, ap) : ap;
}

function lastingOn({ lasting, leaves }: MoveEstimate, target: Fighter): number {
  for (const left of leaves) if (target.stacks[left] || has(target, left)) return 0;
  return lasting;
}

function harmTo(prospect: MoveEstimate, foe: Fighter): number {
  const left = woundsOf(foe);
  // Conditions and effects are worth little on a foe who is nearly down.
  return Math.max(LONG_SHOT, Math.min(prospect.wounds, left) + Math.min(lastingOn(prospect, foe), left / 2));
}

function helpTo(prospect: MoveEstimate, friend: Fighter): number {
  const { move, wounds, chance } = prospect;
  const need = isDown(friend) ? RAISING : woundsOf(friend) * 3 <= friend.maxWounds ? MENDING : 0;
  const healed = wounds > 0 ? wounds * need : wounds;
  if (isDown(friend)) return healed;
  return (
    healed +
    (move.cures.length > 0 ? chance * harmOf(friend, move.cures) : 0) +
    (wounds > 0 ? 0 : lastingOn(prospect, friend))
  );
}

const budgetOf = ({ self, reserve }: OwnTurn) => Math.max(0, apOf(self.fighter) - reserve);

const canAfford = ({ self, spent }: OwnTurn, { move }: MoveEstimate, ap: number, budget: number) =>
  ap <= budget && !spent.includes(move) && !(move.consumes && !self.stock[move.consumes]);

const rateOf = ({ lastResort }: Move, worth: number, ap: number) =>
  (lastResort ? worth * LAST_RESORT : worth) / (ap || FREE);

/** The share of its AP that a trip leaves. */
const shareAfter = ({ ap }: Trip, budget: number) => (ap > 0 ? (budget - ap + FREE) / budget : 1);

function isAllowed({ battle, self: { fighter } }: OwnTurn, move: Move, units: readonly Unit[]): boolean {
  const targets = units.map((one) => one.fighter);
  if (!targets[0] || move.isSensible?.(fighter, targets[0]) === false) return false;
  return !firstUnmet(move.requires(battle.ctx, fighter, targets));
}

/** The best that it can do to one foe this turn. */
export function bestAssault(turn: OwnTurn, target: Unit): Candidate | undefined {
  const { battle, self, legs, foes } = turn;
  const { fighter } = self;
  const budget = budgetOf(turn);
  let best: Candidate | undefined;
  // A spell's enhancements follow one another, and share a trip and an area.
  let last: { move: Move; trip: Trip; aimed: ChosenMove | undefined } | undefined;
  for (const prospect of self.book.assaults.get(target.book) ?? []) {
    const { move } = prospect;
    const ap = costOf(prospect, fighter);
    if (!canAfford(turn, prospect, ap, budget) || !isValidTarget(move.ability, fighter, target.fighter)) continue;
    const harm = harmTo(prospect, target.fighter);
    // Aiming is dear, so a move is first judged as if it caught all that it might.
    let utmost = prospect.own + harm;
    if (move.most > 1)
      for (const foe of foes)
        if (foe !== target && couldShare(battle, move, target, foe)) utmost += harmTo(prospect, foe.fighter);
    if (rateOf(move, utmost, ap) <= (best?.rate ?? 0)) continue;
    if (!last || last.move.ability !== move.ability || last.move.weapon !== move.weapon) {
      const trip = legs.tripTo(target, move.range, budget - ap);
      if (!trip) continue;
      last = { move, trip, aimed: aimMove(battle, self, move, trip.route?.to ?? self.body, target, foes) };
    }
    const { trip, aimed } = last;
    if (!aimed || trip.ap + ap > budget) continue;
    let worth = prospect.own + harm;
    for (const one of aimed.targets) if (one !== target && foes.includes(one)) worth += harmTo(prospect, one.fighter);
    const rate = rateOf(move, worth, ap) * shareAfter(trip, budget);
    if (rate > (best?.rate ?? 0) && isAllowed(turn, move, aimed.targets))
      best = { move, targets: aimed.targets, area: aimed.area, trip, rate };
  }
  return best;
}

/** The friends who would gain by a move, the neediest first. */
function friendsFor({ battle, self }: OwnTurn, prospect: MoveEstimate): Unit[] {
  const { ability, most, fromUser, range } = prospect.move;
  const user = self.fighter;
  if ((ability?.target ?? "self") === "self") return [self];
  const needy = battle.units.filter(
    ({ fighter, body }) =>
      fighter.side === user.side &&
      !isGone(fighter) &&
      helpTo(prospect, fighter) > 0 &&
      isValidTarget(ability, user, fighter) &&
      (!fromUser || feetFrom(battle, self.body, body) <= range),
  );
  const need = (one: Unit) => helpTo(prospect, one.fighter) + (one === self ? LONG_SHOT : 0);
  return needy.sort((a, b) => need(b) - need(a)).slice(0, most);
}

/** Nobody summons against foes whom their side could fell before the summoned would act. */
function needsHelp({ battle, self, foes }: OwnTurn): boolean {
  const [first] = foes;
  if (!first || !maySummonMore(self.fighter)) return false;
  const harmBy = ({ fighter, book }: Unit) =>
    fighter.side === self.fighter.side && !isDown(fighter)
      ? apOf(fighter) * Math.max(0, ...(book.assaults.get(first.book) ?? []).map(damageRateOf))
      : 0;
  return sum(foes.map(({ fighter }) => woundsOf(fighter))) > sum(battle.units.map(harmBy));
}

/** The best that it can do for its side, if that beats `least`. With `urgent`, only healing, cures and summonses count. */
export function bestAid(turn: OwnTurn, least: number, urgent: boolean): Candidate | undefined {
  const { battle, self, legs } = turn;
  const budget = budgetOf(turn);
  let best: Candidate | undefined;
  for (const prospect of self.book.aids) {
    const { move, ap } = prospect;
    if (!canAfford(turn, prospect, ap, budget)) continue;
    if (move.summons ? !needsHelp(turn) : urgent && prospect.wounds <= 0 && move.cures.length === 0) continue;
    const rateFor = (friends: readonly Unit[]) =>
      rateOf(
        move,
        friends.reduce((all, { fighter }) => all + helpTo(prospect, fighter), prospect.own),
        ap,
      );
    const needy = friendsFor(turn, prospect);
    const [first] = needy;
    if (!first || rateFor(needy) <= (best?.rate ?? least)) continue;
    const trip = legs.tripTo(move.fromUser ? self : first, move.range, budget - ap);
    if (!trip) continue;
    const from = trip.route?.to ?? self.body;
    const isReached = ({ body }: Unit) =>
      move.form && !move.fromUser
        ? feetFrom(battle, first.body, body === self.body ? from : body) <= move.form.feet
        : body === self.body || feetFrom(battle, from, body) <= move.range;
    const targets = needy.filter((one) => one === first || isReached(one));
    const rate = rateFor(targets) * shareAfter(trip, budget);
    if (rate > (best?.rate ?? least) && isAllowed(turn, move, targets)) best = { move, targets, trip, rate };
  }
  return best;
}
