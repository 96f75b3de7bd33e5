import { defineCalls } from "../table/api.ts";
import { registerRuleset } from "../table/rulesets/register.ts";
import { defineChecks } from "../table/self-test/register.ts";
import { SYSTEM } from "../table/system.ts";
import { shortcutTo } from "./actions/launch.ts";
import { registerAdvancement } from "./advancement/register.ts";
import { registerCombat } from "./combat/register.ts";
import { ROLLS } from "./dice/rolls.ts";
import { registerEnrichers } from "./enrichers/register.ts";
import { registerLoot } from "./loot/register.ts";
import { registerMap } from "./map/register.ts";
import { combatantSide } from "./models/membership.ts";
import { ACTOR_MODELS, ITEM_MODELS, registerModels } from "./models/register.ts";
import { registerParty } from "./party/register.ts";
import { POOLS } from "./rules/terms.ts";
import { registerSheets } from "./sheets/register.ts";
import { lastingOn } from "./tokens/lasting.ts";
import { STATUSES } from "./tokens/statuses.ts";
import { registerBrowser } from "./tools/browser/register.ts";
import { registerBuilder } from "./tools/builder/register.ts";
import { registerTools } from "./tools/register.ts";
import { registerWelcome } from "./welcome/register.ts";
import { registerScenery } from "./map/register-scenery.ts";

registerRuleset({
  id: SYSTEM,
  labels: "IRONTITHE",
  icon: "visored-helm",
  actors: ACTOR_MODELS,
  items: ITEM_MODELS,
  rolls: ROLLS,
  pools: POOLS,
  poolLabels: "IRONTITHE.Stat",
  statuses: STATUSES,
  lasting: lastingOn,
  rootCalls: ["test", "attack", "groupAttack", "cast", "act", "setCondition", "prompt", "odds"],
  ownSheets: true,
  foreign: "IRONTITHE.Refusal.NotIronTithe",
  shortcutTo,
  sides: { sideOf: combatantSide, load: async () => (await import("./combat/turn-order.ts")).TURN_ORDER },
  load: async () => (await import("./play.ts")).RULES,
});
defineCalls({ importActor: async (block) => (await import("./tools/stat-block.ts")).importActor(block) });
registerModels();
registerTools();
registerCombat();
registerMap();
registerScenery();
registerBuilder();
registerAdvancement();
registerParty();
registerLoot();
registerEnrichers();
registerSheets();
registerBrowser();
registerWelcome();
defineChecks(() => import("./self-test/checks.ts"));
