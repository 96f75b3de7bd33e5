// The card that greets a new world's GM, and what its buttons do.
import { narrate } from "../../table/cards/narrate.ts";
import { Refusal } from "../../table/engine/text.ts";
import { fillTemplate } from "../../table/html.ts";
import { warnIfRefused } from "../../table/i18n.ts";
import { openSheet } from "../../table/openers.ts";
import { openSelfTest } from "../../table/self-test/register.ts";
import { gmIds, requireGm } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { adventureNotes, adventureScene, greeted } from "./world.ts";

/** Fixed, so that a tab which takes over halfway cannot post a second card. */
const CARD_ID = "irontitheWelcome";
const ADVENTURE = `Compendium.${SYSTEM}.adventure.Adventure.99b95c5515fbfb3a`;
const QUICK_START = `Compendium.${SYSTEM}.rules.JournalEntry.94d14b62601dffda`;
/** The scene that Foundry itself makes and activates in a new world. */
const SPLASH_SCENE = "NUEDEFAULTSCENE0";

export async function greet(): Promise<void> {
  if (greeted.get()) return;
  if (!game.messages.has(CARD_ID))
    await narrate(CARD_ID, await fillTemplate("irontithe/welcome/card"), { whisper: gmIds() });
  await greeted.set(true);
}

async function find<Found>(uuid: string): Promise<Found> {
  const found: unknown = await fromUuid(uuid);
  if (!found) throw new Refusal("IRONTITHE.Welcome.Missing");
  return found as Found;
}

async function importAdventure(): Promise<void> {
  requireGm(game.user);
  if (!adventureNotes() || !adventureScene()) {
    // If a part of it is still in the world, Foundry asks before it overwrites that.
    await (await find<Adventure.Implementation>(ADVENTURE)).import({ dialog: true });
    if ((game.scenes.active?.id ?? SPLASH_SCENE) === SPLASH_SCENE) await adventureScene()?.activate();
  }
  await openSheet(adventureNotes());
}

let importing: Promise<unknown> | undefined;

export async function onWelcomeClick({ dataset }: HTMLElement): Promise<void> {
  if (dataset.welcome === "rules") await warnIfRefused(async () => openSheet(await find(QUICK_START)));
  else if (dataset.welcome === "check") await warnIfRefused(openSelfTest);
  else await (importing ??= warnIfRefused(importAdventure).finally(() => (importing = undefined)));
}
