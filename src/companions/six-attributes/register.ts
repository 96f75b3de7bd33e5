import { registerRuleset } from "../../table/rulesets/register.ts";
import { TableRoll } from "../../table/dice/table-roll.ts";
import { defineRollCheck } from "../../table/self-test/register.ts";
import { SixAbilityModel, SixActorModel, SixFeatModel, SixWeaponModel } from "./models.ts";
import { LABELS } from "./rules/terms.ts";

/** A dice code: six-sided dice plus pips. */
class CodeRoll extends TableRoll {}

registerRuleset({
  id: "sixAttributes",
  packs: "six-attributes",
  labels: LABELS,
  icon: "hooded-figure",
  actors: { sixAttributes: SixActorModel },
  items: { sixAbility: SixAbilityModel, sixFeat: SixFeatModel, sixWeapon: SixWeaponModel },
  rolls: { code: CodeRoll },
  pools: ["health"],
  statuses: [
    { id: "focusing", label: `${LABELS}.Condition.focusing`, icon: "concentration-orb" },
    { id: "directed", label: `${LABELS}.Condition.directed`, icon: "flying-flag", stacking: true },
  ],
  load: async () => (await import("./game.ts")).RULES,
});
defineRollCheck("sixAttributes", "six-attributes-actors", "roll", { ability: "strength" });
