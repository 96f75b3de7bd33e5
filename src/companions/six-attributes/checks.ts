import { rollsFromPack } from "../../table/self-test/cards.ts";
import type { Checks } from "../../table/self-test/stage.ts";

export const CHECKS: Checks = {
  sixAttributes: rollsFromPack("six-attributes-actors", "sixAttributes.roll", { ability: "strength" }),
};
