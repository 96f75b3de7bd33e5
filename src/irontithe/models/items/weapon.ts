import { choice, count, flag, integer, text } from "../../../table/fields.ts";
import { house } from "../../house.ts";
import { type HeldAbility, joinsRolls, type ModifierData } from "../../rules/abilities/ability.ts";
import { bothTags, isWeaponsOwn, weaponTag } from "../../rules/abilities/defaults.ts";
import type { Handful } from "../../rules/combat/hands.ts";
import { CATEGORIES, SIZES } from "../../rules/terms.ts";
import { handsFor, isRangedCategory, MELEE_REACH, type Weapon } from "../../rules/combat/weapons.ts";
import { gameFormula } from "../ability-schema.ts";
import { slugOfItem } from "../definitions.ts";
import { ItemModel, slugOf, wornSchema } from "./base.ts";

const schema = () => ({
  ...wornSchema(),
  category: choice(CATEGORIES, "IRONTITHE.Category", "edged"),
  size: choice(SIZES, "IRONTITHE.Size", "medium"),
  ap: count(1),
  damage: gameFormula("1d10"),
  toHit: integer(),
  /** In feet: reach, for a melee weapon. */
  range: count(MELEE_REACH),
  area: count(),
  finesse: flag(),
  twoHanded: flag(),
  /** Each attack uses one up. */
  thrown: flag(),
  /** The slug of what it shoots. */
  ammunition: text(),
});

export class WeaponModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override icon = "broadsword";

  get ranged(): boolean {
    return isRangedCategory(this.category);
  }

  private get countsShots(): boolean {
    return this.ammunition !== "" && this.parent.actor?.type === "character" && house().countAmmunition;
  }

  get handful(): Handful {
    return { id: this.parent.id ?? this.key, hands: handsFor(this), ...(this.bound && { bound: true }) };
  }

  /** The owner's item that an attack uses up, if any. */
  get supply(): Item.Implementation | undefined {
    if (this.thrown) return this.parent;
    if (!this.countsShots) return undefined;
    const quantityOf = ({ system }: Item.Implementation) => (system as { quantity?: number }).quantity;
    const stocked = this.parent.actor?.items.filter((item) => quantityOf(item) !== undefined) ?? [];
    const named = stocked.filter(({ name }) => this.ammunition && slugOf(name) === this.ammunition);
    const matches = [...named, ...stocked.filter((item) => slugOfItem(item) === this.ammunition)];
    return matches.find(quantityOf) ?? matches[0];
  }

  get weapon(): Weapon {
    return this.whilePrepared(() => this.asWeapon());
  }

  private asWeapon(): Weapon {
    const { category, size, ap, damage, toHit, range, area, finesse, twoHanded, ranged } = this;
    const { id, name } = this.parent;
    const extras = super.heldAbilities({}).filter(joinsRolls);
    const consumes = this.supply?.id ?? undefined;
    return {
      id: id ?? this.key,
      name,
      category,
      size,
      ap,
      damage,
      toHit,
      range,
      area,
      finesse,
      twoHanded,
      ranged,
      hands: this.handful.hands,
      consumes,
      lacks: this.countsShots && !consumes ? this.ammunition.replaceAll("-", " ") : undefined,
      extras,
    };
  }

  /** Its boosts, riders and always-on bonuses to attacks go with the weapon, and not with every attack of its owner. */
  override heldAbilities(points: Record<string, number>): HeldAbility[] {
    const tag = weaponTag(this.parent.id ?? this.key);
    const bound = (one: ModifierData) => (isWeaponsOwn(one) ? { ...one, when: bothTags(one.when, tag) } : one);
    return super
      .heldAbilities(points)
      .filter((ability) => !joinsRolls(ability))
      .map((one) => (one.moment === "passive" ? { ...one, modifiers: one.modifiers?.map(bound) } : one));
  }
}
