import { plainItemSchema } from "../../table/rulesets/pooled-model.ts";
import { recordOf } from "../../table/engine/lists.ts";
import { count, flag, formula, integer, text, texts } from "../../table/fields.ts";
import { notify } from "../../table/i18n.ts";
import { group, oneOf } from "./fields.ts";
import { DAMAGE_TYPES, DEFENCES, ELEMENTS, FORMS, GRIPS, HANDS, RANKS, SPEEDS, SUBJECTS } from "./rules/terms.ts";

export class ItemModel<S extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  S,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["IRONTITHE.Enhancements.Item"];

  declare description: string;
}

const dice = (initial?: string) =>
  Object.assign(
    formula(() => false, initial),
    { validationError: "IRONTITHE.Enhancements.notDice" },
  );

const entrySchema = () => ({
  ...plainItemSchema(),
  rank: count(),
  repeat: oneOf(SUBJECTS, ""),
  subject: text(),
  tags: texts(),
  ...recordOf(RANKS, () =>
    group({
      cost: count(),
      narrative: flag(),
      needs: texts(),
      rules: texts(),
      text: Object.assign(text(), { wide: true }),
    }),
  ),
});

const weaponSchema = () => ({
  ...plainItemSchema(),
  kind: text(),
  hand: oneOf(HANDS, "main"),
  grip: oneOf(GRIPS, "oneHanded"),
  bonus: integer(),
  damage: dice("1d6"),
  damageType: oneOf(DAMAGE_TYPES, "slashing"),
  speed: oneOf(SPEEDS, "standard"),
  range: count(5),
  oversize: count(),
  loading: oneOf(SPEEDS, ""),
  critDice: dice(),
  ...recordOf(["ranged", "bow", "huge", "close", "defensive", "lance", "highCrit", "bloodyCrit"], () => flag()),
});

const armourSchema = () => ({
  ...plainItemSchema(),
  kind: text(),
  bonus: integer(1),
  penalty: count(),
  shield: flag(),
  worn: flag(true),
});

const spellSchema = () => ({
  ...plainItemSchema(),
  level: count(1),
  fatigue: count(2),
  dc: count(10),
  element: oneOf(ELEMENTS, ""),
  speed: oneOf(SPEEDS, "standard"),
  ticks: count(),
  defence: oneOf(DEFENCES, ""),
  damage: dice(),
  damageType: oneOf(DAMAGE_TYPES, "magical"),
  counters: text(),
  form: oneOf(FORMS, ""),
  quantity: count(1),
  charges: count(),
  ...recordOf(["area", "ray", "touch", "material"], () => flag()),
  ...recordOf(["verbal", "somatic"], () => flag(true)),
});

export class EntryModel extends ItemModel<ReturnType<typeof entrySchema>> {
  static icon = "upgrade";
  static override defineSchema = entrySchema;

  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel.Any["_preUpdate"]>
  ): Promise<boolean | void> {
    const most = RANKS.filter((key) => this[key].cost || this[key].text).length;
    if (!(Number(foundry.utils.getProperty(args[0], "system.rank")) > Math.max(most, this.rank)))
      return super._preUpdate(...args);
    notify("warn", { key: "IRONTITHE.Enhancements.Refusal.noSuchRank", slots: { what: this.parent.name, most } });
    return false;
  }
}

export class WeaponModel extends ItemModel<ReturnType<typeof weaponSchema>> {
  static icon = "broadsword";
  static override defineSchema = weaponSchema;
}

export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static icon = "breastplate";
  static override defineSchema = armourSchema;
}

export class SpellModel extends ItemModel<ReturnType<typeof spellSchema>> {
  static icon = "magic-swirl";
  static override defineSchema = spellSchema;
}
