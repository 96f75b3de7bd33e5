import { Adventure, Scene, TokenDocument } from "./documents/index.ts";
import { game } from "./globals.ts";

const PLAYERS = 2;
const OWNER = 3;

/** Deals the scene's linked actors to the players in turn. A player's first is their own character. */
async function dealParty(tokens: TokenDocument[]): Promise<void> {
  const party = tokens.flatMap(({ actorLink, actor }) => (actorLink && actor ? actor : []));
  for (const [place, actor] of party.entries()) {
    const player = game.users.filter(({ isGM }) => !isGM)[place % PLAYERS];
    if (!player) return;
    await actor.update({ ownership: { [player.id]: OWNER } });
    if (!player.character) await player.update({ character: actor.id });
  }
}

/** Opens a new world on the system's first adventure by name, its first fight ready to roll. It runs once, on the first GM's client. */
export async function setUpDemo(): Promise<void> {
  const all = (await game.packs.find(({ documentName }) => documentName === "Adventure")?.getDocuments()) ?? [];
  const [adventure] = all.sort((a, b) => a.name.localeCompare(b.name));
  if (adventure instanceof Adventure) await adventure.import();
  else await Scene.create({ name: "Empty Field", width: 2000, height: 1400, padding: 0 });
  const [scene] = game.scenes.contents;
  await scene?.activate();
  const seen = scene?.tokens.filter(({ hidden }) => !hidden) ?? [];
  await dealParty(seen);
  if (seen.length > 0) await TokenDocument.createCombatants(seen);
}
