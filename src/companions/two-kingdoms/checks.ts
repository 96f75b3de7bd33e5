import { rollsFromPack } from "../../table/self-test/cards.ts";
import type { Checks } from "../../table/self-test/stage.ts";

export const CHECKS: Checks = {
  twoKingdoms: rollsFromPack("two-kingdoms", "twoKingdoms.check", { use: "charm" }),
};
