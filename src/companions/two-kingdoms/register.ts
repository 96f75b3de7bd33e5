import { TableRoll } from "../../table/dice/table-roll.ts";
import { registerRuleset } from "../../table/rulesets/register.ts";
import { defineRollCheck } from "../../table/self-test/register.ts";
import { HeroModel, ITEMS } from "./models.ts";

const STATUS_ICONS = {
  lightWound: "cut-palm",
  moderateWound: "ragged-wound",
  seriousWound: "open-wound",
  grievousWound: "broken-bone",
  stunned: "knocked-out-stars",
  disabled: "knockout",
  poisoned: "poison-bottle",
  prone: "falling",
  pinned: "grab",
};

class CoinRoll extends TableRoll {}

registerRuleset({
  id: "twoKingdoms",
  packs: "two-kingdoms",
  labels: "IRONTITHE.TwoKingdoms",
  icon: "yin-yang",
  actors: { twoKingdoms: HeroModel },
  items: ITEMS,
  rolls: { toss: CoinRoll },
  pools: ["breath", "fortune"],
  statuses: Object.entries(STATUS_ICONS).map(([id, icon]) => ({
    id,
    icon,
    label: `IRONTITHE.TwoKingdoms.Status.${id}`,
    stacking: id.endsWith("Wound"),
    derived: id === "pinned",
  })),
  load: async () => (await import("./game.ts")).RULES,
});
defineRollCheck("twoKingdoms", "two-kingdoms", "check", { use: "charm" });
