import { builtActors } from "../../table/synthetic.ts";
import { enqueue } from "../../table/relay/jobs.ts";
import { registerHouse } from "../house.ts";
import { CharacterModel } from "./character.ts";
import { ContainerModel } from "./container.ts";
import { CreatureModel } from "./creature.ts";
import { definitionsReady, loadDefinitions } from "./definitions.ts";
import { fighterModelOf } from "./fighter-model.ts";
import { ConsumableModel, GearModel } from "./items/belongings.ts";
import { BloodlineModel } from "./items/bloodline.ts";
import { CreatureAbilityModel } from "./items/creature-ability.ts";
import { MasteryModel, SkillModel } from "./items/learnt.ts";
import { ArmourModel, ShieldModel } from "./items/protection.ts";
import { SpellModel } from "./items/spell.ts";
import { TrapModel } from "./items/trap.ts";
import { WeaponModel } from "./items/weapon.ts";

export const ACTOR_MODELS = { character: CharacterModel, creature: CreatureModel, container: ContainerModel };

export const ITEM_MODELS = {
  skill: SkillModel,
  mastery: MasteryModel,
  spell: SpellModel,
  weapon: WeaponModel,
  armour: ArmourModel,
  shield: ShieldModel,
  gear: GearModel,
  consumable: ConsumableModel,
  bloodline: BloodlineModel,
  ability: CreatureAbilityModel,
  trap: TrapModel,
};

/** Works out again the numbers of every actor that exists, and redraws what shows them. */
function prepareActors(): void {
  for (const actor of builtActors()) {
    if (!fighterModelOf(actor)) continue;
    actor.reset();
    actor.render();
  }
  if (canvas.ready)
    for (const token of canvas.tokens?.placeables ?? [])
      token.renderFlags.set({ refreshBars: true, redrawEffects: true });
}

export function registerModels(): void {
  Hooks.once("init", () => {
    CONFIG.Item.compendiumIndexFields.push("system.slug");
    registerHouse(prepareActors);
  });
  Hooks.once("setup", () => {
    loadDefinitions(prepareActors);
    void enqueue(definitionsReady);
  });
}
