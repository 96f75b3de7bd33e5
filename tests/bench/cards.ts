// Page code for the figures on the size of cards, which the bench and the tests share. It runs on the GM's client.

/** Gives the stored size of Maud's attack once it has settled. Call `stageVeteran` first. */
export async function settledAttack() {
  const card = await bench.api.attack({
    actor: bench.actor("Maud"),
    weapon: "Longsword",
    targets: [bench.actor("Ogre")],
  });
  const settled = new Promise((resolve) => Hooks.on("updateChatMessage", () => card.system.action || resolve()));
  await bench.api.rest({ kind: "session", actors: [bench.actor("Maud")] });
  await settled;
  return JSON.stringify(card).length;
}

/** Plays two rounds in which one creature bleeds, and gives the size of the largest card. Call `stageBattle` first. */
export async function largestTurnCard() {
  const { combat } = game;
  await bench.api.setCondition({
    actor: combat.combatants.find(({ actor }) => actor.isToken).actor,
    condition: "Bleeding",
  });
  for (let turn = 0; turn < 4; turn++) await combat.nextTurn();
  return Math.max(...game.messages.map((card) => JSON.stringify(card).length));
}

/** A hero who can Dodge, and sixteen goblins with nothing else to do. */
export async function stageMob() {
  const { importActor } = bench.api;
  const hero = await importActor({ type: "character", name: "Hero", bloodline: "Human", skills: { Evasion: 3 } });
  const knife = { test: "attack", target: "chosen", ap: "1", bonus: "2", damage: "1d10 - 7" };
  const goblin = await importActor({
    ...{ type: "creature", name: "Goblin", tier: "Minion", defense: 8, wounds: 9, ap: 3 },
    items: [{ type: "ability", name: "Knife", abilities: [knife] }],
  });
  const scene = await Scene.create({ name: "Yard", active: true, width: 2000, height: 2000, padding: 0 });
  const drafts = [hero, ...Array(16).fill(goblin)].map((actor, n) => actor.getTokenDocument({ x: n * 100, y: 100 }));
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    (await Promise.all(drafts)).map((one) => one.toObject()),
  );
  await bench.api.startEncounter({
    party: [tokens[0]],
    adversaries: tokens.slice(1),
    surprise: { adversaries: "undetected" },
  });
  CONFIG.Dice.randomUniform = () => 0.25;
}

/** So many of the mob hit the hero, who is asked about each blow and passes. Gives the number of answers. */
export async function mobAttack(size) {
  const hero = bench.actor("Hero");
  const actors = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).slice(0, size);
  const card = await bench.api.groupAttack({ actors, targets: [hero], override: true });
  let answers = 0;
  for (; ; answers++) {
    while (card.system.status === "rolling") await new Promise((resolve) => setTimeout(resolve, 5));
    if (card.system.status !== "waiting") return answers;
    await bench.api.react({ message: card, actor: hero, reaction: "Pass" });
  }
}

/** Plays a sample of an evening, and gives its cards once they have settled. Call `stageBattle` first. */
export async function mixedCards() {
  const { api } = bench;
  const { combat } = game;
  const [[hero], goblins] = [false, true].map((kind) =>
    combat.combatants.filter(({ actor }) => actor.isToken === kind).map(({ token }) => token),
  );
  CONFIG.Dice.randomUniform = () => 0.25;
  await api.setCondition({ actor: goblins[0], condition: "Bleeding" });
  await api.attack({ actor: hero, weapon: "Longsword", targets: [goblins[0]], override: true });
  await api.attack({ actor: hero, weapon: "Longsword", targets: [goblins[1]], bonus: -9, override: true });
  await api.act({ actor: hero, action: "Aim" });
  await combat.nextTurn();
  await api.attack({ actor: goblins[0], weapon: "Knife", targets: [hero], override: true });
  await api.groupAttack({ actors: goblins.slice(1, 4), targets: [hero], bonus: -9, override: true });
  await combat.nextTurn();
  await combat.delete();
  await api.affect({ targets: [hero], healing: "1d10" });
  for (const characteristic of ["physique", "agility"]) await api.test({ actor: hero, characteristic, dv: 7 });
  const cards = game.messages.filter(({ type }) => type === "action");
  const settled = new Promise((resolve) =>
    Hooks.on("updateChatMessage", () => cards.at(-1).system.action || resolve()),
  );
  await api.rest({ kind: "session", actors: [hero] });
  await settled;
  return cards.map((card) => JSON.stringify(card).length);
}
