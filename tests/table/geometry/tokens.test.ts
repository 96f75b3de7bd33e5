// Maud, with a longsword, stands at 4, 2 beside the first goblin. Isolde is at 10, 2.
import { expect, it } from "vitest";
import { openFight } from "../../irontithe/combat/support.ts";
import { ISOLDE, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

const BLAST = { type: "spell", name: "Blast", discipline: "Wizardry", tn: 2, ap: 1, range: 200, area: 10, damage: "9" };

async function openField(generation) {
  const fight = await openFight({ generation, users: ["gm"], isolde: { items: [...ISOLDE.items, BLAST] } });
  const { gm, table, api, maud, isolde, goblins } = fight;
  const scene = gm.game.scenes.active;
  const add = async (actor, x, y) => {
    const token = await actor.getTokenDocument({ x: x * 100, y: y * 100 });
    return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0];
  };
  const put = (token, x, y, more) => token.move({ x: x * 100, y: y * 100, action: "displace", ...more });
  /** Plays a call with every die at 7, gives what `read` sees of it, and takes it back. */
  const tried = async (call, read) => {
    gm.CONFIG.Dice.randomUniform = () => 0.35;
    const card = await call().catch((error) => error);
    await table.settle();
    if (!card.system) return card.message;
    const seen = read(gm.game.messages.get(card.id));
    await api.undo({ message: card });
    await table.settle();
    return seen;
  };
  const strike = (actor = maud, target = goblins[0]) =>
    tried(
      () => api.attack({ actor, weapon: "Longsword", targets: [target] }),
      ({ id }) => gm.document.querySelector(`[data-message-id="${id}"]`).textContent,
    );
  const blast = (around) =>
    tried(
      () => api.cast({ actor: isolde, spell: "Blast", around }),
      () => goblins.map(({ actor }) => woundsOf(actor) < 30),
    );
  return { ...fight, scene, add, put, strike, blast };
}

eachGeneration("measuring between tokens", (generation) => {
  it("counts nobody who is marked defeated, and nobody twice", async () => {
    const { gm, combat, scene, maud, isolde, add, put, strike } = await openField(generation);
    await add(maud, 6, 2);
    expect(await strike()).not.toContain("is outnumbered");
    await put(scene.tokens.getName("Isolde"), 5, 1);
    await add(isolde, 5, 3);
    const pressed = await strike();
    expect([pressed.includes("is outnumbered"), pressed.includes("Backstab")]).toEqual([true, false]);

    const member = combat.combatants.find(({ actor }) => actor === isolde);
    await member.update({ defeated: true });
    expect(await strike()).not.toContain("is outnumbered");
    await member.update({ defeated: false });
    await isolde.toggleStatusEffect(gm.CONFIG.specialStatusEffects.DEFEATED, { active: true });
    expect(await strike()).not.toContain("is outnumbered");
  });

  it("counts height and floors", async () => {
    const { scene, goblins, put, strike, blast } = await openField(generation);
    await put(goblins[0], 5, 9, { elevation: 40 });
    await put(goblins[2], 6, 8, { elevation: 10 });
    const point = { x: 550, y: 850 };
    expect([await blast(point), await blast(goblins[1])]).toEqual(Array(2).fill([false, true, true]));
    await put(scene.tokens.getName("Isolde"), 10, 2, { elevation: 30 });
    await put(goblins[2], 6, 8, { elevation: 0 });
    expect(await blast(point)).toEqual([false, true, true]);
    await put(goblins[0], 5, 2, { elevation: 40 });
    expect(await strike()).toContain("40 ft away");
    if (generation < 14) return;

    const [loft] = await scene.createEmbeddedDocuments("Level", [{ name: "Loft" }]);
    await put(goblins[0], 5, 2, { elevation: 0 });
    for (const goblin of [goblins[0], goblins[2]]) await goblin.update({ level: loft.id });
    expect([await blast(point), await strike()]).toEqual([[false, true, false], "Goblin is on another floor."]);
  });

  it("takes 1.5 m as 5 ft on every axis, and an unknown unit's square as 5 ft", async () => {
    const { scene, goblins, put, strike, blast } = await openField(generation);
    await scene.update({ grid: { distance: 1, units: "m" } });
    const feetTo = async (...place) => {
      await put(goblins[0], ...place);
      return (await strike()).match(/(\d+) ft away/)?.[1];
    };
    const far = [await feetTo(12, 2), await feetTo(4, 10), await feetTo(5, 2, { elevation: 8 })];
    expect([...far, await feetTo(5, 3, { elevation: 1 })]).toEqual(["27", "27", "27", undefined]);
    await put(goblins[0], 8, 8, { elevation: 0 });
    await put(goblins[2], 9, 8);
    expect(await blast({ x: 550, y: 850 })).toEqual([true, true, false]);
    await scene.update({ grid: { distance: 1, units: "Felder" } });
    expect(await feetTo(5, 2, { elevation: 8 })).toBe("40");
  });

  it("measures from the selected token, and from the fight's scene whichever is in view", async () => {
    const { gm, table, maud, isolde, goblins, add, strike } = await openField(generation);
    const second = await add(maud, 4, 8);
    await table.settle();
    expect(await strike(maud, goblins[1])).toContain("30 ft away");
    second.object.control();
    expect(await strike(maud, goblins[1])).not.toContain("ft away");

    const tokens = await Promise.all([maud, isolde].map((actor) => actor.getTokenDocument()));
    const inn = await gm.Scene.create({ name: "Inn", tokens: tokens.map((token) => token.toObject()) });
    await inn.view();
    await table.settle();
    for (const actor of [maud, maud.uuid, inn.tokens.getName("Maud")])
      expect(await strike(actor, seat(gm).goblins[2])).toContain("60 ft away");
    expect(await strike(maud, isolde)).toContain("30 ft away");
  });
});
