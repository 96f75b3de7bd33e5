// The part of the self-test that every client needs from the start. All else loads on first use.
import { defineCalls } from "../api.ts";
import type { Fields } from "../engine/input.ts";
import { notify } from "../i18n.ts";
import { addSettingsMenu } from "../openers.ts";
import { emit, listenToGms } from "../relay/channel.ts";
import { isExecutor, onExecutorChange } from "../relay/election.ts";
import { collectFaults, countUnprepared, watchConsole } from "./faults.ts";
import { leftovers, markCard, runOf } from "./marks.ts";
import { checkSources } from "./sources.ts";

/** Adds a ruleset's checks. `load` imports a module that exports `CHECKS`. */
export const defineChecks = (load: (typeof checkSources)[number]): void => void checkSources.push(load);

/** Adds the check, under a ruleset's id, that the first actor of a pack can make this macro call and have it undone. */
export const defineRollCheck = (ruleset: string, pack: string, call: string, fields: Fields): void =>
  defineChecks(async () => ({
    CHECKS: { [ruleset]: (await import("./cards.ts")).rollsFromPack(pack, `${ruleset}.${call}`, fields) },
  }));

export const openSelfTest = async (): Promise<void> => (await import("./window.ts")).open();

function guardWorld(): void {
  if (isExecutor() && leftovers().length > 0) void import("./sweep.ts").then(({ sweepAbandoned }) => sweepAbandoned());
}

collectFaults();
const stopWatching = watchConsole();
defineCalls({ selfTest: async () => (await import("./runner.ts")).selfTest() });
Hooks.once("init", () => addSettingsMenu("selfTestMenu", "IRONTITHE.SelfTest", "fa-stethoscope", openSelfTest));
Hooks.once("ready", () => {
  setTimeout(stopWatching);
  const count = game.user.isGM ? countUnprepared() : 0;
  if (count > 0) notify("error", { key: "IRONTITHE.SelfTest.unprepared", slots: { count } }, { permanent: true });
});
listenToGms("selfTest.ask", ({ message }) => {
  const seen = game.messages.get(String(message));
  emit("selfTest.answer", { message, editor: seen?._stats.lastModifiedBy, visible: seen?.visible });
});
Hooks.on("preCreateChatMessage", markCard);
onExecutorChange(guardWorld);
for (const hook of ["createScene", "createActor", "createItem", "createCombat", "createChatMessage"] as const)
  Hooks.on(hook, (document: object) => {
    if (runOf(document)) guardWorld();
  });
