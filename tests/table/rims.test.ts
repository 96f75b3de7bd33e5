import { existsSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { DIST } from "../support/paths.ts";
import { eachGeneration, openTable } from "../support/table.ts";

const [SECRET, HOSTILE, NEUTRAL, FRIENDLY] = [-2, -1, 0, 1];

eachGeneration("a token's rim", (generation) => {
  it("follows its disposition, when it is placed and when that changes", async () => {
    const table = await openTable({ generation, users: ["gm"] });
    const { game, Actor, Scene } = table.gm;
    const scene = await Scene.create({ name: "Road", active: true, width: 1800, height: 1000, padding: 0 });
    const place = async (actor, data) => {
      const draft = await actor.getTokenDocument({ x: 100, y: 100, ...data });
      return (await scene.createEmbeddedDocuments("Token", [draft.toObject()]))[0];
    };
    const rimOf = ({ texture: { src } }) => {
      expect(existsSync(path.join(DIST, src.replace("systems/irontithe/", ""))), src).toBe(true);
      return /tokens\/(\w+)\//.exec(src)?.[1] ?? "friend";
    };
    const rimsOf = async (token) => {
      const rims = [rimOf(token)];
      for (const disposition of [FRIENDLY, NEUTRAL, SECRET, HOSTILE]) {
        await token.update({ disposition });
        rims.push(rimOf(token));
      }
      return rims;
    };
    const [source] = await game.packs.get("irontithe.bestiary").getDocuments({ name: "Barrow King" });
    const king = await Actor.create(game.actors.fromCompendium(source));
    const [hero, beast] = await Actor.create(["character", "creature"].map((type) => ({ name: type, type })));
    expect(await rimsOf(await place(king))).toEqual(["boss", "friend", "neutral", "neutral", "boss"]);
    expect(await rimsOf(await place(hero))).toEqual(["friend", "friend", "neutral", "neutral", "foe"]);
    expect(await rimsOf(await place(beast))).toEqual(["foe", "friend", "neutral", "neutral", "foe"]);

    // A new portrait still reaches a token whose rim is not its prototype's, and is then never changed.
    const turncoat = await place(king, { disposition: FRIENDLY });
    expect(rimOf(turncoat)).toBe("friend");
    await king.update({ img: "worlds/mine/king.webp" });
    await table.settle();
    await turncoat.update({ disposition: HOSTILE });
    expect(turncoat.texture.src).toBe("worlds/mine/king.webp");
  });
});
