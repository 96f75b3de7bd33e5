import { rollsFromPack } from "../../table/self-test/cards.ts";
import type { Checks } from "../../table/self-test/stage.ts";

export const CHECKS: Checks = {
  weaponMastery: rollsFromPack("weapon-mastery-actors", "weaponMastery.check", { ability: "STR" }),
};
