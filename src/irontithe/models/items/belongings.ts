import { count } from "../../../table/fields.ts";
import type { Ability, HeldAbility } from "../../rules/abilities/ability.ts";
import { ItemModel, physicalSchema, wornSchema } from "./base.ts";

export class GearModel extends ItemModel<ReturnType<typeof wornSchema>> {
  static override defineSchema = wornSchema;
  static override icon = "knapsack";

  /** A light can be lit from the pack, as long as one is left. */
  override abilitiesInForce(points: Record<string, number>): HeldAbility[] {
    return this.heldAbilities(points).filter(({ light, moment }) =>
      light && moment === "action" ? this.quantity > 0 : this.inUse,
    );
  }
}

const UNBIDDEN = ["passive", "rider", "aura"];

/** `potency` is its maker's Alchemy points, which its formulas read as `@rank`. */
const consumableSchema = () => ({ ...physicalSchema(), potency: count() });

export class ConsumableModel extends ItemModel<ReturnType<typeof consumableSchema>> {
  static override defineSchema = consumableSchema;
  static override icon = "potion-ball";

  override get inUse(): boolean {
    return this.quantity > 0;
  }

  /** A consumable grants no passive abilities, or a player could change another's actor by giving it one. */
  override heldAbilities(points: Record<string, number>): HeldAbility[] {
    return super.heldAbilities(points).filter(({ moment }) => !UNBIDDEN.includes(moment));
  }

  protected override hold(ability: Ability): HeldAbility {
    return { ...super.hold(ability), consumes: this.parent.id ?? undefined, points: this.potency };
  }
}
