import { defineLazyCalls } from "../../table/api.ts";
import type { Fields } from "../../table/engine/input.ts";
import { addSidebarButton } from "../../table/openers.ts";
import { isCharacter } from "../advancement/register.ts";
import { addSheetTool } from "../sheets/actor/tools.ts";

export const askForRoll = async (given?: Fields) => (await import("./ask-window.ts")).openAsk(given);

export function registerParty(): void {
  defineLazyCalls(["requestTest", "tally", "rest", "camp", "march"], () => import("./calls.ts"));
  addSheetTool({
    id: "rest",
    label: "IRONTITHE.Rest.Open",
    icon: "fa-solid fa-bed",
    shows: isCharacter,
    open: async (actor) => (await import("./rest-window.ts")).openRest(actor),
  });
  addSidebarButton(["ActorDirectory"], {
    id: "party",
    label: "IRONTITHE.Party.Open",
    icon: "fa-users",
    open: async () => (await import("./party-window.ts")).openParty(),
  });
}
