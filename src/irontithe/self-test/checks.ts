import { yesOrNo, present, read, same, Skipped } from "../../table/self-test/check.ts";
import { type Checks, packDocuments } from "../../table/self-test/stage.ts";
import { EFFECT_CHECKS } from "./effects.ts";
import { MOVEMENT_CHECKS } from "./movement.ts";
import { PLAY_CHECKS } from "./play.ts";
import { WINDOW_CHECKS } from "./windows.ts";
import { SCENERY_CHECKS } from "./scenery.ts";

async function adventureScenes() {
  const adventure = (await packDocuments("adventure")).find((one) => one instanceof Adventure);
  return present("Adventure", adventure).toObject().scenes;
}

export const CHECKS: Checks = {
  async adventure() {
    const [scene] = await adventureScenes();
    // Building it validates it, and saves nothing.
    const { tokens } = new Scene.implementation(present("scenes", scene));
    same("tokens", tokens.size, present("tokens", scene?.tokens.length));
  },

  async adventureLevel() {
    if (!Scene.schema.has("levels")) throw new Skipped("onlyV14");
    return yesOrNo((await adventureScenes()).every((scene) => read(scene, "levels.0.background.src")));
  },

  ...PLAY_CHECKS,
  ...EFFECT_CHECKS,
  ...MOVEMENT_CHECKS,
  ...SCENERY_CHECKS,
  ...WINDOW_CHECKS,
};
