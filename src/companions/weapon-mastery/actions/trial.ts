// The Trial of the Three Breaths. Its progress and its rewards are counters, so that each step can be undone.
import { setCounter, shift } from "../../../table/engine/changes.ts";
import type { Run } from "../../../table/engine/run.ts";
import { counterOf, hasCondition } from "../../../table/engine/state.ts";
import { breathOf, drain } from "../rules/breath.ts";
import { endure } from "../rules/fatigue.ts";
import { type Fighter, labelOf, need, addNote } from "../rules/fighter.ts";
import { windOf } from "../rules/form.ts";
import { hasEndurance } from "../rules/maximum.ts";
import { toTrain } from "../rules/requirements.ts";
import { check, type Test } from "../rules/rolls.ts";
import { GRAND_MASTER } from "../rules/terms.ts";
import { control, lengthOf, type NamedAction } from "./named.ts";

export const FAST_DAYS = 7;
const DUEL_ROUNDS = 15;
const STREAK = 3;

/** Moves HP together with their maximum. `limit` lets the HP rise past the old maximum. */
function strain(run: Run, who: Fighter, lost: number): void {
  const most = who.maxima.hp ?? 0;
  shift(run, who, "counters", "trialLoss", lost);
  shift(run, who, "pools", "hp", -lost, { limit: Math.max(most, most - lost) });
}

const untried = (who: Fighter) => need("state", who, !hasEndurance(who, who.counters), "hasEndurance");

export const TRIAL_FAST: NamedAction<number> = {
  read: lengthOf("days", FAST_DAYS),
  controls: () => [control("days", "stepper", { initial: 1, min: 1, max: FAST_DAYS })],
  requires: ({ actor }) => [
    untried(actor),
    need("uses", actor, counterOf(actor, "trialDays") < FAST_DAYS, "fastOver"),
    need("held", actor, actor.load > 800, "fastLoad"),
    ...toTrain(actor),
  ],
  play(run, { actor: who }, days, test) {
    let lost = 0;
    for (let left = days; left > 0 && counterOf(who, "trialDays") < FAST_DAYS; left--) {
      shift(run, who, "counters", "trialDays", 1);
      if (!check(run, who, "con", test)) lost++;
    }
    // The fast kills nobody.
    const taken = Math.min(lost, Math.max(0, (who.pools.hp ?? 0) - 1));
    strain(run, who, taken);
    addNote(run, who, "fasted", { day: counterOf(who, "trialDays"), lost: counterOf(who, "trialLoss") });
    return lost === 0;
  },
};

function leaveTrial(run: Run, who: Fighter): void {
  const lost = counterOf(who, "trialLoss");
  strain(run, who, -lost);
  setCounter(run, who, "trialDays", 0);
  addNote(run, who, "trialOver", { lost });
}

export const TRIAL_LEAVE: NamedAction = { play: (run, { actor }) => leaveTrial(run, actor) };

/** Gives whether the student is still standing, and has passed three checks running, or all if there were fewer. */
function lastOut(run: Run, who: Fighter, test?: Test): boolean {
  const paid = Math.min(DUEL_ROUNDS, breathOf(who));
  addNote(run, who, "duel", { paid });
  drain(run, who, paid, "cost");
  let [streak, best] = [0, 0];
  for (let round = paid + 1; round <= DUEL_ROUNDS && !hasCondition(who, "collapsed"); round++) {
    streak = endure(run, who, test, round) ? streak + 1 : 0;
    best = Math.max(best, streak);
  }
  return !hasCondition(who, "collapsed") && best >= Math.min(STREAK, DUEL_ROUNDS - paid);
}

export const TRIAL_DUEL: NamedAction = {
  requires: ({ actor }) => [
    untried(actor),
    need("state", actor, counterOf(actor, "trialDays") >= FAST_DAYS, "fastFirst"),
    need("state", actor, windOf(actor) === "fresh", "spent", { condition: labelOf(windOf(actor)) }),
    ...toTrain(actor),
  ],
  play(run, { actor: who }, _own, test) {
    const won = lastOut(run, who, test);
    addNote(run, who, won ? "duelWon" : "duelLost");
    if (!won) return false;
    leaveTrial(run, who);
    setCounter(run, who, "trialPassed", 1);
    if (who.topRank === GRAND_MASTER) {
      setCounter(run, who, "trialHeart", 1);
      addNote(run, who, "trialHeart");
    }
    return true;
  },
};
