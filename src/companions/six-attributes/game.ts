import { setCounter } from "../../table/engine/changes.ts";
import { counterOf } from "../../table/engine/state.ts";
import { followingPool } from "../../table/engine/fold.ts";
import { participantOf } from "../../table/rulesets/pooled-participant.ts";
import type { Rules } from "../../table/rulesets/rules.ts";
import { ATTACK } from "./actions/attack.ts";
import { FOCUS } from "./actions/focus.ts";
import { ROLL } from "./actions/roll.ts";
import { TACTICS } from "./actions/tactics.ts";
import { ICONS } from "./icons.ts";
import { type Character, requireSkill } from "./rules/abilities.ts";
import { followHealth } from "./rules/attack.ts";
import { rollCode, STATS, termsOf } from "./rules/rolls.ts";
import { LABELS } from "./rules/terms.ts";
import { DECLARED, endTurn, startTurn, TAKEN } from "./rules/turn.ts";
import { SHEET } from "./sheet.ts";
import { traitsOf } from "./traits.ts";

const INITIATIVE = "initiative";

export const RULES: Rules<Character> = {
  participantOf: (subject, origin) => participantOf(traitsOf, subject, origin),
  consequences: followingPool<Character>("health", followHealth),
  actions: { roll: ROLL, attack: ATTACK, focus: FOCUS, tactics: TACTICS },
  quickEffects: { stats: STATS },
  sheet: SHEET,
  icons: ICONS,
  turnOrder: {
    join(run, joining) {
      for (const who of joining) {
        const terms = termsOf(requireSkill(who, "perception"));
        const total = rollCode(run, who, { label: `${LABELS}.Part.initiative`, terms, bare: true });
        setCounter(run, who, INITIATIVE, total ?? 0, "upkeep");
      }
    },
    place: (who) => -counterOf(who, INITIATIVE),
    startTurn,
    endTurn,
    leave(run, participants) {
      for (const who of participants) startTurn(run, who);
    },
    isOut: (who) => who.pools.health === 0,
    row(who) {
      const actions = {
        key: `${LABELS}.Tracker.actions`,
        slots: { taken: counterOf(who, TAKEN), declared: counterOf(who, DECLARED) },
      };
      return {
        place: counterOf(who, INITIATIVE),
        notes: who.active && actions.slots.declared > 0 ? [actions] : [],
      };
    },
  },
};
