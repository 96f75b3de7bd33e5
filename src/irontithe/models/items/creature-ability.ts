import { type HeldAbility, joinsRolls } from "../../rules/abilities/ability.ts";
import { ItemModel, itemSchema } from "./base.ts";

/** An attack, power or trait of a creature. Where it holds an attack, its boosts and riders belong to that attack. */
export class CreatureAbilityModel extends ItemModel<ReturnType<typeof itemSchema>> {
  static override defineSchema = itemSchema;
  static override icon = "claw-slashes";

  override heldAbilities(points: Record<string, number>): HeldAbility[] {
    const all = super.heldAbilities(points);
    if (!all.some(({ test }) => test === "attack")) return all;
    const extras = all.filter(joinsRolls);
    return all
      .filter((ability) => !joinsRolls(ability))
      .map((ability) => (ability.test === "attack" ? { ...ability, extras } : ability));
  }
}
