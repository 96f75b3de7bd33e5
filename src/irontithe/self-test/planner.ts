// What the foes' turn takes for granted about doors, lights and a card that moves tokens.
import { present, same, Skipped, until } from "../../table/self-test/check.ts";
import type { Checks } from "../../table/self-test/stage.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { SYSTEM } from "../../table/system.ts";
import { lampsOn } from "../actions/lighting.ts";
import { PlanWindow } from "../combat/planner/window.ts";
import { memberships } from "../models/membership.ts";
import { foe, heroActor } from "./cast.ts";

export const PLANNER_CHECKS: Checks = {
  async planner(stage) {
    const [mover, scene] = [await foe(stage), await stage.scene()];
    const [{ x, y }, { size }] = [mover._source, scene.grid];
    const target = await stage.place(await heroActor(stage), { x: x + 3 * size });
    const c: [number, number, number, number] = [x + size, y, x + size, y + size];
    const [made] = await scene.createEmbeddedDocuments("Wall", [{ c, door: CONST.WALL_DOOR_TYPES.DOOR }]);
    const [door, combat] = [present("Wall", made), await stage.encounter([mover, target])];
    await combat.startCombat();
    if (!memberships().get(mover.actor)?.active) await combat.nextTurn();
    // Foes know nothing of the hidden. The target shows only while no card but the hidden mover's is posted.
    const hide = (hidden: boolean) =>
      Promise.all([
        target.update({ hidden }),
        combat.combatants.find(({ tokenId }) => tokenId === target.id)?.update({ hidden }),
      ]);
    await hide(false);

    const plan = new PlanWindow(combat, [{ actor: mover.actor, token: mover }]);
    await plan.replan();
    await stage.window(`#${SYSTEM}-plan`, () => plan.render({ force: true }));
    await plan.close({ animate: false });

    const { OPEN, CLOSED } = CONST.WALL_DOOR_STATES;
    const message = await stage.play("playTurn", { actors: [mover], target });
    await hide(true);
    await until("token.move", () => mover._source.x === x + 2 * size);
    same("wall.ds", door.ds, OPEN);
    await stage.call("undo", { message });
    await until("token.move", () => mover._source.x === x);
    same("wall.ds", door.ds, CLOSED);
    await combat.delete();
  },

  async darkness(stage) {
    if (!isMapRuleOn("light")) throw new Skipped("switchedOff");
    const scene = await stage.scene();
    const dusk = async (darknessLevel: number, enabled: boolean) => {
      const changes: object = { tokenVision: true, environment: { darknessLevel, globalLight: { enabled } } };
      await scene.update(changes);
      return lampsOn(scene, scene.tokens.contents)?.map(({ x, y }) => [x, y]);
    };
    await scene.createEmbeddedDocuments("AmbientLight", [{ x: 50, y: 150, config: { dim: 20 } }]);
    same("scene.lights", await dusk(1, false), [[50, 150]]);
    same("environment.globalLight", await dusk(1, true), undefined);
    same("environment.darknessLevel", await dusk(0, false), undefined);
  },
};
