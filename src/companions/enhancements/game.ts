import { perform } from "../../table/actions/requests.ts";
import { intend } from "../../table/intent.ts";
import { changeByHand, dropEffect } from "../../table/engine/changes.ts";
import { effectOf } from "../../table/engine/state.ts";
import { followingPool } from "../../table/engine/fold.ts";
import { recordOf } from "../../table/engine/lists.ts";
import type { Rules } from "../../table/rulesets/rules.ts";
import { ACTIONS } from "./actions.ts";
import { buy, refund } from "./advancement.ts";
import { ICONS } from "./icons.ts";
import { changeHp, followHp } from "./rules/combat/harm.ts";
import { EXPOSURES } from "./rules/combat/opportunists.ts";
import { WOUND } from "./rules/combat/riders.ts";
import { contextOf } from "./rules/context.ts";
import { BONDS, type Fighter } from "./rules/fighter.ts";
import { endEffect } from "./rules/magic/consumables.ts";
import { TURNS } from "./rules/turns.ts";
import type { Stat } from "./rules/vocabulary.ts";
import { SHEET } from "./sheet/plan.ts";
import { fighterOf } from "./traits.ts";

/** The effect that holds a condition's numbers. */
const DETAILS: Partial<Record<string, string>> = { bleeding: WOUND, bound: BONDS };

const QUICK_STATS: Stat[] = ["hit", "damage", "defence", "vigor", "celerity", "spirit", "check", "sf", "movement"];

export const RULES: Rules<Fighter> = {
  participantOf: fighterOf,
  consequences: followingPool("hp", followHp),
  actions: ACTIONS,
  calls: { buy, refund },
  turnOrder: TURNS,
  quickEffects: { stats: recordOf(QUICK_STATS, (stat) => `IRONTITHE.Enhancements.Quick.${stat}`) },
  sheet: SHEET,
  icons: ICONS,
  dismiss: (run, { actor }, id) => endEffect(run, actor, effectOf(actor, id) ?? { id }),

  adjust(run, { actor: who }, change) {
    const { key, delta, to } = change;
    const ctx = contextOf(run, { actor: who, participants: [who], targets: [], forced: true });
    if (key === "hp") changeHp(ctx, who, delta, { to });
    else changeByHand(run, who, change);
    if (delta < 0) dropEffect(run, who, DETAILS[key] ?? "");
  },

  async afflicted(subject, condition) {
    if (EXPOSURES.some((one) => one === condition))
      await perform(intend("enhancements.opening", [subject], [], { condition }, "public"));
  },
};
