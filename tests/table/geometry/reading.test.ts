// The readers, on documents of the sandbox.
import { afterEach, expect, it, vi } from "vitest";
import { feetBetween } from "../../../src/table/engine/geometry/distance.ts";
import { hasLineOfEffect, hasLineOfSight } from "../../../src/table/engine/geometry/sight.ts";
import { costOf, stepsOf } from "../../../src/table/engine/geometry/steps.ts";
import { bodyOf, gridOf, positionOf } from "../../../src/table/map/bodies.ts";
import { eachGeneration, openTable } from "../../support/table.ts";

afterEach(() => vi.unstubAllGlobals());

eachGeneration("reading a scene that is not in view", (generation) => {
  it("agrees with each kind of grid, and follows its walls and terrain as they change", async () => {
    const { gm } = await openTable({ generation });
    vi.stubGlobal("Hooks", gm.Hooks);
    vi.resetModules();
    const { mapOf } = await import("../../../src/table/map/read-map.ts");
    await gm.Scene.create({ name: "In view", active: true });
    const open = async (type) => {
      const scene = await gm.Scene.create({ name: "Away", padding: 0, grid: { type, distance: 1.5, units: "m" } });
      const add = async (name, source) => (await scene.createEmbeddedDocuments(name, [source]))[0];
      const place = (i, j) => {
        const { x, y } = scene.grid.getTopLeftPoint({ i, j });
        return add("Token", { name: "One", x: Math.round(x), y: Math.round(y), elevation: 3 });
      };
      return { scene, add, tokens: [await place(1, 1), await place(4, 8)] };
    };

    for (const type of [0, 2, 3, 4, 5]) {
      const { scene, tokens } = await open(type);
      const [a, b] = tokens.map((token) => bodyOf(token));
      const { x, y } = tokens[0]._source;
      expect(feetBetween(gridOf(scene), a, b)).toBe(Math.round((scene.grid.measurePath([a, b]).distance / 1.5) * 5));
      expect([a.elevation, positionOf(tokens[0], a)]).toEqual([10, { x, y, elevation: 3 }]);
    }

    const { scene, add, tokens } = await open(1);
    const [a, b] = tokens.map((token) => bodyOf(token));
    const lines = () => [hasLineOfSight(mapOf(scene), a, b), hasLineOfEffect(mapOf(scene), a, b)];
    expect(lines()).toEqual([true, true]);
    const door = await add("Wall", { c: [300, 900, 300, 0], door: 1 });
    expect([lines(), mapOf(scene).walls === mapOf(scene).walls]).toEqual([[false, false], true]);
    const changes = [
      [{ ds: 1 }, [true, true]],
      [{ ds: 2, sight: 10 }, [true, false]],
      [{ sight: 30, threshold: { sight: 3 } }, [true, false]],
      [{ threshold: { sight: 1.5 }, move: 0 }, [false, true]],
      [{ dir: 2 }, [true, true]],
      [{ dir: 1 }, [false, true]],
    ];
    if (generation >= 14) changes.push([{ levels: [(await add("Level", { name: "Loft" })).id] }, [true, true]]);
    for (const [change, expected] of changes) {
      await door.update(change);
      expect(lines(), JSON.stringify(change)).toEqual(expected);
    }
    await door.delete();
    expect(lines()).toEqual([true, true]);

    const behaviors = [{ type: "modifyMovementCost", system: { difficulties: { walk: 3 } } }];
    await add("Region", {
      name: "Mud",
      shapes: [{ type: "rectangle", x: 200, y: 0, width: 200, height: 900 }],
      behaviors,
    });
    expect(costOf(mapOf(scene), stepsOf(gridOf(scene), a, [b])).feet).toBe(55);
  });
});
