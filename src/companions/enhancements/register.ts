import { registerRuleset } from "../../table/rulesets/register.ts";
import { TableRoll } from "../../table/dice/table-roll.ts";
import { recordOf } from "../../table/engine/lists.ts";
import { defineRollCheck } from "../../table/self-test/register.ts";
import { changedSpeeds, EnhancedModel } from "./actor.ts";
import { ArmourModel, EntryModel, SpellModel, WeaponModel } from "./items.ts";
import { lastingWithTicks, redrawTicks } from "./lasting.ts";
import { CONDITIONS } from "./rules/conditions.ts";
import { term } from "./rules/terms.ts";

/** A d20, damage or a speed factor. Only a heroic die ever adds to it, and that is rolled apart. */
class EnhancementsRoll extends TableRoll {}

const DICE = ["attack", "check", "damage", "speed", "amount", "fortune"];

registerRuleset({
  id: "enhancements",
  packs: "enhancements",
  labels: "IRONTITHE.Enhancements",
  icon: "swordwoman",
  actors: { enhancements: EnhancedModel },
  items: {
    enhancementsEntry: EntryModel,
    enhancementsWeapon: WeaponModel,
    enhancementsArmour: ArmourModel,
    enhancementsSpell: SpellModel,
  },
  rolls: recordOf(DICE, () => EnhancementsRoll),
  pools: ["hp", "fatigue"],
  statuses: Object.entries({ ...CONDITIONS, dying: "heart-beats" }).map(([id, icon]) => ({
    id,
    icon,
    label: term(id),
    derived: id === "dying",
  })),
  lasting: lastingWithTicks,
  load: async () => (await import("./game.ts")).RULES,
});
Hooks.once("init", changedSpeeds.register);
Hooks.on("updateCombat", redrawTicks);
defineRollCheck("enhancements", "enhancements-actors", "climb", { dc: 10 });
