// Initiative, and what the start and the end of a turn bring.
import { dropEffect, setCounter, shift } from "../../../table/engine/changes.ts";
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import { note, type Run } from "../../../table/engine/run.ts";
import { timerOf } from "../../../table/engine/timers.ts";
import {
  breathOf,
  endStun,
  endTalents,
  resetCounters,
  mayRegather,
  PULLED_THROUGH,
  RECOVERIES,
  REELING,
  regather,
  REGATHERED,
  RELIVING,
  STRUGGLED,
} from "./breath.ts";
import { type Context, type Hero, isDown, isStunned, LOST_ROUND } from "./hero.ts";
import { initiativeOf, PAINLESS } from "./pools.ts";
import { PIN } from "./table.ts";
import { toss } from "./toss.ts";

export const INITIATIVE = "initiative";

export function join(run: Run, joining: Hero[], participants: Hero[]): void {
  run.each(joining, (who) => {
    const heads = toss(run, who, {
      name: INITIATIVE,
      label: "IRONTITHE.Stat.initiative",
      pool: initiativeOf(who),
      fated: true,
    });
    setCounter(run, who, INITIATIVE, heads);
    resetCounters({ run, participants }, who);
  });
}

/** Most heads first, and characters before foes. */
export const place = (who: Hero): number => Number(who.foe) / 2 - counterOf(who, INITIATIVE);

export function startRound(run: Run, participants: Hero[]): void {
  for (const who of participants) resetCounters({ run, participants }, who, [PULLED_THROUGH, REGATHERED]);
}

function payUpkeep(run: Run, who: Hero): void {
  for (const { id, label: what } of who.effects.filter(({ upkeep }) => upkeep)) {
    const paid = breathOf(who) > 0;
    if (paid) shift(run, who, "pools", "breath", -1);
    else dropEffect(run, who, id);
    note(run, who, `IRONTITHE.TwoKingdoms.Note.${paid ? "upkeep" : "lapsed"}`, { what }, true);
  }
}

/** The offer is a button and not a question, so that no later card has to wait for it. */
function startStunnedTurn(ctx: Context, who: Hero): void {
  const { run } = ctx;
  const slot = run.slot("regather", who);
  if (run.amended(slot).length > 0) {
    regather(ctx, who);
    return;
  }
  setCounter(run, who, REELING, 1);
  // Any other recovery meanwhile ends the offer.
  const limit = counterOf(who, RECOVERIES) + 1;
  const costs = [{ who: who.uuid, group: "counters" as const, key: RECOVERIES, delta: 1, limit }];
  const offer = { value: "regather", text: { key: "IRONTITHE.TwoKingdoms.Offer.regather" }, who: who.uuid, costs };
  const text = { key: "IRONTITHE.TwoKingdoms.Note.reeling" };
  run.lines?.push({ type: "note", who: who.uuid, slot, text, amendments: mayRegather(who) ? [offer] : [] });
}

export function startTurn(run: Run, who: Hero, participants: Hero[]): void {
  payUpkeep(run, who);
  if (hasCondition(who, "stunned")) startStunnedTurn({ run, participants }, who);
  else if (effectOf(who, PIN)) note(run, who, "IRONTITHE.TwoKingdoms.Note.held");
}

export function endTurn(run: Run, who: Hero, participants: Hero[]): void {
  if (counterOf(who, REELING)) {
    if (hasCondition(who, "stunned")) setCounter(run, who, LOST_ROUND, who.round);
    if (timerOf(who, "stunned")) setCounter(run, who, REELING, 0);
    else endStun({ run, participants }, who);
  }
  for (const { id, spared } of who.effects) if (spared !== undefined && spared !== who.round) dropEffect(run, who, id);
  if (hasCondition(who, "prone") && !isDown(who) && !effectOf(who, PIN) && !timerOf(who, "prone"))
    shift(run, who, "stacks", "prone", -1);
  for (const one of participants) resetCounters({ run, participants }, one, [PAINLESS, STRUGGLED]);
}

/** Shows Stunned again while the tracker is stepped back to a turn that was lost to a stun. */
export function revisit(run: Run, participants: Hero[]): void {
  for (const who of participants) {
    if (counterOf(who, RELIVING)) {
      shift(run, who, "stacks", "stunned", -1);
      setCounter(run, who, RELIVING, 0);
    }
    if (hasCondition(who, "stunned") || !isStunned(who)) continue;
    shift(run, who, "stacks", "stunned", 1);
    setCounter(run, who, RELIVING, 1);
  }
}

export function leave(run: Run, participants: Hero[]): void {
  for (const who of participants) {
    endStun({ run, participants }, who);
    resetCounters({ run, participants }, who);
    setCounter(run, who, INITIATIVE, 0);
    endTalents(run, who);
  }
}
