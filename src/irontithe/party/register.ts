import { defineLazyCalls } from "../../table/api.ts";
import type { Fields } from "../../table/engine/input.ts";
import { addSidebarButton } from "../../table/openers.ts";

export const askForRoll = async (given?: Fields) => (await import("./ask-window.ts")).openAsk(given);

export function registerParty(): void {
  defineLazyCalls(["requestTest", "tally", "camp", "march"], () => import("./calls.ts"));
  addSidebarButton(["ActorDirectory"], {
    id: "party",
    label: "IRONTITHE.Party.Open",
    icon: "fa-users",
    open: async () => (await import("./party-window.ts")).openParty(),
  });
}
