// Page code that fills a world. It runs on the GM's client.

/** Maud, who is player1's, has a Longsword, 40 skills, 30 spells and `items` items in all. An Ogre stands beside her. */
export async function stageVeteran({ items = 40 } = {}) {
  const names = async (pack) => (await game.packs.get(`irontithe.${pack}`).getIndex()).map(({ name }) => name).sort();
  const skills = (await names("skills")).filter((name) => !name.startsWith("Combat")).slice(0, 39);
  const wares = (await names("equipment")).filter((name) => name !== "Longsword");
  const spell = (_, n) => ({ type: "spell", name: `Spell ${n}`, discipline: "Wizardry", tn: 7, ap: 1, damage: "1d10" });
  const maud = await bench.api.importActor({
    ...{ type: "character", name: "Maud", bloodline: "Human", characteristics: { physique: 3, intellect: 2 } },
    skills: Object.fromEntries(skills.map((name) => [name, 2])),
    proficiencies: ["Edged"],
    items: [
      "Longsword",
      ...Array.from({ length: 30 }, spell),
      ...Array.from({ length: items - 1 }, (_, n) => wares[(n * 7) % wares.length]),
    ],
  });
  const stowed = maud.items.filter(({ name, system }) => system.equipped && name !== "Longsword");
  await maud.updateEmbeddedDocuments(
    "Item",
    stowed.map(({ id }) => ({ _id: id, system: { equipped: false } })),
  );
  await maud.update({ ownership: { [game.users.find(({ isGM }) => !isGM).id]: 3 } });
  const ogre = await bench.api.importActor({ type: "creature", name: "Ogre", defense: 6, wounds: 900, ap: 3 });
  const scene = await Scene.create({ name: "Road", active: true, width: 2000, height: 1400, padding: 0 });
  const tokens = await Promise.all([maud, ogre].map((one, n) => one.getTokenDocument({ x: 100 * (n + 1), y: 100 })));
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
}

/** A started encounter in which by default all are Bleeding. A tenth are characters, and the rest unlinked creatures. */
export async function stageBattle({ size, bleeding = true }) {
  const { importActor, affect, startEncounter } = bench.api;
  const party = [];
  for (let n = 1; n <= size / 10; n++) {
    const hero = { type: "character", name: `Hero ${n}`, bloodline: "Human", characteristics: { physique: 5 } };
    party.push(await importActor({ ...hero, proficiencies: ["Edged"], items: ["Longsword", "Chainmail"] }));
  }
  const knife = { test: "attack", target: "chosen", ap: "1", bonus: "2", damage: "1d10" };
  const goblin = await importActor({
    ...{ type: "creature", name: "Goblin", tier: "Minion", defense: 8, wounds: 90, ap: 3 },
    items: [{ type: "ability", name: "Knife", abilities: [knife] }],
  });
  const scene = await Scene.create({ name: "Field", active: true, width: 2000, height: 2000, padding: 0 });
  const place = (n) => ({ x: (n % 20) * 100, y: Math.floor(n / 20) * 100 });
  const drafts = await Promise.all(
    Array.from({ length: size }, (_, n) => (party[n] ?? goblin).getTokenDocument(place(n))),
  );
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    drafts.map((token) => token.toObject()),
  );
  // Every d10 shows 2, so that nobody bleeds out.
  CONFIG.Dice.randomUniform = () => 0.85;
  if (bleeding) await affect({ targets: tokens, condition: "bleeding" });
  const sides = { party: tokens.slice(0, party.length), adversaries: tokens.slice(party.length) };
  await startEncounter({ ...sides, surprise: { party: "undetected" } });
}

/** A spreadsheet of creatures. This one runs in Node. */
export function spreadsheet(rows, name = "Beast") {
  const row = (_, n) => `${name} ${n},Elite,${6 + (n % 5)},2,${20 + (n % 60)},3,Undead`;
  return ["Name,Tier,Defense,Mitigation,Wounds,AP,Traits", ...Array.from({ length: rows }, row)].join("\n");
}
