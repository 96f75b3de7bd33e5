// The passing of rounds, in the tracker and without it.
import {
  beginPeriods,
  dropEffect,
  setCounter,
  shift,
  addEffect,
  clearCounters,
} from "../../../table/engine/changes.ts";
import { counterOf, hasCondition } from "../../../table/engine/state.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import type { Run } from "../../../table/engine/run.ts";
import { timerOf } from "../../../table/engine/timers.ts";
import { lendBreath, reclaimBreath } from "./breath.ts";
import { fightOn } from "./fatigue.ts";
import { type Fighter, isSlain, labelOf, addNote, type TimedEffect } from "./fighter.ts";
import { hasCounter, windOf } from "./form.ts";
import { wound } from "./harm.ts";
import { initiativeParts, PROACTIVE_ROUNDS } from "./numbers.ts";
import { roll } from "./rolls.ts";

/** These last until the next turn of the one who raised them. */
const WARDS = ["wardingWield", "covered"];
const ROUND_EFFECTS = [...WARDS, "feint"];
/** Their stacks are the rounds that are left. */
export const TIMED = ["stunned", "entangled", "hobbled"];

function renew(run: Run, who: Fighter, periods: string[], effects = ROUND_EFFECTS): void {
  beginPeriods(run, who, periods, "upkeep");
  for (const id of effects) dropEffect(run, who, id, "upkeep");
}

/** Outside an encounter nothing else ends a round, so one who has attacked or defended starts the next by acting again. */
export const isRoundOver = (who: Fighter): boolean =>
  !who.fighting && (hasCounter(who, "round:attacked") || hasCounter(who, "round:holding"));

/** Outside an encounter, starts a new round if the last is over, or `regardless` of that. */
export function freshRound(run: Run, who: Fighter, regardless = false): void {
  if (who.fighting || !(regardless || isRoundOver(who))) return;
  clearCounters(run, who, "round");
  for (const id of ROUND_EFFECTS) dropEffect(run, who, id);
}

export const VORTEX_FEET = 20;

/** `moving` is the player's word for it. A token that has gone far enough needs none. */
export function setMoving(run: Run, who: Fighter, moving: boolean): void {
  if (!who.style?.specials.vortex) return;
  if (moving || (who.stride ?? 0) >= VORTEX_FEET) setCounter(run, who, "round:moved", 1);
  const stalled = !hasCounter(who, "round:moved");
  if (stalled !== hasCounter(who, "encounter:stalled")) addNote(run, who, stalled ? "stalled" : "moving");
  setCounter(run, who, "encounter:stalled", Number(stalled));
}

export const initiativeOf = (who: Fighter): number =>
  counterOf(who, "encounter:initiative") + sumOf(initiativeParts(who));

export const isOut = (who: Fighter): boolean =>
  isSlain(who) || hasCondition(who, "collapsed") || hasCondition(who, "yielded");

export function join(run: Run, joining: Fighter[]): void {
  for (const who of joining) {
    reclaimBreath(run, who);
    renew(run, who, ["round", "encounter"]);
    lendBreath(run, who);
    const { natural } = roll(run, who, "initiative", { sides: 6, parts: initiativeParts(who) });
    setCounter(run, who, "encounter:initiative", natural, "upkeep");
  }
}

function endWards(run: Run, participants: Fighter[], isOver: (ward: TimedEffect) => boolean): void {
  for (const who of participants)
    for (const effect of who.effects)
      if (WARDS.includes(effect.id) && isOver(effect)) dropEffect(run, who, effect.id, "upkeep");
}

/** Ends the wards that this fighter raised in an earlier round. */
export function startTurn(run: Run, who: Fighter, participants: Fighter[]): void {
  endWards(run, participants, ({ by, round }) => by === who.uuid && round !== who.round);
}

export function startRound(run: Run, participants: Fighter[]): void {
  endWards(run, participants, ({ by }) => !participants.some((one) => one.uuid === by && !isOut(one) && !one.defeated));
  for (const who of participants) {
    renew(run, who, ["round"], ["feint"]);
    if (hasCondition(who, "bleeding") && !isSlain(who)) wound(run, who, roll(run, who, "bleeding", { sides: 4 }).total);
    if (!isOut(who) && windOf(who) === "winded") fightOn(run, who);
  }
}

export function endTurn(run: Run, who: Fighter): void {
  for (const condition of TIMED.filter((one) => hasCondition(who, one) && !timerOf(who, one))) {
    shift(run, who, "stacks", condition, -1);
    if (!hasCondition(who, condition)) addNote(run, who, "ended", { condition: labelOf(condition) });
  }
  setMoving(run, who, false);
  if (who.style?.specials.fading && who.round >= PROACTIVE_ROUNDS) setCounter(run, who, "encounter:faded", 1, "upkeep");
}

export function leave(run: Run, participants: Fighter[]): void {
  for (const who of participants) {
    reclaimBreath(run, who);
    renew(run, who, ["round", "encounter"]);
    for (const id of ["strategicOpening", "defensiveStance"]) dropEffect(run, who, id, "upkeep");
    for (const condition of TIMED)
      shift(run, who, "stacks", condition, -(who.stacks[condition] ?? 0), { kind: "upkeep" });
  }
}

export function giveEffect(run: Run, who: Fighter, id: string, by = who): void {
  addEffect(run, who, {
    id,
    label: labelOf(id),
    by: by.uuid,
    round: by.round,
    ...(ROUND_EFFECTS.includes(id) && { turns: 1 }),
  });
  addNote(run, who, id);
}
