import { defineJob } from "../../../table/relay/jobs.ts";
import { isCharacter } from "../../advancement/register.ts";
import { addSheetTool } from "../../sheets/actor/tools.ts";

const isBlank = ({ items }: Actor.Implementation) => !items.some(({ type }) => type === "skill");

const openBuilder = async (actor: Actor.Implementation) => (await import("./builder.ts")).openBuilder(actor);

export function registerBuilder(): void {
  defineJob("advancement.build", async (...args) => (await import("./finish.ts")).finish(...args));
  addSheetTool({
    id: "build",
    label: "IRONTITHE.Builder.Invite",
    icon: "fa-solid fa-hammer",
    shows: (actor) => isCharacter(actor) && isBlank(actor),
    open: openBuilder,
  });
  addSheetTool({
    id: "rebuild",
    label: "IRONTITHE.Builder.Open",
    icon: "fa-solid fa-hammer",
    shows: (actor) => isCharacter(actor) && !isBlank(actor),
    open: openBuilder,
  });
}
