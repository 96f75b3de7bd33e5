// What pushes, strikes, terrain and traps take for granted about moves and region behaviours.
import { spotOf } from "../../table/engine/geometry/field.ts";
import { bodyOf } from "../../table/map/bodies.ts";
import { type TokenMove, type MoveEvent, readMove, type Waypoint } from "../../table/map/moves.ts";
import { systemOf } from "../../table/narrow.ts";
import { present, same, until } from "../../table/self-test/check.ts";
import type { Checks, Placed } from "../../table/self-test/stage.ts";
import { SYSTEM } from "../../table/system.ts";
import { TerrainBehavior, TrapBehavior } from "../models/behaviors.ts";
import { foe } from "./cast.ts";

/** Moves a token, and gives what the system hears of it: one TokenMove for each checkpoint. */
async function hear(token: Placed, waypoints: (Partial<Waypoint> & { checkpoint?: true })[], options: object = {}) {
  const moves: TokenMove[] = [];
  const hook = Hooks.on("moveToken", (...event: MoveEvent) => event[0] === token && moves.push(readMove(...event)));
  try {
    await token.move(waypoints, options);
    await until("moveToken", () => moves.length === waypoints.length);
  } finally {
    Hooks.off("moveToken", hook);
  }
  return moves;
}

export const MOVEMENT_CHECKS: Checks = {
  async moves(stage) {
    const token = await foe(stage);
    const { size } = (await stage.scene()).grid;
    const [{ x }, start] = [token._source, spotOf(bodyOf(token))];
    const parts = await hear(token, [{ x: x + 2 * size, checkpoint: true }, { x: x + 3 * size }]);
    same(
      "movement.passed",
      parts.map(({ cause, steps }) => [cause, steps.length]),
      [
        ["walked", 3],
        ["walked", 2],
      ],
    );
    same("movement.chain", parts[1]?.id, parts[0]?.id);
    same("movement.id", /^[a-zA-Z0-9]{16}$/.test(parts[0]?.id ?? ""), true);

    const way = [spotOf(bodyOf(token)), start];
    const [carried] = await hear(token, [{ x, action: "displace" }], { [SYSTEM]: { way } });
    same("displace", [token._source.x, carried?.cause], [x, "carried"]);
    same("waypoint.action", (await hear(token, [{ x: x + size, action: "displace" }]))[0]?.cause, "corrected");
  },

  async behaviors(stage) {
    const data: object = { behaviors: [{ type: "terrain" }, { type: "trap", disabled: true }] };
    const [scene, name] = [await stage.scene(), foundry.utils.randomID()];
    await scene.createEmbeddedDocuments("Region", [{ ...data, name }]);
    const region = present("Region", scene.regions.getName(name));
    const ofType = (wanted: string) =>
      present(
        wanted,
        region.behaviors.find(({ type }) => String(type) === wanted),
      );
    same("CONFIG.RegionBehavior.dataModels", systemOf(ofType("terrain"), TerrainBehavior)?.kind, "rough");
    const changes: object = { system: { state: "noticed" } };
    await ofType("trap").update(changes);
    same("system.state", systemOf(ofType("trap"), TrapBehavior)?.state, "noticed");
    await until("updateRegionBehavior", () => region.visibility === CONST.REGION_VISIBILITY.ALWAYS);
  },
};
