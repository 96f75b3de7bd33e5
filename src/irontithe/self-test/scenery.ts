// What zones, summonses, light and the drawing of areas take for granted.
import { showFigures } from "../../table/map/overlay.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { present, same, Skipped, until } from "../../table/self-test/check.ts";
import type { Checks, Stage } from "../../table/self-test/stage.ts";
import { SYSTEM } from "../../table/system.ts";
import { setGlow } from "../../table/tokens/glow.ts";
import { foe, heroActor } from "./cast.ts";

/** Uses an ability, waits for what it puts on the scene, and for Undo to take that away. */
async function leaves(stage: Stage, what: "regions" | "tokens", terms: object): Promise<void> {
  const [token, scene] = [await foe(stage), await stage.scene()];
  const item: object = { name: stage.id, type: "ability", system: { abilities: [terms] } };
  await token.actor.createEmbeddedDocuments("Item", [item as Item.CreateData]);
  const before = scene[what].size;
  const message = await stage.play("act", { actor: token, action: stage.id, around: token });
  await until(`${what}.size + 1`, () => scene[what].size === before + 1);
  await stage.call("undo", { message });
  await until(`${what}.size`, () => scene[what].size === before);
}

export const SCENERY_CHECKS: Checks = {
  async zone(stage) {
    if (!isMapRuleOn("zones")) throw new Skipped("switchedOff");
    await leaves(stage, "regions", { target: "enemies", range: 5, area: 1, zone: true });
  },

  async summons(stage) {
    if (!isMapRuleOn("summons")) throw new Skipped("switchedOff");
    await leaves(stage, "tokens", { results: [{ do: "summon", what: stage.id }] });
  },

  async rims(stage) {
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const token = await stage.place(await heroActor(stage), { disposition: HOSTILE });
    const isHostile = () => token._source.texture.src?.includes("/foe/");
    same("preCreateToken", isHostile(), true);
    await token.update({ disposition: FRIENDLY });
    same("preUpdateToken", isHostile(), false);
  },

  async glow(stage) {
    const token = await foe(stage);
    setGlow(token, { light: 20, darkvision: 30 });
    same("light.dim, sight.range", [token.light.dim, token.sight.range], [20, 30]);
    setGlow(token, { light: 0, darkvision: 0 });
    same("light.dim", token.light.dim, token._source.light.dim);
  },

  overlay(stage) {
    if (!canvas.ready) throw new Skipped("noCanvas");
    showFigures(stage.id, [{ kind: "range", points: [] }]);
    const layer = document.querySelector(`#hud > [data-${SYSTEM}="${stage.id}"]`);
    showFigures(stage.id);
    present("#hud", layer);
  },
};
