import { count, flag } from "../../../table/fields.ts";
import type { Protection } from "../../rules/character/derive.ts";
import type { Handful } from "../../rules/combat/hands.ts";
import { ItemModel, wornSchema } from "./base.ts";

const shieldSchema = () => ({ ...wornSchema(), mitigation: count(1), enchanted: flag() });

export class ShieldModel extends ItemModel<ReturnType<typeof shieldSchema>> {
  static override defineSchema = shieldSchema;
  static override icon = "round-shield";

  get handful(): Handful {
    return { id: this.parent.id ?? this.key, hands: 1, shield: true, ...(this.bound && { bound: true }) };
  }

  get protection(): Protection {
    return { name: this.parent.name, shield: true, mitigation: this.mitigation, enchanted: this.enchanted };
  }
}

const armourSchema = () => ({
  ...shieldSchema(),
  agilityPenalty: count(),
  /** Lighter than leather. */
  soft: flag(),
  /** Its To-Cast penalty: for Wizardry, Druidism and Shamanism; for Devotion; and for Ki and Vibhuti. */
  casting: new foundry.data.fields.SchemaField({ arcane: count(), devotion: count(), breath: count() }),
});

export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static override defineSchema = armourSchema;
  static override icon = "breastplate";

  get protection(): Protection {
    const { mitigation, enchanted, agilityPenalty, soft } = this;
    const { arcane, devotion, breath } = this.casting;
    const casting = { wizardry: arcane, druidism: arcane, shamanism: arcane, devotion, ki: breath, vibhuti: breath };
    return { name: this.parent.name, mitigation, enchanted, agilityPenalty, soft, casting };
  }
}
