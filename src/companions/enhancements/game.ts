import { intend, perform } from "../../table/actions/requests.ts";
import { dropEffect, setCounter, shift } from "../../table/engine/changes.ts";
import { participantOf } from "../../table/rulesets/participants.ts";
import type { Rules } from "../../table/rulesets/rules.ts";
import { ACTIONS } from "./actions.ts";
import { buy, refund } from "./advancement.ts";
import { BELOW, loseHp } from "./rules/combat/harm.ts";
import { EXPOSURES } from "./rules/combat/opportunists.ts";
import { WOUND } from "./rules/combat/riders.ts";
import { contextOf, setCondition } from "./rules/context.ts";
import type { Fighter } from "./rules/fighter.ts";
import { BONDS } from "./rules/tasks/body.ts";
import { TURNS } from "./rules/turns.ts";
import { SHEET } from "./sheet/plan.ts";
import { traitsOf } from "./traits.ts";

/** The effect that holds a condition's numbers. */
const DETAILS: Partial<Record<string, string>> = { bleeding: WOUND, bound: BONDS };

export const RULES: Rules<Fighter> = {
  participantOf: (subject, origin) => participantOf(traitsOf, subject, origin),
  actions: ACTIONS,
  calls: { buy: (fields) => buy(fields), refund },
  turnOrder: TURNS,
  sheet: SHEET,

  adjust(run, { actor: who }, group, key, delta) {
    const ctx = contextOf(run, { actor: who, participants: [who], targets: [], forced: true });
    if (key === "hp" && delta < 0) loseHp(ctx, who, -delta);
    else shift(run, who, group, key, delta);
    if (delta < 0) dropEffect(run, who, DETAILS[key] ?? "");
    if (key !== "hp" || delta <= 0) return;
    // HP that is typed in is meant as it stands.
    setCounter(run, who, BELOW, 0);
    setCondition(ctx, who, "stable", false);
  },

  async afflicted(subject, condition) {
    if (EXPOSURES.some((one) => one === condition))
      await perform(intend("enhancements.opening", [subject], [], { condition }, "public"));
  },
};
