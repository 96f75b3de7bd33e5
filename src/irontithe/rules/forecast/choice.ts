// Picks the move that gives the most for each AP.
import { firstUnmet } from "../../../table/engine/gate.ts";
import type { Context } from "../context.ts";
import { reloads, unloadedCounter } from "../combat/weapons.ts";
import { apOf, counterOf, type Fighter, has, isGone, woundsOf } from "../fighter.ts";
import { isDown } from "../wounds/fallen.ts";
import { isValidTarget, type Move } from "./moves.ts";
import { LAST_RESORT, type Playbook } from "./playbook.ts";
import type { MoveEstimate } from "./rehearsal.ts";
import { harmOf } from "./worth.ts";

/** One fighter in one fight. */
export interface Combatant {
  fighter: Fighter;
  book: Playbook;
  stock: Record<string, number>;
  collapsed: boolean;
}

/** What a fighter sees as it chooses. */
export interface View {
  friends: readonly Fighter[];
  /** Those who still stand. */
  foes: readonly Fighter[];
  target: Combatant;
  /** The AP that it is keeping back. */
  reserve: number;
  /** The moves that it will not make again this turn. */
  spent: Move[];
}

export interface ChosenMove {
  move: Move;
  targets: readonly Fighter[];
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

function friendsFor(prospect: MoveEstimate, user: Fighter, friends: readonly Fighter[]): Fighter[] {
  const { ability, reach } = prospect.move;
  if ((ability?.target ?? "self") === "self") return [user];
  const helped = (friend: Fighter) =>
    !isGone(friend) && isValidTarget(ability, user, friend) && helpTo(prospect, friend) > 0;
  const needy = helped(user) ? [user] : [];
  for (const friend of friends) if (friend !== user && helped(friend)) needy.push(friend);
  return needy.length > reach ? needy.sort((a, b) => helpTo(prospect, b) - helpTo(prospect, a)).slice(0, reach) : needy;
}

function foesFor({ ability, reach }: Move, user: Fighter, target: Fighter, foes: readonly Fighter[]): Fighter[] {
  if (!isValidTarget(ability, user, target)) return [];
  if (reach === 1) return [target];
  return [target, ...foes.filter((foe) => foe !== target && isValidTarget(ability, user, foe))].slice(0, reach);
}

export function bestMove(ctx: Context, { fighter, book, stock }: Combatant, view: View): ChosenMove | undefined {
  const { friends, foes, target, reserve, spent } = view;
  const budget = Math.max(0, apOf(fighter) - reserve);
  let best: ChosenMove | undefined;
  let bestRate = 0;
  const consider = (prospect: MoveEstimate, hostile: boolean) => {
    const { move } = prospect;
    const ap = costOf(prospect, fighter);
    if (ap > budget || spent.includes(move) || (move.consumes && !stock[move.consumes])) return;
    const targets = hostile ? foesFor(move, fighter, target.fighter, foes) : friendsFor(prospect, fighter, friends);
    let worth = prospect.own;
    for (const one of targets) worth += hostile ? harmTo(prospect, one) : helpTo(prospect, one);
    const rate = (move.lastResort ? worth * LAST_RESORT : worth) / (ap || FREE);
    if (rate <= bestRate || !targets[0] || move.isSensible?.(fighter, targets[0]) === false) return;
    if (firstUnmet(move.requires(ctx, fighter, targets))) return;
    best = { move, targets };
    bestRate = rate;
  };
  for (const prospect of book.assaults.get(target.book) ?? []) consider(prospect, true);
  for (const prospect of book.aids) consider(prospect, false);
  return best;
}
