import { plainItem } from "../../table/rulesets/plain-item.ts";
import { pool, PooledModel, pooledSchema } from "../../table/rulesets/pooled-model.ts";
import { recordOf } from "../../table/engine/lists.ts";
import { choice, count, flag, type PreUpdate, text } from "../../table/fields.ts";
import { followRename } from "./renaming.ts";
import { pipsOf } from "./rules/codes.ts";
import { ATTRIBUTES, CONDITIONS, DEFENCES, LABELS } from "./rules/terms.ts";

const { SchemaField, StringField } = foundry.data.fields;

/** Kept as it was typed. */
function code(initial = "") {
  const validate = (typed: unknown) => pipsOf(String(typed)) !== undefined;
  return new StringField({
    required: true,
    nullable: false,
    blank: true,
    initial,
    validate,
    validationError: `${LABELS}.notCode`,
  });
}

const actorSchema = () => ({
  ...pooledSchema(CONDITIONS),
  attributes: new SchemaField(recordOf(ATTRIBUTES, () => code("2D"))),
  health: pool(),
  maxHealth: count(20),
  armour: count(),
  monster: flag(),
  discipline: text(),
  points: count(),
  attributeCost: count(),
});

export class SixActorModel extends PooledModel<ReturnType<typeof actorSchema>> {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, `${LABELS}.Actor`];
  static override defineSchema = actorSchema;

  maxima(): Record<string, number> {
    return { health: this.maxHealth };
  }

  override get conditions(): Record<string, number> {
    return { ...super.conditions, dead: Number(this.health.value === 0) };
  }
}

const ITEM = `${LABELS}.Item`;

const learntSchema = (attribute: (typeof ATTRIBUTES)[number]) => ({
  attribute: choice(ATTRIBUTES, `${LABELS}.Attribute`, attribute),
  increase: code(),
  cost: count(),
});

const abilitySchema = () => ({ ...learntSchema("knowledge"), under: text() });
const weaponSchema = () => ({
  ability: text("Slash Blade"),
  damage: code("3D"),
  defence: choice(DEFENCES, `${LABELS}.Ability`, "agility"),
});

export class SixAbilityModel extends plainItem(ITEM, "skills", abilitySchema) {
  protected override async _preUpdate(...args: PreUpdate): Promise<boolean | void> {
    const name = foundry.utils.getProperty(args[0], "name");
    if (typeof name === "string") await followRename(this.parent, name);
    return super._preUpdate(...args);
  }
}

export class SixFeatModel extends plainItem(ITEM, "third-eye", () => learntSchema("mysticism")) {}
export class SixWeaponModel extends plainItem(ITEM, "crossed-swords", weaponSchema) {}
