import { recordOf } from "../../table/engine/lists.ts";
import { count, flag, formula, integer, type PreUpdate, text, texts } from "../../table/fields.ts";
import { notify } from "../../table/i18n.ts";
import { plainItem } from "../../table/rulesets/plain-item.ts";
import { group, oneOf } from "./fields.ts";
import { DAMAGE_TYPES, DEFENCES, ELEMENTS, FORMS, GRIPS, HANDS, RANKS, SPEEDS, SUBJECTS } from "./rules/terms.ts";

const LABELS = "IRONTITHE.Enhancements.Item";

const dice = (initial?: string) =>
  Object.assign(
    formula(() => false, initial),
    { validationError: "IRONTITHE.Enhancements.notDice" },
  );

const entrySchema = () => ({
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
  kind: text(),
  bonus: integer(1),
  penalty: count(),
  shield: flag(),
  worn: flag(true),
});

const spellSchema = () => ({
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

export class EntryModel extends plainItem(LABELS, "upgrade", entrySchema) {
  protected override async _preUpdate(...args: PreUpdate): Promise<boolean | void> {
    const most = RANKS.filter((key) => this[key].cost || this[key].text).length;
    if (!(Number(foundry.utils.getProperty(args[0], "system.rank")) > Math.max(most, this.rank)))
      return super._preUpdate(...args);
    notify("warn", { key: "IRONTITHE.Enhancements.Refusal.noSuchRank", slots: { what: this.parent.name, most } });
    return false;
  }
}

export class WeaponModel extends plainItem(LABELS, "broadsword", weaponSchema) {}
export class ArmourModel extends plainItem(LABELS, "breastplate", armourSchema) {}
export class SpellModel extends plainItem(LABELS, "magic-swirl", spellSchema) {}
