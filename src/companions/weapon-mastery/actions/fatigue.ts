// Going on when out of breath, and getting it back.
import { fightOn, rest, toil } from "../rules/fatigue.ts";
import { need } from "../rules/fighter.ts";
import { windOf } from "../rules/form.ts";
import { hasEndurance } from "../rules/maximum.ts";
import { able, inItsRound } from "../rules/requirements.ts";
import { freshRound } from "../rules/rounds.ts";
import { control, lengthOf, type NamedAction } from "./named.ts";

const LONGEST_TASK = 48;

export const ENDURANCE: NamedAction = {
  odds: true,
  requires({ actor }) {
    const who = inItsRound(actor, true);
    return [able(who), need("state", who, windOf(who) !== "fresh", "fresh")];
  },
  play(run, { actor }, _own, test) {
    freshRound(run, actor, true);
    return fightOn(run, actor, test);
  },
};

export const TASK: NamedAction<number> = {
  read: lengthOf("length", LONGEST_TASK),
  controls(who) {
    const label = `IRONTITHE.WeaponMastery.Control.${hasEndurance(who, who.counters) ? "hours" : "rounds"}`;
    return [control("length", "stepper", { label, initial: 1, min: 1, max: LONGEST_TASK })];
  },
  requires: ({ actor }) => [able(actor)],
  play: (run, { actor }, length, test) => toil(run, actor, length, test),
};

export const resting = (overnight: boolean): NamedAction => ({
  requires: ({ actor }) => [need("state", actor, !actor.fighting, "fighting")],
  play: (run, { actor }) => rest(run, actor, overnight),
});
