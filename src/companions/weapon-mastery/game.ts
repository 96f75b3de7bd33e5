import { changeByHand } from "../../table/engine/changes.ts";
import { followingPool } from "../../table/engine/fold.ts";
import { recordOf } from "../../table/engine/lists.ts";
import type { Text } from "../../table/engine/text.ts";
import { participantOf } from "../../table/rulesets/pooled-participant.ts";
import type { Rules } from "../../table/rulesets/rules.ts";
import { ACTIONS } from "./actions.ts";
import { traitsOf } from "./fighters.ts";
import { ICONS } from "./icons.ts";
import { breathOf, drain } from "./rules/breath.ts";
import { collapse } from "./rules/fatigue.ts";
import { type Fighter, labelOf } from "./rules/fighter.ts";
import { isPeaking } from "./rules/form.ts";
import { followHp } from "./rules/harm.ts";
import { endTurn, initiativeOf, isOut, join, leave, startRound, startTurn } from "./rules/rounds.ts";
import { SHEET } from "./sheet/plan.ts";
import { createHybrid, wield } from "./styles.ts";

function notesOn(who: Fighter): Text[] {
  const slots = { cb: breathOf(who) };
  return [
    { key: "IRONTITHE.WeaponMastery.Sheet.pools", slots },
    ...(isPeaking(who) ? [{ key: labelOf("surge") }] : []),
  ];
}

export const RULES: Rules<Fighter> = {
  participantOf: (subject, origin) => participantOf(traitsOf, subject, origin),
  consequences: followingPool("hp", followHp),
  actions: ACTIONS,
  calls: { wield, createHybrid },
  adjust(run, { actor: who }, change) {
    const { key, delta, to } = change;
    const isDraining = key === "cb" && delta < 0;
    const isCollapsing = key === "collapsed" && delta > 0;
    if (isDraining) drain(run, who, -delta);
    if (isCollapsing) collapse(run, who);
    else if (!isDraining || to !== undefined) changeByHand(run, who, change);
  },
  turnOrder: {
    join,
    startRound,
    startTurn,
    endTurn,
    leave,
    isOut,
    place: (who) => -initiativeOf(who),
    row: (who) => ({ place: initiativeOf(who), notes: notesOn(who) }),
  },
  quickEffects: {
    stats: recordOf(["hit", "damage", "ac", "saves", "speed"], (stat) => `IRONTITHE.WeaponMastery.Quick.${stat}`),
  },
  sheet: SHEET,
  icons: {
    ...ICONS,
    str: "biceps",
    int: "brain",
    wis: "owl",
    dex: "acrobatic",
    con: "heart-beats",
    cha: "conversation",
  },
};
