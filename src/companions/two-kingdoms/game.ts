import { recordOf } from "../../table/engine/lists.ts";
import { counterOf } from "../../table/engine/state.ts";
import { participantOf } from "../../table/rulesets/pooled-participant.ts";
import type { Rules } from "../../table/rulesets/rules.ts";
import { ATTACK } from "./actions/attack.ts";
import { CHECK } from "./actions/check.ts";
import { FALL } from "./actions/fall.ts";
import { GRAPPLING } from "./actions/grapple.ts";
import { POISON } from "./actions/poison.ts";
import { RECOVERY } from "./actions/recovery.ts";
import { TALENT } from "./actions/talent.ts";
import { TREAT } from "./actions/treat.ts";
import { ICONS } from "./icons.ts";
import { breathOf } from "./rules/breath.ts";
import { type Hero, isDown, skillLabel } from "./rules/hero.ts";
import { heroConsequences } from "./rules/injury.ts";
import { penaltyOf, SKILLS, totalOf } from "./rules/table.ts";
import { endTurn, INITIATIVE, join, leave, place, revisit, startRound, startTurn } from "./rules/turns.ts";
import { SHEET } from "./sheet/plan.ts";
import { traitsOf } from "./traits.ts";

export const RULES: Rules<Hero> = {
  participantOf: (subject, origin) => participantOf(traitsOf, subject, origin),
  consequences: heroConsequences,
  actions: {
    check: CHECK,
    fall: FALL,
    poison: POISON,
    attack: ATTACK,
    ...GRAPPLING,
    treat: TREAT,
    ...RECOVERY,
    talent: TALENT,
  },
  // Fortune can be spent on any card at any time, so both pools must be current.
  turnOrder: {
    join,
    place,
    startRound,
    startTurn,
    endTurn,
    revisit,
    leave,
    isOut: isDown,
    row: (who) => ({
      place: counterOf(who, INITIATIVE),
      notes: [
        {
          key: "IRONTITHE.TwoKingdoms.Sheet.standing",
          slots: { breath: breathOf(who), penalty: penaltyOf(who), limit: totalOf(who, "fortitude") },
        },
      ],
    }),
  },
  quickEffects: {
    stats: {
      ...recordOf(["attack", "defence", "damage"], (stat) => `IRONTITHE.TwoKingdoms.Quick.${stat}`),
      // Breath and Fortune are pools, and are never tossed.
      ...recordOf(
        SKILLS.filter((skill) => skill !== "breath" && skill !== "fortune"),
        skillLabel,
      ),
    },
  },
  sheet: SHEET,
  icons: ICONS,
};
