import { afterAll, beforeAll, expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../support/skirmish.ts";
import { eachGeneration, openTable } from "../support/table.ts";

const DAY = 86_400;

const builtIn = ({ game }) =>
  game.scenes
    .getName("Cave")
    .tokens.filter((token) => token._hasBuiltActor)
    .map(({ name }) => name);

eachGeneration("unlinked tokens on a scene that nobody views", (generation) => {
  let world;
  beforeAll(async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { goblin } = seat(table.gm);
    const cave = await table.gm.Scene.create({ name: "Cave" });
    const tokens = ["Sick", "Hurt", "Idle"].map((name) => ({ name, actorId: goblin.id }));
    const [sick, hurt] = await cave.createEmbeddedDocuments("Token", tokens);
    await sick.actor.update({ "system.stacks.disease": 1 });
    await hurt.actor.update({ "system.wounds.value": 9 });
    await table.settle();
    world = table.snapshot();
    await table.close();
  });

  it("have no actor built at login or by a night, unless it concerns them", async () => {
    const table = await openTable({ generation, world, users: ["gm", "player1"] });
    const { gm, player1 } = table;
    const { tokens } = gm.game.scenes.getName("Cave");
    expect([gm, player1].map(builtIn)).toEqual([[], []]);
    await gm.game.time.advance(DAY);
    await table.settle();
    expect(builtIn(gm)).toEqual(["Sick"]);
    expect(gm.game.messages.contents.at(-1).system.people.map(({ name }) => name)).toEqual(["Sick"]);
    expect(woundsOf(tokens.getName("Hurt").actor)).toBe(9);
  });

  it("are neither built nor cut loose from their base actor by a migration", async () => {
    const old = JSON.parse(JSON.stringify(world).replaceAll(/"format":\d+/g, '"format":0'));
    const table = await openTable({ generation, world: { ...old, settings: [] } });
    const { gm } = table;
    await expect.poll(() => gm.game.settings.get("irontithe", "format")).toBeGreaterThan(0);
    const deltasIn = ({ scenes }) => scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta));
    expect([builtIn(gm), deltasIn(table.snapshot())]).toEqual([[], deltasIn(old)]);
  });
});

eachGeneration("a token", (generation) => {
  let table;
  beforeAll(async () => {
    table = await openSkirmish({ generation, users: ["gm", "player1"] });
  });
  afterAll(() => table.close());

  const place = async (actor, data) => {
    const token = await actor.getTokenDocument({ x: 1500, y: 1500, ...data });
    return (await table.gm.game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]))[0];
  };

  it.for(["character", "creature", "sixAttributes", "weaponMastery", "twoKingdoms", "enhancements"])(
    "takes each portrait of a %s, until it is given art of its own",
    async (type) => {
      const actor = await table.gm.Actor.create({ type, name: "Wat" });
      const tokens = [await place(actor), await place(actor, { texture: { src: "own.webp" } })];
      const paint = async (changes) => {
        await actor.update(changes);
        await table.settle();
        return [actor.prototypeToken, ...tokens].map(({ texture }) => texture.src);
      };
      expect(await paint({ img: "first.webp" })).toEqual(["first.webp", "first.webp", "own.webp"]);
      expect(await paint({ img: "second.webp" })).toEqual(["second.webp", "second.webp", "own.webp"]);
      await paint({ "prototypeToken.texture.src": "round.webp" });
      expect((await paint({ img: "third.webp" }))[0]).toBe("round.webp");
    },
  );

  it("follows the renaming of a duplicate, on the map and on cards, and leaves the original's alone", async () => {
    const { api, goblin, goblins } = seat(table.gm);
    const copy = await table.gm.game.actors.get(goblin.id).clone({ name: "Goblin (Copy)" }, { save: true });
    const tokens = [
      await place(copy),
      await place(copy, { name: "Goblin (Copy) (2)" }),
      await place(copy, { name: "Snik" }),
    ];
    await copy.update({ name: "Goblin Chief" });
    await table.settle();
    const names = [await place(copy), ...tokens, goblins[0]].map(({ name }) => name);
    expect(names).toEqual(["Goblin Chief (3)", "Goblin Chief", "Goblin Chief (2)", "Snik", "Goblin"]);
    const card = await api.test({ actor: tokens[0], characteristic: "Intellect" });
    expect(card.system.people[0].name).toBe("Goblin Chief");
  });

  it("gives a copy no number that a token was given by hand", async () => {
    const rat = await table.gm.Actor.create({ type: "creature", name: "Rat" });
    for (const name of ["Rat 1", "Rat 2"]) await place(rat, { name });
    expect([(await place(rat)).name, (await place(rat)).name]).toEqual(["Rat (3)", "Rat (4)"]);
  });

  it("keeps a disguise through duplicating and renaming", async () => {
    const spy = await table.gm.Actor.create({ type: "creature", name: "Spy", prototypeToken: { name: "Pedlar" } });
    const copy = await spy.clone({ name: "Spy (Copy)" }, { save: true });
    await copy.update({ name: "Spymaster" });
    expect(copy.prototypeToken.name).toBe("Pedlar");
  });

  it("follows a player's renaming of their character, and the renaming of its own unlinked actor", async () => {
    const [{ maud }, { goblins }] = [seat(table.player1), seat(table.gm)];
    const [one, other] = goblins.filter(({ name }) => name === "Goblin");
    await Promise.all([maud.update({ name: "Matilda" }), one.actor.update({ name: "Grub" })]);
    await table.settle();
    expect([maud.getDependentTokens()[0].name, one.name, other.name]).toEqual(["Matilda", "Grub", "Goblin"]);
  });
});
