import { defineLazyCalls } from "../../table/api.ts";
import { defineJob } from "../../table/relay/jobs.ts";
import { addSheetTool } from "../sheets/actor/tools.ts";

export const isCharacter = ({ type, pack }: Actor.Implementation) => type === "character" && !pack;

function addSheetTools(): void {
  addSheetTool({
    id: "advance",
    label: "IRONTITHE.Advance.Open",
    icon: "fa-solid fa-angles-up",
    shows: isCharacter,
    open: async (actor) => (await import("./advance-window.ts")).openAdvance(actor),
  });
  addSheetTool({
    id: "rest",
    label: "IRONTITHE.Rest.Open",
    icon: "fa-solid fa-bed",
    shows: isCharacter,
    open: async (actor) => (await import("./rest-window.ts")).openRest(actor),
  });
}

export function registerAdvancement(): void {
  for (const name of ["award", "buy", "refund"] as const)
    defineJob(`advancement.${name}`, async (...args) => (await import("./jobs.ts"))[`${name}Job`](...args));
  defineLazyCalls(["awardXp", "buy", "refund", "rest"], () => import("./calls.ts"));
  addSheetTools();
}
