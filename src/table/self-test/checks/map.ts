// What the geometry takes for granted about grids, walls and regions.
import { floatAt } from "../../cards/floats.ts";
import { spaceAt } from "../../engine/geometry/grid.ts";
import { hasLineOfEffect } from "../../engine/geometry/sight.ts";
import { terrainAt } from "../../engine/geometry/steps.ts";
import { bodyOf, gridOf } from "../../map/bodies.ts";
import { mapOf } from "../../map/read-map.ts";
import { present, same, Skipped } from "../check.ts";
import type { Checks } from "../stage.ts";
import { ownTypes } from "./installation.ts";

export const MAP_CHECKS: Checks = {
  async floats() {
    if (!canvas.ready) throw new Skipped("noCanvas");
    present("canvas.interface", canvas.interface);
    await floatAt({ x: 0, y: 0 }, " ", "plain");
  },

  async numbering(stage) {
    const actor = await stage.actor({ type: ownTypes("Actor")[0] });
    const [first, second] = [await stage.place(actor), await stage.place(actor)];
    same("preCreateToken", first.name === second.name, false);
  },

  async geometry(stage) {
    const token = await stage.place(await stage.actor({ type: ownTypes("Actor")[0] }));
    const [scene, body] = [await stage.scene(), bodyOf(token)];
    const { x, y } = body;
    const { size } = scene.grid;
    same("token.getSize", spaceAt(gridOf(scene), body), { x, y });

    const isClear = () => hasLineOfEffect(mapOf(scene), body, { ...body, x: x + size });
    same("scene.walls", isClear(), true);
    const c: [number, number, number, number] = [x + size / 2, y - size / 2, x + size / 2, y + size / 2];
    const [door] = await scene.createEmbeddedDocuments("Wall", [{ c, door: CONST.WALL_DOOR_TYPES.DOOR }]);
    same("createWall", isClear(), false);
    await present("Wall", door).update({ ds: CONST.WALL_DOOR_STATES.OPEN });
    same("updateWall", isClear(), true);

    const mud: object = {
      shapes: [{ type: "circle", x, y, radius: size / 2 }],
      behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }],
    };
    await scene.createEmbeddedDocuments("Region", [{ ...mud, name: stage.id }]);
    same("modifyMovementCost", terrainAt(mapOf(scene), body).factor, 2);
  },
};
