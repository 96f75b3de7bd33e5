// With Foundry's canvas switched off there is no scene in view, no layer and no placed token.
import { expect, it } from "vitest";
import { woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { shove, squareOf } from "./movement-support.ts";
import { openScenery } from "./scenery-support.ts";

eachGeneration("a GM whose canvas is off", (generation) => {
  it("still runs areas, walls, zones, pushes, summonses, the foes' turn and the forecast", async () => {
    const { table, gm, api, scene, goblins, maud, admit, cast, walk, undo, next, done } = await openScenery(generation);
    gm.canvas.draw(null);
    gm.window.canvas = { ready: false, scene: null };
    const [near, far] = goblins;
    await admit("Grey Wolf");
    await done(() => scene.createEmbeddedDocuments("Wall", [{ c: [800, 0, 800, 300] }]));

    const { name, type, abilities } = shove(30);
    await maud.createEmbeddedDocuments("Item", [{ name, type, system: { abilities } }]);
    const push = await done(() => api.act({ actor: maud, action: "Shove", targets: [near] }));
    expect(squareOf(near)).toEqual([7, 2]);
    await undo(push);
    expect(squareOf(near)).toEqual([5, 2]);

    const count = scene.tokens.size;
    const call = await cast("Call", 12, 4, table.player2);
    expect(scene.tokens.size).toBe(count + 2);
    await undo(call);
    await expect(cast("Blast", 6, 1)).rejects.toThrow("A wall stops Blast");
    await cast("Embers", 10, 8, table.player2);
    await next();
    await walk(far, 10, 8);
    expect([scene.regions.size, woundsOf(far.actor)]).toEqual([1, 23]);

    const played = await done(() => api.playTurn({}));
    expect(played.system.lines.length).toBeGreaterThan(0);
    expect((await api.forecast({ fights: 2 })).mapped).toBe(true);
  });
});
