import { defineLazyCalls } from "../../table/api.ts";
import { defineJob } from "../../table/relay/jobs.ts";
import { addSheetTool } from "../sheets/actor/tools.ts";

export const isCharacter = ({ type, pack }: Actor.Implementation) => type === "character" && !pack;

export function registerAdvancement(): void {
  for (const name of ["award", "buy", "refund"] as const)
    defineJob(`advancement.${name}`, async (...args) => (await import("./jobs.ts")).ADVANCEMENT_JOBS[name](...args));
  defineLazyCalls(["awardXp", "buy", "refund"], () => import("./calls.ts"));
  addSheetTool({
    id: "advance",
    label: "IRONTITHE.Advance.Open",
    icon: "fa-solid fa-angles-up",
    shows: isCharacter,
    open: async (actor) => (await import("./advance-window.ts")).openAdvance(actor),
  });
}
