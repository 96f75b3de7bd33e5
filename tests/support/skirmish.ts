// A small fight that is ready to play: two players' characters and three unlinked goblins on one scene.
import { openTable, userIdOf } from "./table.ts";

const human = (name, more) => ({ type: "character", name, bloodline: "Human", ...more });
const spell = (name, more) => ({ type: "spell", name, discipline: "Wizardry", tn: 7, ap: 1, range: 60, ...more });

/** To-Hit +3, damage 1d10 + 3, 23 Wounds, Defense 5. */
export const MAUD = human("Maud", {
  characteristics: { physique: 3 },
  skills: { Fortune: 1, Luck: 2 },
  proficiencies: ["Edged"],
  items: ["Longsword"],
});

/** To-Cast +3, 20 Wounds, Defense 6, Mitigation 1 against blows, and a Dodge. */
export const ISOLDE = human("Isolde", {
  characteristics: { intellect: 2 },
  skills: { Wizardry: 3, Evasion: 3 },
  items: [spell("Spark", { damage: "1d10" }), spell("Mend", { healing: "1d10" })],
});

export const GOBLIN = {
  ...{ type: "creature", name: "Goblin", tier: "Minion", defense: 8, mitigation: 2, wounds: 30, ap: 3 },
  characteristics: { intellect: 3 },
  items: [
    {
      type: "ability",
      name: "Knife",
      abilities: [{ test: "attack", target: "chosen", ap: "1", bonus: "2", damage: "1d10" }],
    },
    spell("Hex", { damage: "1d10" }),
    spell("Blast", { damage: "1d10", area: 15, resist: "half" }),
  ],
};

/** What one client sees of the fight. Ask again after a reload. */
export function seat(client) {
  const { actors, scenes, system, messages } = client.game;
  const goblins = scenes.active.tokens.filter(({ actorLink }) => !actorLink).sort((a, b) => a.y - b.y);
  const [maud, isolde] = ["Maud", "Isolde"].map((name) => actors.getName(name));
  const card = (message) => messages.get(message.id);
  return { api: system.api, maud, isolde, goblins, goblin: goblins[0]?.actor, card };
}

export const woundsOf = (actor) => actor.system.wounds.value;

/** Maud is player1's and Isolde player2's. Maud stands beside the first goblin, and the rest apart. */
export async function openSkirmish({ users = ["gm", "player1", "player2"], maud = {}, isolde = {}, ...options } = {}) {
  const table = await openTable({ users, ...options });
  const { game, Scene } = table.gm;
  const scene = await Scene.create({ name: "Road", active: true, width: 2000, height: 2000, padding: 0 });
  const blocks = [{ ...MAUD, ...maud }, { ...ISOLDE, ...isolde }, GOBLIN];
  const [first, second, goblin] = await Promise.all(blocks.map(game.system.api.importActor));
  await first.update({ ownership: { [userIdOf("player1")]: 3 } });
  await second.update({ ownership: { [userIdOf("player2")]: 3 } });
  const places = [
    [first, 4, 2],
    [second, 10, 2],
    [goblin, 5, 2],
    [goblin, 5, 8],
    [goblin, 5, 14],
  ];
  const tokens = await Promise.all(places.map(([actor, x, y]) => actor.getTokenDocument({ x: x * 100, y: y * 100 })));
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
    // The goblins stay unnumbered, as in a world from before copies were numbered.
    { noHook: true },
  );
  await table.settle();
  return table;
}
