// IronTithe's actions and the rules behind them, which load with the first sheet or action.
import { recordOf } from "../table/engine/lists.ts";
import { firstActor } from "../table/rulesets/participants.ts";
import type { Rules } from "../table/rulesets/rules.ts";
import { ACT } from "./actions/act.ts";
import { AFFECTING } from "./actions/affect.ts";
import { ATTACK } from "./actions/attack.ts";
import { CAMP, MARCH } from "./actions/camp.ts";
import { CAST } from "./actions/cast.ts";
import { apPriceOf, explainToggle } from "./actions/controls.ts";
import { contextOf, enlistFor, type FighterAction, type Needs, type Surroundings } from "./actions/definition.ts";
import { enlist } from "./actions/enlist.ts";
import { EQUIP } from "./actions/equip.ts";
import { GROUP_ATTACK } from "./actions/group-attack.ts";
import { GROUP_TEST } from "./actions/group-test.ts";
import { ACTION_ICONS } from "./actions/icons.ts";
import type { ActionKind } from "./actions/launch.ts";
import { readCondition } from "./actions/names.ts";
import { REST } from "./actions/rest.ts";
import { TEST } from "./actions/test.ts";
import { ENCOUNTER_EVENTS } from "./combat/events.ts";
import { house } from "./house.ts";
import { APPRAISALS } from "./loot/appraisal.ts";
import { TRADES } from "./loot/trades.ts";
import { LEAVING } from "./map/strikes.ts";
import { ENTERING_TRAP, RESETTING_TRAP } from "./map/traps.ts";
import { definitionsReady } from "./models/definitions.ts";
import { odds } from "./odds/call.ts";
import { askForRoll } from "./party/register.ts";
import { adjust, dismiss } from "./rules/character/adjust.ts";
import { giveQuickEffect, QUICK_STATS } from "./rules/character/quick-effects.ts";
import { fighterConsequences } from "./rules/consequences.ts";
import type { Fighter } from "./rules/fighter.ts";
import { SCENERY_EVENTS } from "./map/events.ts";

export const RULES: Rules<Fighter, Surroundings, Needs> = {
  actions: { test: TEST, attack: ATTACK, groupAttack: GROUP_ATTACK, cast: CAST, act: ACT } satisfies Record<
    ActionKind,
    FighterAction
  >,
  events: {
    affect: AFFECTING,
    equip: EQUIP,
    rest: REST,
    camp: CAMP,
    march: MARCH,
    requestTest: GROUP_TEST,
    leaveReach: LEAVING,
    enterTrap: ENTERING_TRAP,
    resetTrap: RESETTING_TRAP,
    ...SCENERY_EVENTS,
    ...TRADES,
    ...APPRAISALS,
    ...ENCOUNTER_EVENTS,
  },
  calls: { odds },
  icons: ACTION_ICONS,
  ready: definitionsReady,
  participantOf: (subject) => firstActor(enlist([subject]).participants),
  enlist: enlistFor,
  consequences: (fighter) => fighterConsequences(fighter, house()),
  adjust: (run, roles, change) => adjust(contextOf(run, roles), roles.actor, change),
  dismiss: (run, roles, id) => dismiss(contextOf(run, roles), roles.actor, id),
  quickEffects: {
    stats: recordOf(QUICK_STATS, (stat) => `IRONTITHE.Stat.${stat}`),
    give: (run, roles, effect) => giveQuickEffect(contextOf(run, roles), roles.actor, effect),
  },
  readCondition,
  askForRoll,

  listing: async () => (await import("./sheets/actor/listing.ts")).LISTING,
  edges: true,
  explain: explainToggle,
  costs: apPriceOf,
};
