// Mei, who is player1's, beside a foe from the compendium.
import { openCompanion } from "../../support/companions.ts";
import { MEI } from "./mei.ts";

export async function fromPack({ game, Actor }, name) {
  const entries = await game.packs.get("irontithe.two-kingdoms").getDocuments();
  return Actor.create(game.actors.fromCompendium(entries.find((entry) => entry.name === name)));
}

/** The bandit has Melee 6, Hand to Hand 4, Acrobatics 5 and Fortitude 5, and his sabre deals 3 and the margin. */
export function openDuel(generation, users = ["gm", "player1"]) {
  const items = [{ name: "Sword", type: "twoKingdomsWeapon", system: { finesse: 1, damage: 2 } }];
  const made = [{ name: "Mei", type: "twoKingdoms", system: structuredClone(MEI), items }];
  const names = ["Mei", "River Bandit"];
  return openCompanion({ type: "twoKingdoms", pack: "two-kingdoms", names, made, generation, users });
}

export function seat({ game }) {
  const { api } = game.system;
  const token = game.scenes.active.tokens.getName("River Bandit");
  return { api, calls: api.twoKingdoms, mei: game.actors.getName("Mei"), bandit: token.actor };
}

/** All that a card can change. */
export function stateOf({ system }) {
  const { pools, stacks, counters, effects } = system.state();
  return JSON.parse(
    JSON.stringify({
      ...pools,
      ...Object.fromEntries(Object.entries(stacks).filter(([, count]) => count)),
      counters,
      effects,
    }),
  );
}
