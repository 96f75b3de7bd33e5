import { choice, count, flag, integer, text, texts } from "../../table/fields.ts";
import { poolSchema } from "../../table/rulesets/model.ts";
import { SIZES } from "../rules/terms.ts";
import { type Basis, FighterModel, fighterSchema } from "./fighter-model.ts";
import { BloodlineModel } from "./items/bloodline.ts";

const { ArrayField, SchemaField } = foundry.data.fields;
const DEFAULT_MOVEMENT = 30;

const schema = () => ({
  ...fighterSchema(),
  wounds: new SchemaField(poolSchema()),
  ap: new SchemaField(poolSchema()),
  /** Blank for the bloodline's. */
  size: choice(SIZES, "IRONTITHE.Size", ""),
  /** XP gained and spent since the character was made, oldest first. An award is positive and a purchase negative. */
  ledger: new ArrayField(
    new SchemaField({
      id: text(),
      kind: text(),
      slug: text(),
      label: text(),
      rank: count(),
      choice: text(),
      xp: integer(),
      waived: flag(),
    }),
  ),
  /** The ids of the gear that the builder bought, which building again returns at its price. */
  kit: new SchemaField({ items: texts() }),
});

export class CharacterModel extends FighterModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get statsHidden(): boolean {
    return false;
  }

  get bloodline(): BloodlineModel | undefined {
    return this.owned(BloodlineModel)[0];
  }

  protected basis(): Basis {
    const { bloodline } = this;
    return {
      size: this.size || (bloodline?.size ?? "medium"),
      movement: bloodline?.movement ?? DEFAULT_MOVEMENT,
      bloodline: bloodline && { name: bloodline.parent.name, wounds: bloodline.wounds },
    };
  }

  protected tokenDefaults() {
    return { token: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } };
  }
}
