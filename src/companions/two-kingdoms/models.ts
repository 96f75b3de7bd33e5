import type { DataOf } from "../../table/narrow.ts";
import { plainItem } from "../../table/rulesets/plain-item.ts";
import { pool, PooledModel, pooledSchema } from "../../table/rulesets/pooled-model.ts";
import { recordOf, keysOf } from "../../table/engine/lists.ts";
import { choice, count, flag, integer, type Schema, text, texts } from "../../table/fields.ts";
import {
  ATTACK_SKILLS,
  type Attribute,
  ATTRIBUTES,
  CLASSES,
  ELEMENTS,
  isOut,
  penaltyOf,
  pairOf,
  PIN,
  SKILLS,
  totalOf,
  WOUNDS,
} from "./rules/table.ts";

const { NumberField, SchemaField } = foundry.data.fields;

const rank = (min: number, max: number, initial = min) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min, max });

const skill = <const I extends (typeof SKILLS)[number] | "">(initial: I) =>
  choice(SKILLS, "IRONTITHE.TwoKingdoms.Skill", initial);
const attribute = (initial: Attribute) => choice(ATTRIBUTES, "IRONTITHE.TwoKingdoms.Attribute", initial);
const element = () => choice(ELEMENTS, "IRONTITHE.TwoKingdoms.Element", "");

const heroSchema = () => ({
  ...pooledSchema([...WOUNDS, "stunned", "disabled", "poisoned", "prone"]),
  breath: pool(),
  fortune: pool(),
  attributes: new SchemaField(recordOf(ATTRIBUTES, () => rank(1, 3, 2))),
  classes: new SchemaField(recordOf(CLASSES, () => rank(0, 2))),
  skills: new SchemaField(
    recordOf(SKILLS, (key) => {
      const [first, second] = pairOf(key);
      return new SchemaField({
        rank: rank(0, 4),
        first: attribute(first),
        second: attribute(second),
        hexagram: text(),
      });
    }),
  ),
  load: count(),
  languages: texts(),
  scripts: texts(),
});

export class HeroModel extends PooledModel<ReturnType<typeof heroSchema>> {
  static override LOCALIZATION_PREFIXES = ["IRONTITHE.Actor", "IRONTITHE.TwoKingdoms.Actor"];
  static override defineSchema = heroSchema;

  maxima(): Record<string, number> {
    return { breath: totalOf(this, "breath"), fortune: totalOf(this, "fortune") };
  }

  /** Harm brings wounds, and one point of penalty past Fortitude ends the fight. */
  override get vitality() {
    const max = totalOf(this, "fortitude") + 1;
    return { max, value: this.stacks.disabled ? 0 : Math.max(0, max - penaltyOf(this)) };
  }

  override get conditions(): Record<string, number> {
    return { ...this.stacks, pinned: Number(this.effects.some(({ id }) => id === PIN)), dead: Number(isOut(this)) };
  }
}

const SCHEMAS = {
  twoKingdomsWeapon: () => ({
    skill: choice(ATTACK_SKILLS, "IRONTITHE.TwoKingdoms.Skill", "melee"),
    finesse: integer(),
    damage: integer(),
    element: element(),
    range: count(),
    area: flag(),
    equipped: flag(true),
  }),
  twoKingdomsArmour: () => ({
    fortitude: count(),
    penalty: count(),
    equipped: flag(true),
    negates: new SchemaField({ fire: flag(), lightning: flag(), cold: flag() }),
  }),
  twoKingdomsStyle: () => ({ damage: integer(), equipped: flag(true) }),
  twoKingdomsTalent: () => ({
    skill: skill("internalAlchemy"),
    cost: count(1),
    toss: choice(["none", "check", "attack"], "IRONTITHE.TwoKingdoms.Toss", "check"),
    against: skill(""),
    damage: integer(),
    element: element(),
    upkeep: flag(),
    boosts: skill(""),
    bonus: integer(),
  }),
  twoKingdomsGear: () => ({ quantity: count(1), boosts: skill(""), bonus: integer(), sample: flag() }),
  twoKingdomsContact: () => ({}),
};

export type ItemType = keyof typeof SCHEMAS;
export type ItemData<T extends ItemType> = DataOf<(typeof SCHEMAS)[T]>;

const ICONS: Record<ItemType, string> = {
  twoKingdomsWeapon: "katana",
  twoKingdomsArmour: "lamellar",
  twoKingdomsStyle: "high-kick",
  twoKingdomsTalent: "meditation",
  twoKingdomsGear: "swap-bag",
  twoKingdomsContact: "conversation",
};

export const ITEMS = recordOf(keysOf(SCHEMAS), (type) =>
  plainItem<Schema>("IRONTITHE.TwoKingdoms.Item", ICONS[type], SCHEMAS[type]),
);
