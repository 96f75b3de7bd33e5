// The manoeuvres and Peak Actions that roll no attack.
import { addEffect, dropEffect, setCounter, shift } from "../../../table/engine/changes.ts";
import { effectOf } from "../../../table/engine/state.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import type { Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { reportAmount } from "../../../table/engine/rulings.ts";
import type { Run } from "../../../table/engine/run.ts";
import { takeOffensive } from "./attacks.ts";
import { breathOf, canSpend, drain, payFee, spend, tally } from "./breath.ts";
import { type Fighter, labelOf, offer, refusal, tell } from "./fighter.ts";
import { fightingRank, helplessness, isPeaking, marked, windOf } from "./form.ts";
import { afflict, expose } from "./harm.ts";
import { part } from "./maximum.ts";
import { rankLabel, speedParts } from "./numbers.ts";
import { roll } from "./rolls.ts";
import { freshRound, ROUND_EFFECTS, setMoving } from "./rounds.ts";
import { adjustment } from "./terms.ts";

/** What each of those that are listed costs. */
export const MANOEUVRE_COST = 1;

type Scene = Roles<Fighter>;

function linger(run: Run, who: Fighter, id: string, by = who): void {
  addEffect(run, who, {
    id,
    label: labelOf(id),
    by: by.uuid,
    round: by.round,
    ...(ROUND_EFFECTS.includes(id) && { turns: 1 }),
  });
  tell(run, who, id);
}

function forgoAttack(run: Run, who: Fighter): void {
  setCounter(run, who, "round:holding", 1);
}

function defend(run: Run, who: Fighter, effect: string): boolean {
  forgoAttack(run, who);
  spend(run, who, MANOEUVRE_COST);
  linger(run, who, effect);
  return true;
}

export function wardingWield(run: Run, { actor }: Scene): boolean {
  freshRound(run, actor);
  return defend(run, actor, "wardingWield");
}

export function bringShieldToBear(run: Run, { actor }: Scene): boolean {
  freshRound(run, actor);
  return defend(run, actor, "covered");
}

export const mayJoinWall = (one: Fighter): boolean =>
  one.shield !== "" && !helplessness(one) && !marked(one, "round:reckless") && canSpend(one, MANOEUVRE_COST);

/** By UUID, those whom the map puts more than 5 ft from each. */
export type Gaps = Partial<Record<string, string[]>>;

export const touchesWall = (wall: readonly Fighter[], who: Fighter, gaps: Gaps): boolean =>
  wall.some((one) => one === who || !gaps[one.uuid]?.includes(who.uuid));

/** The unbroken line of bearers that runs from the first. */
export function wallOf(first: Fighter, bearers: readonly Fighter[], gaps: Gaps): Fighter[] {
  const wall = [first];
  for (const one of wall)
    wall.push(...bearers.filter((next) => !wall.includes(next) && touchesWall([one], next, gaps)));
  return wall;
}

/** Targets who can are asked to join, each at their own cost. The rest shelter behind the wall, if it reaches them. */
export function shieldWall(run: Run, { actor, targets }: Scene, gaps: Gaps = {}): boolean {
  freshRound(run, actor);
  const others = targets.filter((one) => one !== actor);
  const joined: Fighter[] = [];
  run.each(others.filter(mayJoinWall), (one) => {
    if (offer(run, one, "wall", ["joinWall"], MANOEUVRE_COST)) joined.push(one);
  });
  const inForce = actor.forced ? {} : gaps;
  const wall = wallOf(actor, joined, inForce);
  if (wall.length < 2 && !actor.forced) {
    tell(run, actor, "noWall");
    return false;
  }
  for (const one of wall) spend(run, one, MANOEUVRE_COST);
  for (const one of [actor, ...others]) if (touchesWall(wall, one, inForce)) linger(run, one, "covered", actor);
  return true;
}

function engage(run: Run, { actor, targets: [target, ...more] }: Scene): Fighter {
  freshRound(run, actor);
  takeOffensive(run, actor);
  if (!target || more.length > 0) throw refusal("oneTarget");
  if (target === actor) throw refusal("self");
  spend(run, actor, MANOEUVRE_COST);
  return target;
}

export function feint(run: Run, scene: Scene): boolean {
  expose(run, scene.actor, engage(run, scene), "feint");
  return true;
}

/** A sweep rolls nothing, so its bonuses come off the target's save. */
export function sweep(run: Run, scene: Scene, bonuses: Part[] = []): boolean {
  const { actor } = scene;
  const target = engage(run, scene);
  return afflict(
    run,
    actor,
    target,
    "sweep",
    bonuses.map((one) => ({ ...one, value: -one.value })),
  );
}

export function defensiveStance(run: Run, { actor }: Scene): boolean {
  if (effectOf(actor, "defensiveStance")) {
    dropEffect(run, actor, "defensiveStance");
    tell(run, actor, "stanceOver");
    return true;
  }
  freshRound(run, actor);
  forgoAttack(run, actor);
  linger(run, actor, "defensiveStance");
  return true;
}

export function catchYourBreath(run: Run, { actor }: Scene, bonuses: Part[] = []): boolean {
  freshRound(run, actor);
  forgoAttack(run, actor);
  tally(run, actor, "round:caught");
  const { total } = roll(run, actor, "healing", {
    sides: 6,
    parts: [part("con", adjustment(actor.abilities.con)), ...bonuses],
  });
  const healed = reportAmount(run, actor, total, {
    label: "IRONTITHE.Amount.healing",
    harmful: false,
    rolled: total,
    parts: [],
  });
  shift(run, actor, "pools", "hp", healed, { ceiling: actor.maxima.hp });
  return true;
}

export function surge(run: Run, { actor }: Scene): boolean {
  freshRound(run, actor);
  payFee(run, actor);
  tell(run, actor, "surge", { rank: rankLabel(fightingRank(actor)) });
  return true;
}

/** One who runs without the fee is Winded by it. */
export function forceMove(run: Run, { actor }: Scene, unpaid = false): boolean {
  freshRound(run, actor, marked(actor, "round:ran"));
  setCounter(run, actor, "round:ran", 1);
  tell(run, actor, "ran", { feet: sumOf(speedParts(actor, true)) });
  if (!unpaid && windOf(actor) !== "winded") payFee(run, actor);
  else if (!isPeaking(actor)) drain(run, actor, breathOf(actor), "cost");
  setMoving(run, actor, true);
  return true;
}

export function keepMoving(run: Run, { actor }: Scene): boolean {
  tell(run, actor, "moved");
  setMoving(run, actor, true);
  return true;
}
