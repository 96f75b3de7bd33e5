// One fight, from initiative until a side has fallen.
import type { Computation } from "../../../table/engine/odds.ts";
import { type Change, fork } from "../../../table/engine/state.ts";
import { rollInitiative } from "../combat/initiative.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { newContext } from "../new-context.ts";
import { passTurn } from "../time/turn.ts";
import { COLLAPSED, isDown, isDying } from "../wounds/fallen.ts";
import { attempt, type Battle, forgetBearings, measureFrom, stands, type Unit } from "../tactics/battle.ts";
import type { ForecastSetup } from "../tactics/estimates.ts";
import { ForecastRun } from "../tactics/skirmish.ts";
import { takeTurn } from "../tactics/turn.ts";
import type { Deployment, Place } from "./field.ts";
import { Reinforcements } from "./reinforcements.ts";

export const ROUND_LIMIT = 20;
/** More turns than any character takes to bleed out. */
const LINGERING = 40;

interface Veteran extends Unit {
  collapsed: boolean;
}

export interface Fought {
  outcome: "win" | "loss" | "draw";
  rounds: number;
  party: Veteran[];
}

type Die = (sides: number) => number;

function unitAt({ book, uuid, body }: Place): Veteran {
  const fighter = fork(book.fighter);
  fighter.uuid = uuid;
  const { x, y, elevation, level, width, height } = body;
  const piece = {
    x,
    y,
    elevation,
    level,
    width,
    height,
    uuid,
    who: uuid,
    token: uuid,
    side: fighter.side,
    solid: true,
    glow: book.entrant.glow,
  };
  return { fighter, book, body: piece, stock: book.entrant.stock, collapsed: isDown(fighter) };
}

/** `left` is what each has left of the items that it has used. */
function notice(everyone: readonly Veteran[], left: Map<string, number>, { who, group, key, delta }: Change): void {
  if (group !== "stock" && key !== COLLAPSED) return;
  const member = everyone.find(({ fighter }) => fighter.uuid === who);
  if (!member) return;
  if (group === "counters") member.collapsed = true;
  else {
    const count = (left.get(who + key) ?? member.book.entrant.stock[key] ?? 0) + delta;
    left.set(who + key, count);
    if (count <= 0) member.fighter.abilities = member.fighter.abilities.filter(({ consumes }) => consumes !== key);
  }
}

/** Ends sustained spells whose targets have all fallen. */
function dropIdleSpells(ctx: Context, caster: Fighter): void {
  const stands = (uuid: string) => ctx.participants.some((one) => one.uuid === uuid && !isDown(one));
  endEffects(ctx, caster, ({ sustains }) => sustains?.upkeep && !sustains.bearers.some(stands));
}

function changeTurn(battle: Battle, ending: Fighter[], starting: Fighter[]): void {
  const { ctx } = battle;
  for (const unit of battle.units) if (unit.book.radiant && stands(unit)) measureFrom(battle, unit);
  for (const fighter of starting) if (fighter.effects.length > 0) dropIdleSpells(ctx, fighter);
  attempt(() => {
    passTurn(ctx, ending, starting);
  });
  forgetBearings(battle);
}

/** After a defeat, passes turns until nobody is dying any more. */
function abandon(ctx: Context, fallen: Fighter[]): void {
  for (let turns = 0; turns < LINGERING && fallen.some((one) => isDying(ctx, one)); turns++)
    attempt(() => {
      passTurn({ ...ctx, participants: fallen }, fallen, fallen);
    });
}

const teamOf = (places: readonly Place[]) => {
  const members = places.map(unitAt);
  return { members, fighters: members.map(({ fighter }) => fighter) };
};

export function* fight({ house, skills }: ForecastSetup, deployment: Deployment, die: Die): Computation<Fought> {
  const { map, terrain, noCover, noStrikes, traps, lamps } = deployment;
  const [party, foes] = [teamOf(deployment.party), teamOf(deployment.adversaries)];
  const units = [...party.members, ...foes.members];
  const bodies = units.flatMap(({ body }) => body ?? []);
  const left = new Map<string, number>();
  const run = new ForecastRun(die, (change) => {
    notice(units, left, change);
  });
  const participants = [...party.fighters, ...foes.fighters];
  const ctx = newContext({ run, participants, house, skills, round: 1, field: { map, standing: bodies } });
  const battle: Battle = { ctx, map, units, bodies, terrain, noCover, noStrikes, traps, lamps, seeking: true };
  const join = (place: Place) => {
    const unit = unitAt(place);
    const team = unit.fighter.side === "party" ? party : foes;
    for (const list of [team.members, units]) list.push(unit);
    for (const list of [team.fighters, participants]) list.push(unit.fighter);
    if (unit.body) bodies.push(unit.body);
    return unit;
  };
  const summoned = units.some(({ book }) => book.summons.size > 0) ? new Reinforcements(battle, join) : undefined;
  const outcome = () => (party.fighters.every(isDown) ? "loss" : foes.fighters.every(isDown) ? "win" : "draw");

  const first = rollInitiative(
    ctx,
    participants.filter((one) => !isDown(one)),
  );
  let [acting, waiting] = first === "party" ? [party, foes] : [foes, party];
  for (let turn = 0; turn < 2 * ROUND_LIMIT && outcome() === "draw"; turn++) {
    ctx.round = 1 + Math.floor(turn / 2);
    changeTurn(battle, turn === 0 ? [] : waiting.fighters, acting.fighters);
    // Those who are summoned from here on wait for their side's next turn.
    const present = [...acting.members];
    summoned?.update();
    for (const member of present) {
      if (!stands(member) || !waiting.members.some(stands)) continue;
      takeTurn(battle, member);
      summoned?.update();
      yield;
    }
    [acting, waiting] = [waiting, acting];
  }
  const result = outcome();
  if (result === "loss") abandon(ctx, party.fighters);
  return { outcome: result, rounds: ctx.round, party: party.members.slice(0, deployment.party.length) };
}
