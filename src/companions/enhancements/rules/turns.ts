// The tick tracker: initiative, and what ends as time passes.
import { beginPeriods, dropEffect, setCounter, shift } from "../../../table/engine/changes.ts";
import type { Run } from "../../../table/engine/run.ts";
import { hasCondition } from "../../../table/engine/state.ts";
import type { Text } from "../../../table/engine/text.ts";
import { timerOf } from "../../../table/engine/timers.ts";
import { type Context, contextOf, addNote } from "./context.ts";
import { addFocus, roll } from "./dice.ts";
import { type Fighter, isDown } from "./fighter.ts";
import { tallyOf } from "./powers.ts";
import { term } from "./terms.ts";
import { hasLastAction, stamp, stampOf, TC, tickOf } from "./time.ts";

/** Rounds mean nothing to the rules. They only give the tracker something to step by. */
const ROUND_TICKS = 10;
/** These last until the holder's next turn. */
const FLEETING = ["dazed", "unsteady", "surprised"];

const around = (run: Run, actor: Fighter, participants: Fighter[]): Context =>
  contextOf(run, { actor, participants, targets: [], forced: false });

function end({ run }: Context, who: Fighter, conditions: readonly string[]): void {
  for (const key of conditions)
    if (hasCondition(who, key) && !timerOf(who, key)) shift(run, who, "stacks", key, -1, { kind: "upkeep" });
}

const latestTurn = (participants: readonly Fighter[]) =>
  Math.max(0, ...participants.map((one) => stampOf(one, "turn")));

export const TURNS = {
  ticks: true,
  place: tickOf,
  roundAt: (tick: number): number => 1 + Math.floor(tick / ROUND_TICKS),
  /** A dying character still has turns, on which to roll to stabilise. */
  isOut: (who: Fighter): boolean => isDown(who) && (who.foe || hasCondition(who, "stable")) && !hasLastAction(who),

  row: (who: Fighter): { place: number; notes: Text[] } => ({
    place: tickOf(who),
    notes: [{ key: "IRONTITHE.Enhancements.Note.tracker", slots: { fatigue: who.pools.fatigue ?? 0 } }],
  }),

  join(run: Run, joining: Fighter[], participants: Fighter[]): void {
    const now = latestTurn(participants.filter((one) => !joining.includes(one)));
    for (const who of joining) {
      const ctx = around(run, who, participants);
      beginPeriods(run, who, ["encounter", "turn"], "upkeep");
      const bonus = tallyOf({ initiative: who.initiative });
      addFocus(ctx, who, bonus, ["initiative"]);
      const tally = tallyOf();
      for (const { label, value } of bonus.parts ?? []) tally.add(label, -value);
      const tick = now + Math.max(0, roll(ctx, who, "speed", term("initiative"), "1d10", tally).total);
      setCounter(run, who, TC, tick, "upkeep");
    }
  },

  startTurn(run: Run, who: Fighter, participants: Fighter[]): void {
    const ctx = around(run, who, participants);
    // One who was out of the fight does not come back in the past.
    const now = Math.max(tickOf(who), latestTurn(participants));
    // It is not set otherwise, so that a later Jinx on initiative still counts.
    if (now > tickOf(who)) setCounter(run, who, TC, now, "upkeep");
    stamp(ctx, who, "turn", now, "upkeep");
    beginPeriods(run, who, ["turn"], "upkeep");
    end(ctx, who, FLEETING);
    for (const one of participants) {
      const wakes = stampOf(one, "wakes");
      if (wakes >= 0 && wakes <= now) {
        end(ctx, one, ["stunned"]);
        stamp(ctx, one, "wakes", -1, "upkeep");
      }
      for (const { id, label, until } of one.effects) {
        const isTimed = typeof until === "number" && until < now;
        if (isTimed) addNote(ctx, one, "ends", { what: label });
        if (isTimed || (one === who && until === "turn")) dropEffect(run, one, id, "upkeep");
      }
    }
  },

  endTurn(run: Run, who: Fighter): void {
    if (tickOf(who) <= stampOf(who, "turn")) shift(run, who, "counters", TC, 1, { kind: "upkeep" });
  },

  leave(run: Run, participants: Fighter[]): void {
    for (const who of participants) {
      beginPeriods(run, who, ["encounter", "turn"], "upkeep");
      end(around(run, who, participants), who, [...FLEETING, "stunned"]);
      for (const { id, until } of who.effects) if (until !== undefined) dropEffect(run, who, id, "upkeep");
    }
  },
};
