import { choice, count, flag, integer, optionalInteger, texts } from "../../table/fields.ts";
import { poolSchema } from "../../table/rulesets/model.ts";
import { fearAura } from "../rules/abilities/basic-actions.ts";
import { conditionNamed } from "../rules/conditions/conditions.ts";
import { ATTITUDES, CONTESTS, SIZES, TEMPERS, TIERS, tokenSize } from "../rules/terms.ts";
import { type Basis, FighterModel, fighterSchema } from "./fighter-model.ts";
import { slugOf } from "./items/base.ts";
import { SpellModel } from "./items/spell.ts";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...fighterSchema(),
  tier: choice(TIERS, "IRONTITHE.Tier", "standard"),
  /** The earned XP of the party that it is made for. */
  strength: count(),
  temper: choice(TEMPERS, "IRONTITHE.Temper", "nearest"),
  size: choice(SIZES, "IRONTITHE.Size", "medium"),
  wounds: new SchemaField({ ...poolSchema(), max: integer(20, 1) }),
  ap: new SchemaField({ ...poolSchema(), max: count(3) }),
  defense: count(7),
  mitigation: count(),
  /** Null when the one figure counts against both kinds of damage. */
  magicalMitigation: optionalInteger(),
  /** Null for its tier's. */
  resist: optionalInteger(),
  initiative: integer(),
  movement: count(30),
  /** Its Fear rating; 0 for none. */
  fear: count(),
  /** The conditions, and tags such as `poison`, that the creature is immune to. */
  immunities: texts(),
  attitude: choice(ATTITUDES, "IRONTITHE.Attitude", "indifferent"),
  contests: choice(CONTESTS, "IRONTITHE.Contests", "bar"),
  /** The players may see its numbers. */
  revealed: flag(),
});

/** The rules know a condition by its key and a tag by its slug, however either is typed. */
export const conditionOrTag = (word: string): string => conditionNamed(word) ?? slugOf(word);

export class CreatureModel extends FighterModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get statsHidden(): boolean {
    return !this.revealed;
  }

  protected basis(): Basis {
    const { tier, size, defense, mitigation, magicalMitigation, resist, initiative, movement, fear } = this;
    const immunities = this.immunities.map(conditionOrTag).filter(Boolean);
    // The prepared maxima include conditions and modifiers.
    const { wounds, ap } = this._source;
    const statBlock = {
      tier,
      defense,
      mitigation,
      magicalMitigation,
      resist,
      initiative,
      wounds: wounds.max,
      ap: ap.max,
    };
    return { size, movement, immunities, statBlock, abilities: fear > 0 ? [fearAura(fear)] : [] };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.fighter.attitude = this.attitude;
    if (this.contests === "roll") this.fighter.traits.push("rolls-contests");
    for (const { discipline } of this.owned(SpellModel)) this.fighter.skills[discipline] ??= 0;
  }

  protected tokenDefaults() {
    return { icon: "horned-skull", token: tokenSize(this.size) };
  }
}
