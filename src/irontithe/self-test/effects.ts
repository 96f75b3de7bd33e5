// Active Effects, as modules and GMs make them.
import { addingEffect } from "../../table/compat.ts";
import { same, until } from "../../table/self-test/check.ts";
import type { Checks } from "../../table/self-test/stage.ts";
import { DEFENSE, rollDataNumber, foe } from "./cast.ts";

export const EFFECT_CHECKS: Checks = {
  async effectBonus(stage) {
    const token = await foe(stage);
    const [effect] = await token.actor.createEmbeddedDocuments("ActiveEffect", [
      addingEffect(stage.id, "system.bonuses.defense", 2),
    ]);
    same("defense", rollDataNumber(token, "defense"), DEFENSE + 2);
    await effect?.update({ disabled: true });
    same("defense", rollDataNumber(token, "defense"), DEFENSE);
  },

  async effectStatus(stage) {
    const token = await foe(stage);
    const effect = await ActiveEffect.implementation.fromStatusEffect("prone");
    await token.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    await until("conditions.prone", () => rollDataNumber(token, "conditions.prone") === 1);
    await stage.call("setCondition", { actor: token, condition: "prone", stacks: 0 });
    await until("effects.size === 0", () => token.actor.effects.size === 0);
    same("conditions.prone", rollDataNumber(token, "conditions.prone"), 0);
  },

  async effectDrop(stage) {
    const [from, to] = [await foe(stage), await foe(stage)];
    const [effect] = await from.actor.createEmbeddedDocuments("ActiveEffect", [{ name: stage.id }]);
    const dataTransfer = { getData: () => JSON.stringify(effect?.toDragData()) };
    const { element } = await stage.sheet(to.actor);
    const drop = Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer });
    element.querySelector(".window-content")?.dispatchEvent(drop);
    await until("effects.size === 1", () => to.actor.effects.size === 1);
  },
};
