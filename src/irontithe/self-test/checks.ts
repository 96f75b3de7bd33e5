import { yesOrNo, present, read, same, Skipped } from "../../table/self-test/check.ts";
import { type Checks, packDocuments } from "../../table/self-test/stage.ts";
import { EFFECT_CHECKS } from "./effects.ts";
import { MOVEMENT_CHECKS } from "./movement.ts";
import { PLANNER_CHECKS } from "./planner.ts";
import { PLAY_CHECKS } from "./play.ts";
import { WINDOW_CHECKS } from "./windows.ts";
import { SCENERY_CHECKS } from "./scenery.ts";

async function adventureScenes() {
  const adventures = (await packDocuments("adventure")).filter((one) => one instanceof Adventure);
  present("Adventure", adventures[0]);
  return adventures.flatMap((adventure) => adventure.toObject().scenes);
}

export const CHECKS: Checks = {
  async adventure() {
    for (const source of await adventureScenes()) {
      // Building it validates it, and saves nothing.
      const scene = new Scene.implementation(source);
      for (const key of ["tokens", "walls", "lights", "notes", "regions"] as const)
        same(key, scene[key].size, source[key].length);
    }
  },

  async adventureLevel() {
    if (!Scene.schema.has("levels")) throw new Skipped("onlyV14");
    return yesOrNo((await adventureScenes()).every((scene) => read(scene, "levels.0.background.src")));
  },

  ...PLAY_CHECKS,
  ...EFFECT_CHECKS,
  ...MOVEMENT_CHECKS,
  ...SCENERY_CHECKS,
  ...PLANNER_CHECKS,
  ...WINDOW_CHECKS,
};
