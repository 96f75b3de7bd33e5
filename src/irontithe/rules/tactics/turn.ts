// One fighter's turn. The planner plays it on a card, and the forecast thousands of times.
import { firstUnmet } from "../../../table/engine/gate.ts";
import { isWithin } from "../../../table/engine/geometry/routes.ts";
import { reportHeading } from "../../../table/engine/run.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { costRequirements, hasUse } from "../abilities/costs.ts";
import { apCost } from "../abilities/price.ts";
import { act } from "../abilities/perform.ts";
import type { ActOptions } from "../abilities/use.ts";
import { holds } from "../character/stats.ts";
import { canTarget } from "../combat/hiding.ts";
import { MELEE_REACH, reloads, unloadedCounter } from "../combat/weapons.ts";
import { isEmptyHanded } from "../combat/wielding.ts";
import { CONDITIONS } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import {
  apOf,
  barOn,
  counterOf,
  effectOf,
  type Fighter,
  has,
  isAfflicted,
  isGone,
  isHelpless,
  stacksOf,
  woundsOf,
} from "../fighter.ts";
import { COUNTER_CAST, isReadyToCounter, knownDisciplines, STANCE } from "../magic/counter-cast.ts";
import { isDying, TENDED } from "../wounds/fallen.ts";
import {
  attempt,
  type Battle,
  type ChosenMove,
  face,
  feetFrom,
  forgetBearings,
  notePressure,
  stands,
  takeStock,
  type Unit,
} from "./battle.ts";
import { bestAid, bestAssault, type Candidate, type OwnTurn } from "./choice.ts";
import { noteZone } from "./hazards.ts";
import { Legs } from "./legs.ts";
import { basicAction, type Move } from "./moves.ts";
import type { MoveEstimate } from "./estimates.ts";
import { knownFoes, rankFoes } from "./targets.ts";

/** What the GM has settled for one fighter. */
export interface Orders {
  /** It goes for this one until that one falls. One who has fallen already is attacked only if `finish` says so. */
  target?: Unit;
  finish?: boolean;
  /** The feet that it has been moved by hand this turn. */
  moved?: number;
}

/** Ends a turn even for one whose homebrew gives AP without end. */
const MOST_MOVES = 30;
/** If it can get at none of its first so many choices, it closes on the first. */
const MOST_TRIED = 3;
/** In feet. An archer or a skirmisher backs away from a foe who is this near. */
const TOO_CLOSE = 20;
const RECOVERIES = ["extinguish", "stand-up", "tear-free"].flatMap(basicAction);
const REARMING = basicAction("retrieve-weapon");
const STABILISING = basicAction("stabilise");
const RELOADING = basicAction("reload");
const READYING = basicAction(STANCE);

/** Uses each of these basic actions that applies and can be paid for. */
function take(
  battle: Battle,
  unit: Unit,
  actions: readonly HeldAbility[],
  other = unit.fighter,
  options?: ActOptions,
): void {
  const [{ ctx }, { fighter: self }] = [battle, unit];
  for (const action of actions) {
    if (barOn(self, "exert") || !holds(action.when, { self, other, tags: [] })) continue;
    if (firstUnmet(costRequirements(ctx, self, action))) continue;
    battle.watch?.(unit, { name: action.name });
    reportHeading(ctx.run, self, action.name);
    attempt(() => act(ctx, self, [other], action, options));
  }
}

const needsTending = (ctx: Context, one: Fighter) => isDying(ctx, one) && !has(one, TENDED);

/** The AP to keep for a counter-cast or, once Bloodied, for turning a hit aside. */
function reserveOf(battle: Battle, self: Unit, foes: readonly Unit[]): number {
  const { fighter, book } = self;
  const answer = fighter.standing[COUNTER_CAST];
  const counters = answer === "always" || (answer !== "never" && isReadyToCounter(fighter));
  const threat = counters ? foes.find((foe) => foe.book.spellAp)?.book.spellAp : undefined;
  if (threat && threat < apOf(fighter) && knownDisciplines(fighter).length > 0) {
    if (!isReadyToCounter(fighter)) take(battle, self, READYING);
    return threat;
  }
  if (woundsOf(fighter) * 2 > fighter.maxWounds) return 0;
  const guard = book.guards.find((one) => fighter.standing[one.id] !== "never" && hasUse(fighter, one));
  return guard ? apCost(battle.ctx, fighter, guard) : 0;
}

function loadAhead(battle: Battle, self: Unit, reserve: number): void {
  const { fighter, book } = self;
  for (const weapon of book.entrant.weapons) {
    if (!reloads(weapon) || counterOf(fighter, unloadedCounter(weapon)) === 0) continue;
    if (apOf(fighter) - reserve >= weapon.ap - 1)
      take(battle, self, RELOADING, fighter, { answers: { weapon: weapon.id, ap: weapon.ap } });
  }
}

/** Returns whether the rules allowed it, from where its user stands. A move that `isCleared` has just passed the gate. */
function make(battle: Battle, self: Unit, chosen: ChosenMove, isCleared = false): boolean {
  const { zonesOn: scene } = battle;
  const ctx = isCleared && !battle.ctx.run.lines ? { ...battle.ctx, admitted: true } : battle.ctx;
  const { move, area } = chosen;
  const { fighter } = self;
  const targets = chosen.targets.map((one) => one.fighter);
  face(battle, self, chosen.targets, (move.weapon ?? move.ability?.procedure ?? move.ability?.results) !== undefined);
  // Only a report needs to know beforehand: a refusal leaves no trace in a simulation.
  let allowed = !ctx.run.lines || !firstUnmet(move.requires(ctx, fighter, targets));
  if (allowed) {
    battle.watch?.(self, chosen);
    reportHeading(ctx.run, fighter, move.name);
    const site = area && scene ? { scene, area, feet: 0, walled: false, lasting: true } : undefined;
    allowed = attempt(() => move.play(ctx, fighter, targets, site));
    if (site) noteZone(battle, fighter, site);
  }
  forgetBearings(battle);
  takeStock(battle);
  return allowed;
}

/** The afraid spend all their AP on running from what frightened them, or else from every foe that they know of. */
function flee({ battle, self, legs, foes }: OwnTurn): void {
  const from = effectOf(self.fighter, CONDITIONS.fear.retest?.effect ?? "")?.from;
  const horror = battle.units.filter(({ fighter }) => fighter.uuid === from && !isGone(fighter));
  legs.retreat(horror.length > 0 ? horror : foes, 0);
}

/** With the movement that is left, an archer backs away as far as keeps its target in range, and a skirmisher as far as it can. */
function keepDistance({ battle, self, legs, foes }: OwnTurn, target: Unit | undefined): void {
  const { temper, brawls, range } = self.book;
  if (temper !== "skirmish" && (temper === "guard" || brawls || range <= TOO_CLOSE)) return;
  let nearest = Infinity;
  for (const foe of foes) if (stands(foe)) nearest = Math.min(nearest, feetFrom(battle, self.body, foe.body));
  // A character who is caught stands and fights, as running would cost a free strike every turn.
  if (nearest > TOO_CLOSE || (nearest <= MELEE_REACH && !self.fighter.creature)) return;
  const mark = !brawls && target && stands(target) ? target.body : undefined;
  legs.retreat(foes.filter(stands), Infinity, mark && ((place) => isWithin(battle.map, place, mark, range)));
}

function tend({ battle, self, legs }: OwnTurn, dying: Unit): void {
  const trip = needsTending(battle.ctx, dying.fighter) && legs.tripTo(dying, MELEE_REACH, apOf(self.fighter) - 1);
  if (trip && (!trip.route || legs.walk(trip.route, 1))) take(battle, self, STABILISING, dying.fighter);
}

const isFree = ({ ap }: MoveEstimate) => ap === 0;

const hasFreeMove = ({ book }: Unit, target: Unit | undefined) =>
  book.aids.some(isFree) || (target && book.assaults.get(target.book)?.some(isFree));

/** Spends its AP. Returns whom it went for last, and whether it attacked. */
function press(turn: OwnTurn, { target: ordered, finish }: Orders): { target?: Unit; struck: boolean } {
  const { battle, self, legs, spent } = turn;
  const { fighter, book } = self;
  const isOrdered = () =>
    ordered && (finish ? !isGone(ordered.fighter) : stands(ordered)) && canTarget(fighter, ordered.fighter)
      ? ordered
      : undefined;
  let target: Unit | undefined;
  let offHand: Move | undefined;
  let { map } = battle;
  let [struck, advanced] = [false, false];
  for (let made = 0; made < MOST_MOVES && !isHelpless(fighter); made++) {
    if (struck && apOf(fighter) <= turn.reserve && !hasFreeMove(self, target)) break;
    // A door that has been opened may show it others.
    if (map !== battle.map || !turn.foes.every(stands))
      [turn.foes, map] = [rankFoes(battle, self, knownFoes(battle, self), legs), battle.map];
    const told = isOrdered();
    const choices = told ? [told] : turn.foes.slice(0, MOST_TRIED);
    if (!told && target && stands(target) && target !== choices[0]) choices.unshift(target);
    target = choices[0];
    if (!struck && legs.openNearDoor(choices)) continue;
    let assault: Candidate | undefined;
    for (const foe of choices) if ((assault ??= bestAssault(turn, foe))) break;
    const mustClose: boolean = !assault && !struck && !advanced;
    const pick = bestAid(turn, assault?.rate ?? 0, mustClose) ?? assault;
    if (!pick) {
      if (!mustClose || !target) break;
      if (book.temper !== "guard") legs.advance(target, book.range, turn.reserve);
      advanced = map === battle.map;
      continue;
    }
    const { move, trip } = pick;
    const isThere = !trip.route || legs.walk(trip.route, turn.reserve);
    const ap = apOf(fighter);
    // The gate passed it as it was chosen, and only a walk or the range to further targets could change that.
    const allowed = isThere && make(battle, self, pick, !trip.route && !pick.area && pick.targets.length === 1);
    if (!allowed || apOf(fighter) >= ap) spent.push(move);
    if (allowed && move.consumes) self.stock = { ...self.stock, [move.consumes]: (self.stock[move.consumes] ?? 1) - 1 };
    if (pick !== assault) continue;
    target = pick.targets[0];
    struck ||= allowed;
    if (allowed && !move.lastResort) offHand ??= move.offHand;
  }

  if (offHand && !isHelpless(fighter)) {
    const { range } = offHand;
    const isAtHand = (foe: Unit) =>
      stands(foe) && (!self.body || !foe.body || isWithin(battle.map, self.body, foe.body, range));
    const last = (target ? [target, ...turn.foes] : turn.foes).find(isAtHand);
    if (last && !firstUnmet(offHand.requires(battle.ctx, fighter, [last.fighter])))
      make(battle, self, { move: offHand, targets: [last] }, true);
  }
  return { target, struck };
}

/** Returns whom it went for. */
export function takeTurn(battle: Battle, self: Unit, orders: Orders = {}): Unit | undefined {
  const { ctx, units } = battle;
  const { fighter, book } = self;
  if (isHelpless(fighter)) return undefined;
  takeStock(battle);
  notePressure(battle, self);
  if (isAfflicted(fighter)) take(battle, self, RECOVERIES);
  const legs = new Legs(battle, self, orders.moved);
  const foes = rankFoes(battle, self, knownFoes(battle, self), legs);
  const turn: OwnTurn = { battle, self, legs, foes, reserve: 0, spent: [] };
  if (stacksOf(fighter, "fear") > 0) {
    flee(turn);
    return undefined;
  }

  if (book.armed && isEmptyHanded(fighter)) take(battle, self, REARMING);
  if (battle.zones) legs.leaveZones(orders.target ?? foes[0]);
  if (isHelpless(fighter)) return undefined;
  const reserve = reserveOf(battle, self, foes);
  const dying = units.find(
    (one) =>
      one.fighter.side === fighter.side &&
      needsTending(ctx, one.fighter) &&
      feetFrom(battle, self.body, one.body) <= legs.left() + MELEE_REACH,
  );
  // Keeps 1 AP to stabilise a dying ally.
  turn.reserve = dying ? reserve + 1 : reserve;
  const { target, struck } = press(turn, orders);
  if (dying && !isHelpless(fighter)) tend(turn, dying);
  else if (struck && !isHelpless(fighter)) keepDistance(turn, target);
  if (!isHelpless(fighter)) loadAhead(battle, self, reserve);
  return target;
}
