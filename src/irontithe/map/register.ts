// The map's part of world start. All that it calls loads on first use.
import { warnIfRefused } from "../../table/i18n.ts";
import { isExecutor } from "../../table/relay/election.ts";
import { TerrainBehavior, TrapBehavior } from "../models/behaviors.ts";
import { AllowanceRuler, loadWarnings } from "./ruler.ts";

const traps = () => import("./traps.ts");

export function registerMap(): void {
  Hooks.once("init", () => {
    CONFIG.Token.rulerClass = AllowanceRuler;
    Object.assign(CONFIG.RegionBehavior.dataModels, { terrain: TerrainBehavior, trap: TrapBehavior });
    Object.assign(CONFIG.RegionBehavior.typeIcons, { terrain: "fa-solid fa-mountain", trap: "fa-solid fa-burst" });
  });
  Hooks.on("moveToken", (...event) => {
    if (isExecutor()) void import("./moves.ts").then(({ followMove }) => followMove(...event));
  });
  Hooks.on("controlToken", ({ document }) => document.inCombat && loadWarnings());
  Hooks.on("updateRegionBehavior", (behavior, changes, _options, userId) => {
    if (userId === game.user.id && foundry.utils.hasProperty(changes, "system.state"))
      void traps().then(({ showTrap }) => showTrap(behavior));
  });
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const { type, uuid, x, y }: { type?: string; uuid?: string; x: number; y: number } = data;
    if (game.user.isGM && type === "Item" && uuid)
      void warnIfRefused(async () => (await traps()).layTrap(uuid, { x, y }));
  });
}
