// Learns what a move costs and achieves by playing it many times on copies, so that the tactics need know no rule.
import { memo } from "../../../table/engine/memo.ts";
import type { Computation } from "../../../table/engine/odds.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { type Change, fork } from "../../../table/engine/state.ts";
import { Refusal, type Text } from "../../../table/engine/text.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { performAbility } from "../abilities/perform.ts";
import { reloads, unloadedCounter } from "../combat/weapons.ts";
import { CONDITIONS, isCondition } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import { apOf, type Fighter, woundsOf } from "../fighter.ts";
import { newContext } from "../new-context.ts";
import { isValidTarget, type Move, summonedBy } from "./moves.ts";
import { ForecastRun, seededDie } from "./skirmish.ts";
import { AP_WORTH, HORIZON, statusValue } from "./worth.ts";

/** What is known of each move, by the likeness of its user and then of its target. Forecasts of one search share it. */
export const newMeasurements = () =>
  memo((_user: string) => memo((_target: string) => new Map<string, MoveEstimate>()));
export type Measurements = ReturnType<typeof newMeasurements>;

export interface ForecastSetup extends Pick<Context, "house" | "skills"> {
  /** How many times each move is tried. */
  trials: number;
  measured?: Measurements;
  /** Told of whatever the rules refuse, which is then left out. */
  skip(holder: Fighter, what: string, reason: Text): void;
}

/** A move, with its mean results in Wounds or their like. */
export interface MoveEstimate {
  move: Move;
  ap: number;
  chance: number;
  /** For each target: damage or healing, and the worth of conditions and effects. */
  wounds: number;
  lasting: number;
  /** What it does to a user who is not its target, such as a Tithe. */
  own: number;
  /** The conditions and effects that it leaves, of which a second adds nothing. */
  leaves: string[];
}

const TRIALS = { most: 100, least: 20 };

/** Each kind of fighter tries its moves on each kind of foe, so more such pairs get fewer trials each. */
export const trialsFor = (pairs: number, inAll: number): number =>
  Math.max(TRIALS.least, Math.min(TRIALS.most, Math.floor(inAll / pairs)));

const PLENTY = 100;
const BRAWLING = ["attack", "physical", "melee"];

export function rested(fighter: Fighter, active = false): Fighter {
  const pools = { wounds: fighter.maxWounds, ap: PLENTY, essence: fighter.maxEssence };
  return { ...fighter, active, pools, stacks: {}, counters: {}, effects: [] };
}

function refusalIn(work: () => unknown): Text | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

/** The riders, auras and reactions that the rules can play. */
export function playableAbilities(stage: ForecastSetup, holder: Fighter): HeldAbility[] {
  return holder.abilities.filter((ability) => {
    const user = { ...rested(holder, true), abilities: [] };
    const other = { ...fork(user), uuid: "other" };
    const ctx = newContext({
      house: stage.house,
      skills: stage.skills,
      round: 1,
      run: new Preview(),
      participants: [user, other],
    });
    const reason = refusalIn(() => performAbility(ctx, { user, ability, targets: [other], other, blow: { total: 1 } }));
    if (reason) stage.skip(holder, ability.name, reason);
    return !reason;
  });
}

const isLeftOnce = ({ group, key }: Change) =>
  group === "effects" || (group === "stacks" && isCondition(key) && !CONDITIONS[key].stacks);

/** The ally to try a move on: the user if allowed, or else a copy. For healing, the ally starts badly hurt. */
function friendFor({ ability }: Move, user: Fighter): Fighter {
  const friend = isValidTarget(ability, user, user) ? user : { ...fork(user), uuid: "friend" };
  if (ability?.healing) friend.pools.wounds = Math.ceil(friend.maxWounds / 3);
  if (!isValidTarget(ability, user, friend)) friend.pools.wounds = 0;
  return friend;
}

interface Trial {
  /** Without one, the move is tried on a friend, who fights as `tags` say. */
  foe?: Fighter;
  tags?: string[];
  /** What a creature of this name is worth to its summoner. */
  worthOf: (summoned: string) => number;
}

/** Returns nothing for a move that cannot be made. */
export function* measureMove(
  stage: ForecastSetup,
  move: Move,
  actor: Fighter,
  { foe, tags = BRAWLING, worthOf }: Trial,
): Computation<MoveEstimate | undefined> {
  const fresh = rested(actor, true);
  if (move.weapon && reloads(move.weapon)) fresh.counters[unloadedCounter(move.weapon)] = 1;
  const counter = foe ? { ...rested(foe, false), abilities: [] } : friendFor(move, fresh);
  if (!isValidTarget(move.ability, fresh, counter)) return undefined;

  const sums = { ap: 0, chance: 0, wounds: 0, lasting: 0, own: 0 };
  const leaves = new Set<string>();
  let [paid, trials, isChancy] = [0, 0, false as boolean];
  const die = seededDie(0);
  const roll = (sides: number) => {
    isChancy = true;
    return die(sides);
  };
  const run = new ForecastRun(roll, (change) => {
    if (change.key === "ap" && change.kind === "cost" && change.who === fresh.uuid) paid -= change.delta;
    if (change.who === counter.uuid && change.delta > 0 && isLeftOnce(change)) leaves.add(change.key);
  });
  const sign = foe ? -1 : 1;
  const { house, skills } = stage;
  // A move that rolls no dice always does the same, and one that the gate has let through is let through again.
  for (; trials < (isChancy ? stage.trials : 1); trials++) {
    const user = fork(fresh);
    const target = counter === fresh ? user : fork(counter);
    const ctx = newContext({ run, participants: [user, target], house, skills, round: 1, admitted: trials > 0 });
    paid = 0;
    const reason = refusalIn(() => (sums.chance += Number((move.measureMove ?? move.play)(ctx, user, [target]))));
    if (reason) {
      stage.skip(actor, move.name, reason);
      return undefined;
    }
    const gained = (one: Fighter) => AP_WORTH * (apOf(one) - PLENTY + (one === user ? paid : 0));
    sums.ap = Math.max(sums.ap, paid);
    sums.wounds += sign * (woundsOf(target) - woundsOf(counter));
    sums.lasting += sign * (statusValue(target, tags) + gained(target));
    if (target !== user) sums.own += woundsOf(user) - woundsOf(fresh) + statusValue(user, tags) + gained(user);
    for (const what of summonedBy(user)) sums[target === user ? "lasting" : "own"] += worthOf(what);
    yield;
  }
  return {
    move,
    ap: sums.ap,
    chance: sums.chance / trials,
    wounds: sums.wounds / trials,
    lasting: sums.lasting / trials,
    own: sums.own / trials - (move.upkeep ?? 0) * AP_WORTH * (HORIZON - 1),
    leaves: move.summons ? [] : [...leaves],
  };
}
