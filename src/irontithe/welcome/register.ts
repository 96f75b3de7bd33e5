// Posts the welcome card once in a new world, and adapts the starter adventure as it is imported.
import { ensureLevel, type SceneSource } from "../../table/compat.ts";
import { localize } from "../../table/i18n.ts";
import { isOwnPack } from "../../table/packs.ts";
import { isExecutor, onExecutorChange } from "../../table/relay/election.ts";
import { enqueue } from "../../table/relay/jobs.ts";
import { SYSTEM } from "../../table/system.ts";
import { adventureNotes, adventureScene, greeted } from "./world.ts";

const load = () => import("./card.ts");

/** Once the adventure is in the world, its button only opens the notes. */
function labelAdventure(within: ParentNode): void {
  for (const { lastChild } of within.querySelectorAll(`.${SYSTEM} [data-welcome="adventure"]`))
    lastChild?.replaceWith(
      localize(`IRONTITHE.Welcome.${adventureNotes() && adventureScene() ? "notes" : "adventure"}`),
    );
}

export function registerWelcome(): void {
  Hooks.once("init", greeted.register);
  onExecutorChange(() => {
    if (isExecutor() && !greeted.get()) void enqueue(async () => (await load()).greet());
  });
  Hooks.on("preImportAdventure", ({ pack }, _options, toCreate, toUpdate) => {
    if (!isOwnPack(pack)) return;
    // Foundry's types describe V13's scenes, which have no levels.
    const scenes = [toCreate.Scene ?? [], toUpdate.Scene ?? []].flat() as unknown as (SceneSource & {
      thumb: string;
    })[];
    // The thumbnail of each of our scenes is its whole map.
    for (const scene of scenes) ensureLevel(scene, scene.thumb);
  });
  for (const hook of ["createScene", "deleteScene", "createJournalEntry", "deleteJournalEntry"] as const)
    Hooks.on(hook, () => labelAdventure(document));
  Hooks.on("renderChatMessageHTML", (_message, element) => {
    labelAdventure(element);
    for (const button of element.querySelectorAll<HTMLButtonElement>(`.${SYSTEM} button[data-welcome]`))
      button.addEventListener("click", () => void load().then(({ onWelcomeClick }) => onWelcomeClick(button)));
  });
}
