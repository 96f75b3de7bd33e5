// All that the character and creature sheets show and do. It loads when one is first opened.
import type { SheetContent } from "../../../table/sheets/actor-sheet.ts";
import { notesOf } from "../../../table/sheets/notes.ts";
import { CreatureModel } from "../../models/creature.ts";
import { definitionsReady } from "../../models/definitions.ts";
import { actionsView } from "./actions.ts";
import { FIGHTER_COMMANDS, EDITS } from "./commands.ts";
import { blockView } from "./creature.ts";
import { receive } from "./drops.ts";
import { gearView, purseOf } from "./gear.ts";
import { headerView, typedFields } from "./header.ts";
import { magicView } from "./magic.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { SECRET_COMMANDS } from "./secrets.ts";
import { sidebarView } from "./sidebar.ts";
import { skillsView } from "./skills.ts";
import { idleWords } from "./words.ts";

const TABS: Record<string, (scope: Scope) => Promise<object>> = {
  actions: actionsView,
  skills: async (scope) => ({
    ...(await skillsView(scope)),
    ...(scope.sheet.editing && { fields: typedFields(scope), warnings: idleWords(scope.actor) }),
  }),
  magic: magicView,
  gear: gearView,
  notes: async ({ sheet }) => ({ notes: await notesOf(sheet) }),
};

export const CONTENT: SheetContent = {
  async views(sheet) {
    await definitionsReady();
    const scope = scopeOf(sheet);
    const system: object = sheet.actor.system;
    const sidebar = sidebarView(scope);
    if (system instanceof CreatureModel) {
      const purse = (sheet.editing || system.coin > 0) && purseOf(scope);
      const block = { ...(await blockView(scope, system)), purse, fields: sheet.editing && typedFields(scope) };
      return { sidebar, header: headerView(scope, []), block };
    }
    // The other tabs are left as they are until they are shown.
    const tab = sheet.tabGroups.primary ?? "actions";
    const header = headerView(scope, Object.keys(TABS));
    return { sidebar, header, [tab]: { tab, ...(await TABS[tab]?.(scope)) } };
  },
  commands: { ...FIGHTER_COMMANDS, ...SECRET_COMMANDS },
  edits: EDITS,
  receive: ({ actor }, item) => receive(actor, item),
};
