import { registerRuleset } from "../../table/rulesets/register.ts";
import { TableRoll } from "../../table/dice/table-roll.ts";
import { defineRollCheck } from "../../table/self-test/register.ts";
import { CONDITIONS, FighterModel, StyleModel } from "./models.ts";

class WeaponMasteryRoll extends TableRoll {}

const COUNTED = ["stunned", "entangled", "hobbled", "shattered"];

registerRuleset({
  id: "weaponMastery",
  packs: "weapon-mastery",
  labels: "IRONTITHE.WeaponMastery",
  icon: "swordman",
  actors: { weaponMastery: FighterModel },
  items: { masteryStyle: StyleModel },
  rolls: { mastery: WeaponMasteryRoll },
  pools: ["hp", "cb"],
  statuses: Object.entries({ winded: "lungs", ...CONDITIONS }).map(([id, icon]) => ({
    id,
    icon,
    label: `IRONTITHE.WeaponMastery.Name.${id}`,
    stacking: COUNTED.includes(id),
    derived: id === "winded",
  })),
  load: async () => (await import("./game.ts")).RULES,
});
defineRollCheck("weaponMastery", "weapon-mastery-actors", "check", { ability: "STR" });
