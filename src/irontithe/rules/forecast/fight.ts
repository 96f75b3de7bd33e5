// One fight, from initiative until a side has fallen.
import type { Computation } from "../../../table/engine/odds.ts";
import { type Change, fork } from "../../../table/engine/state.ts";
import { rollInitiative } from "../combat/initiative.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { newContext } from "../new-context.ts";
import type { Side } from "../terms.ts";
import { passTurn } from "../time/turn.ts";
import { COLLAPSED, isDown, isDying } from "../wounds/fallen.ts";
import type { Combatant } from "./choice.ts";
import { spaceOut, standing } from "./field.ts";
import type { Playbook } from "./playbook.ts";
import type { ForecastSetup } from "./rehearsal.ts";
import { ForecastRun } from "./skirmish.ts";
import { attempt, takeTurn, type Team } from "./tactics.ts";

export const ROUND_LIMIT = 20;
/** More turns than any character takes to bleed out. */
const LINGERING = 40;

export interface Place {
  book: Playbook;
  uuid: string;
}

export interface Fought {
  outcome: "win" | "loss" | "draw";
  rounds: number;
  party: Combatant[];
}

type Die = (sides: number) => number;

function teamOf(places: readonly Place[], pickTarget: Team["pickTarget"]): Team {
  const members = places.map(({ book, uuid }): Combatant => {
    const fighter = fork(book.fighter);
    fighter.uuid = uuid;
    return { fighter, book, stock: book.entrant.stock, collapsed: isDown(fighter) };
  });
  return { members, fighters: members.map(({ fighter }) => fighter), pickTarget };
}

function weakest(foes: readonly Combatant[]): Combatant | undefined {
  const wounds = ({ fighter }: Combatant) => fighter.pools.wounds ?? 0;
  return foes.reduce((least, foe) => (least && wounds(least) <= wounds(foe) ? least : foe), foes[0]);
}

function notice(everyone: readonly Combatant[], { who, group, key, delta }: Change): void {
  if (group !== "stock" && key !== COLLAPSED) return;
  const member = everyone.find(({ fighter }) => fighter.uuid === who);
  if (!member) return;
  if (group === "counters") member.collapsed = true;
  else {
    const left = Math.max(0, (member.stock[key] ?? 0) + delta);
    member.stock = { ...member.stock, [key]: left };
    if (left === 0) member.fighter.abilities = member.fighter.abilities.filter(({ consumes }) => consumes !== key);
  }
}

/** Ends sustained spells whose targets have all fallen. */
function dropIdleSpells(ctx: Context, caster: Fighter): void {
  const stands = (uuid: string) => ctx.participants.some((one) => one.uuid === uuid && !isDown(one));
  endEffects(ctx, caster, ({ sustains }) => sustains?.upkeep && !sustains.bearers.some(stands));
}

function changeTurn(ctx: Context, die: Die, everyone: readonly Combatant[], ending: Fighter[], starting: Fighter[]) {
  const sources = everyone.filter(({ book, fighter }) => book.radiant && !isDown(fighter));
  for (const { fighter } of sources) fighter.bearings = spaceOut(fighter, standing(starting), die(starting.length));
  for (const fighter of starting) if (fighter.effects.length > 0) dropIdleSpells(ctx, fighter);
  attempt(() => {
    passTurn(ctx, ending, starting);
  });
  for (const { fighter } of sources) fighter.bearings = undefined;
}

/** After a defeat, passes turns until nobody is dying any more. */
function abandon(ctx: Context, fallen: Fighter[]): void {
  for (let turns = 0; turns < LINGERING && fallen.some((one) => isDying(ctx, one)); turns++)
    attempt(() => {
      passTurn({ ...ctx, participants: fallen }, fallen, fallen);
    });
}

export function* fight({ house, skills }: ForecastSetup, places: Record<Side, Place[]>, die: Die): Computation<Fought> {
  const party = teamOf(places.party, weakest);
  const foes = teamOf(places.adversaries, (targets) => targets[die(targets.length) - 1]);
  const everyone = [...party.members, ...foes.members];
  const run = new ForecastRun(die, (change) => {
    notice(everyone, change);
  });
  const ctx = newContext({ run, participants: [...party.fighters, ...foes.fighters], house, skills, round: 1 });
  const outcome = () => (party.fighters.every(isDown) ? "loss" : foes.fighters.every(isDown) ? "win" : "draw");

  let [acting, waiting] = rollInitiative(ctx, standing(ctx.participants)) === "party" ? [party, foes] : [foes, party];
  for (let turn = 0; turn < 2 * ROUND_LIMIT && outcome() === "draw"; turn++) {
    ctx.round = 1 + Math.floor(turn / 2);
    changeTurn(ctx, die, everyone, turn === 0 ? [] : waiting.fighters, acting.fighters);
    for (const member of acting.members) {
      if (isDown(member.fighter)) continue;
      takeTurn(ctx, member, acting, waiting);
      yield;
    }
    [acting, waiting] = [waiting, acting];
  }
  const result = outcome();
  if (result === "loss") abandon(ctx, party.fighters);
  return { outcome: result, rounds: ctx.round, party: party.members };
}
