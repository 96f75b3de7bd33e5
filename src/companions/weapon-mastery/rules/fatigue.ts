// Fighting on with no breath left, and getting it back.
import { beginPeriods, dropEffect, setCounter, setTo } from "../../../table/engine/changes.ts";
import { counterOf, hasCondition } from "../../../table/engine/state.ts";
import type { Run } from "../../../table/engine/run.ts";
import type { Text } from "../../../table/engine/text.ts";
import { breathOf, drain } from "./breath.ts";
import { type Fighter, addNote } from "./fighter.ts";
import { windOf } from "./form.ts";
import { hasEndurance } from "./maximum.ts";
import { check, type Test } from "./rolls.ts";

const stack = (run: Run, who: Fighter, key: string, value: number) => setTo(run, who, "stacks", key, value);

/** `rounds` is how long the fight or the task has lasted. */
export function collapse(run: Run, who: Fighter, rounds = who.round): void {
  stack(run, who, "exhausted", 0);
  stack(run, who, "collapsed", 1);
  setCounter(run, who, "exertion", Math.max(1, rounds));
  addNote(run, who, "collapsed", { rounds: 3 * counterOf(who, "exertion") });
}

/** An Endurance check. Failure exhausts, and fells one who is Exhausted already. */
export function endure(run: Run, who: Fighter, test: Test = {}, rounds = who.round): boolean {
  if (check(run, who, "con", test, "endurance")) return true;
  if (hasCondition(who, "exhausted")) collapse(run, who, rounds);
  else {
    drain(run, who, breathOf(who));
    stack(run, who, "exhausted", 1);
    addNote(run, who, "exhausted");
  }
  return false;
}

/** The check for a round fought while Winded. */
export function fightOn(run: Run, who: Fighter, test?: Test): boolean {
  const passed = endure(run, who, test);
  if (passed && windOf(who) === "winded" && hasEndurance(who, who.counters)) {
    setCounter(run, who, "round:secondWind", 1);
    addNote(run, who, "secondWind");
  }
  return passed;
}

const ROUNDS_AN_HOUR = 360;

/** With Endurance the task is counted in hours, and without it in rounds. */
export function toil(run: Run, who: Fighter, length: number, test?: Test): boolean {
  const { con } = who.abilities;
  const hardy = hasEndurance(who, who.counters);
  if (hardy)
    for (let hour = 1; hour <= length && !hasCondition(who, "collapsed"); hour++)
      endure(run, who, test, hour * ROUNDS_AN_HOUR);
  else if (hasCondition(who, "exhausted")) endure(run, who, test, Math.min(length, con));
  if (!hardy && length >= con && !hasCondition(who, "collapsed")) collapse(run, who, con);
  if (!hasCondition(who, "collapsed")) addNote(run, who, "toiled");
  return !hasCondition(who, "collapsed");
}

export function restNeeded(who: Fighter): Text {
  const wind = windOf(who);
  if (wind === "collapsed")
    return {
      key: "IRONTITHE.WeaponMastery.Rest.rounds",
      slots: { length: 3 * Math.max(1, counterOf(who, "exertion")) },
    };
  const length = (wind === "exhausted" ? 3 : 1) * (hasEndurance(who, who.counters) ? 1 : 2);
  return {
    key: `IRONTITHE.WeaponMastery.Rest.${length === 1 ? "turn" : "turns"}`,
    slots: { length, minutes: length * 10 },
  };
}

export function rest(run: Run, who: Fighter, overnight: boolean): void {
  if (overnight) addNote(run, who, "newDay");
  else run.lines?.push({ type: "note", who: who.uuid, text: restNeeded(who) });
  for (const condition of ["exhausted", "collapsed"]) stack(run, who, condition, 0);
  setCounter(run, who, "exertion", 0);
  setTo(run, who, "pools", "cb", who.maxima.cb ?? 0);
  beginPeriods(run, who, ["round", "encounter"]);
  if (overnight) dropEffect(run, who, "spentGuard");
}
