import { rollsFromPack } from "../../table/self-test/cards.ts";
import type { Checks } from "../../table/self-test/stage.ts";

export const CHECKS: Checks = {
  enhancements: rollsFromPack("enhancements-actors", "enhancements.climb", { dc: 10 }),
};
