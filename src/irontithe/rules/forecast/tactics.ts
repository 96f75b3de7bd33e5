// One fighter's turn.
import { firstUnmet } from "../../../table/engine/gate.ts";
import { Refusal } from "../../../table/engine/text.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { apCost, costRequirements, hasUse } from "../abilities/costs.ts";
import { act } from "../abilities/perform.ts";
import type { ActOptions } from "../abilities/use.ts";
import { holds } from "../character/stats.ts";
import { type AttackInput, attackRequirements } from "../combat/approach.ts";
import { attack } from "../combat/attack.ts";
import { reloads, unloadedCounter } from "../combat/weapons.ts";
import { isEmptyHanded } from "../combat/wielding.ts";
import type { Context } from "../context.ts";
import { apOf, barOn, counterOf, type Fighter, has, isAfflicted, isHelpless, woundsOf } from "../fighter.ts";
import { COUNTER_CAST, isReadyToCounter, knownDisciplines, STANCE } from "../magic/counter-cast.ts";
import { isDown, isDying, TENDED } from "../wounds/fallen.ts";
import { bestMove, type Combatant, type View } from "./choice.ts";
import { meleeBearing } from "./field.ts";
import { basicAction, type Move } from "./moves.ts";

/** One side of one fight. */
export interface Team {
  members: Combatant[];
  fighters: Fighter[];
  /** Which of the foes who still stand it goes for. */
  pickTarget(foes: readonly Combatant[]): Combatant | undefined;
}

/** Ends a turn even for one whose homebrew gives AP without end. */
const MOST_MOVES = 30;
const RECOVERIES = ["extinguish", "stand-up", "tear-free"].flatMap(basicAction);
const REARMING = basicAction("retrieve-weapon");
const STABILISING = basicAction("stabilise");
const RELOADING = basicAction("reload");
const READYING = basicAction(STANCE);

/** Returns whether the rules allowed it. They seldom refuse, as each move is looked at first. */
export function attempt(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Uses each of these basic actions that applies and can be paid for. */
function take(ctx: Context, self: Fighter, actions: readonly HeldAbility[], other = self, options?: ActOptions): void {
  for (const action of actions) {
    if (barOn(self, "exert") || !holds(action.when, { self, other, tags: [] })) continue;
    if (!firstUnmet(costRequirements(ctx, self, action))) attempt(() => act(ctx, self, [other], action, options));
  }
}

const needsTending = (ctx: Context, one: Fighter) => isDying(ctx, one) && !has(one, TENDED);

/** The AP to keep for a counter-cast or, once Bloodied, for turning a hit aside. */
function reserveOf(ctx: Context, { fighter, book }: Combatant, foes: readonly Combatant[]): number {
  const answer = fighter.standing[COUNTER_CAST];
  const counters = answer === "always" || (answer !== "never" && isReadyToCounter(fighter));
  const threat = counters ? foes.find((foe) => foe.book.spellAp)?.book.spellAp : undefined;
  if (threat && threat < apOf(fighter) && knownDisciplines(fighter).length > 0) {
    if (!isReadyToCounter(fighter)) take(ctx, fighter, READYING);
    return threat;
  }
  if (woundsOf(fighter) * 2 > fighter.maxWounds) return 0;
  const guard = book.guards.find((one) => fighter.standing[one.id] !== "never" && hasUse(fighter, one));
  return guard ? apCost(ctx, fighter, guard) : 0;
}

function loadAhead(ctx: Context, { fighter, book }: Combatant, reserve: number): void {
  for (const weapon of book.entrant.weapons) {
    if (!reloads(weapon) || counterOf(fighter, unloadedCounter(weapon)) === 0) continue;
    if (apOf(fighter) - reserve >= weapon.ap - 1)
      take(ctx, fighter, RELOADING, fighter, { answers: { weapon: weapon.id, ap: weapon.ap } });
  }
}

const stands = ({ fighter }: Combatant) => !isDown(fighter);

export function takeTurn(ctx: Context, self: Combatant, ours: Team, theirs: Team): void {
  const { fighter, book } = self;
  let foes = theirs.members.filter(stands);
  let target = ours.pickTarget(foes);
  if (!target || isHelpless(fighter)) return;

  const dying = ours.fighters.find((one) => needsTending(ctx, one));
  if (isAfflicted(fighter)) take(ctx, fighter, RECOVERIES);
  if (book.armed && isEmptyHanded(fighter)) take(ctx, fighter, REARMING);
  const reserve = reserveOf(ctx, self, foes);
  const brawlers = ours.members.reduce((sum, one) => sum + Number(one.book.brawls && stands(one)), 0);
  const spent: Move[] = [];
  let view: View | undefined;
  let offHand: AttackInput | undefined;

  /** Looks again once anyone has fallen. Returns nothing if the turn is over. */
  const look = (): View | undefined => {
    if (isHelpless(fighter)) return undefined;
    if (view && foes.every(stands)) return view;
    foes = foes.filter(stands);
    if (!target || !stands(target)) target = ours.pickTarget(foes);
    if (!target) return undefined;
    fighter.bearings = { [target.fighter.uuid]: meleeBearing(brawlers, foes.length) };
    return (view = { friends: ours.fighters, foes: foes.map((foe) => foe.fighter), target, reserve, spent });
  };

  for (let made = 0; made < MOST_MOVES; made++) {
    const seen = look();
    if (!seen) break;
    // Keeps 1 AP to stabilise a dying ally.
    seen.reserve = dying && needsTending(ctx, dying) ? reserve + 1 : reserve;
    const pick = bestMove(ctx, self, seen);
    if (!pick) break;
    const { move, targets } = pick;
    const ap = apOf(fighter);
    const allowed = attempt(() => move.play(ctx, fighter, targets));
    if (!allowed || apOf(fighter) >= ap) spent.push(move);
    if (allowed && !move.lastResort) offHand ??= move.offHand;
  }

  const last = offHand ? look()?.target.fighter : undefined;
  const input = offHand;
  if (last && input && !firstUnmet(attackRequirements(ctx, fighter, [last], input)))
    attempt(() => attack(ctx, fighter, [last], input));
  fighter.bearings = undefined;
  if (isHelpless(fighter)) return;
  if (dying && needsTending(ctx, dying)) take(ctx, fighter, STABILISING, dying);
  loadAhead(ctx, self, reserve);
}
