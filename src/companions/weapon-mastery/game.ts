import { shift } from "../../table/engine/changes.ts";
import type { Text } from "../../table/engine/text.ts";
import { participantOf } from "../../table/rulesets/participants.ts";
import type { Rules } from "../../table/rulesets/rules.ts";
import { ACTIONS } from "./actions.ts";
import { traitsOf } from "./fighters.ts";
import { breathOf, drain } from "./rules/breath.ts";
import { collapse } from "./rules/fatigue.ts";
import { type Fighter, labelOf } from "./rules/fighter.ts";
import { isPeaking } from "./rules/form.ts";
import { endTurn, initiativeOf, isOut, join, leave, startRound } from "./rules/rounds.ts";
import { SHEET } from "./sheet/plan.ts";
import { createHybrid, wield } from "./styles.ts";

function notesOn(who: Fighter): Text[] {
  const slots = { hp: who.pools.hp ?? 0, cb: breathOf(who) };
  return [
    { key: "IRONTITHE.WeaponMastery.Sheet.pools", slots },
    ...(isPeaking(who) ? [{ key: labelOf("surge") }] : []),
  ];
}

export const RULES: Rules<Fighter> = {
  participantOf: (subject, origin) => participantOf(traitsOf, subject, origin),
  actions: ACTIONS,
  calls: { wield, createHybrid },
  adjust(run, { actor: who }, group, key, delta) {
    if (key === "cb" && delta < 0) drain(run, who, -delta);
    else if (key === "collapsed" && delta > 0) collapse(run, who);
    else shift(run, who, group, key, delta);
  },
  turnOrder: {
    join,
    startRound,
    endTurn,
    leave,
    isOut,
    place: (who) => -initiativeOf(who),
    row: (who) => ({ place: initiativeOf(who), notes: notesOn(who) }),
  },
  sheet: SHEET,
};
