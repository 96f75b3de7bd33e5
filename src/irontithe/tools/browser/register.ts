import { defineCalls } from "../../../table/api.ts";
import type { Fields } from "../../../table/engine/input.ts";
import { addSidebarButton } from "../../../table/openers.ts";

const browse = async (fields: Fields) => (await import("./window.ts")).browse(fields);

const BUTTON = { id: "browse", label: "IRONTITHE.Browser.Title", icon: "fa-magnifying-glass" };

export function registerBrowser(): void {
  defineCalls({ browse });
  addSidebarButton(["CompendiumDirectory"], { ...BUTTON, open: () => browse({}) });
  addSidebarButton(["ActorDirectory"], { ...BUTTON, open: () => browse(game.user.isGM ? { kind: "creatures" } : {}) });
}
