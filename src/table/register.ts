import { startExecutor } from "./actions/register.ts";
import { registerApi } from "./api.ts";
import { registerWindows } from "./apps/register.ts";
import { registerBar } from "./bar/register.ts";
import { CardModel } from "./cards/model.ts";
import { registerCards } from "./cards/register.ts";
import { registerRollKeys } from "./dialog/keys.ts";
import { TableRoll } from "./dice/table-roll.ts";
import { TableActor } from "./documents/actor.ts";
import { TableItem } from "./documents/item.ts";
import { registerEncounters } from "./encounters/register.ts";
import { turnsEnded } from "./encounters/turns-ended.ts";
import { defineHistoryJobs } from "./history/direct.ts";
import { mapRules } from "./map/settings.ts";
import { registerMigration } from "./migration/register.ts";
import { openChannel } from "./relay/channel.ts";
import { holdElection } from "./relay/election.ts";
import { openRelay } from "./relay/jobs.ts";
import { guardWrites } from "./relay/term.ts";
import { registerTableSettings } from "./settings.ts";
import { registerTokens } from "./tokens/register.ts";
import { listenForSites } from "./actions/sites.ts";
import { registerGlow } from "./tokens/glow.ts";

registerCards({
  loadCommands: async () => (await import("./actions/commands.ts")).CARD_COMMANDS,
  turnsEnded,
});
registerTokens();
registerMigration();
registerEncounters();
registerWindows();
Hooks.once("init", () => {
  CONFIG.Actor.documentClass = TableActor;
  CONFIG.Item.documentClass = TableItem;
  CONFIG.ChatMessage.dataModels.action = CardModel;
  CONFIG.Dice.rolls.push(TableRoll);
  registerTableSettings();
  mapRules.register();
  registerRollKeys();
  registerBar();
  registerApi();
  registerGlow();
  guardWrites();
});
Hooks.once("ready", () => {
  openChannel();
  listenForSites();
  openRelay();
  defineHistoryJobs();
  startExecutor();
  void holdElection();
});
