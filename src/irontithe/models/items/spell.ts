import { recordOf } from "../../../table/engine/lists.ts";
import { choice, count, flag, plainItemSchema } from "../../../table/fields.ts";
import type { Ability } from "../../rules/abilities/ability.ts";
import { withDefaults } from "../../rules/abilities/defaults.ts";
import type { Spell } from "../../rules/magic/spells.ts";
import { DISCIPLINE_NAMES } from "../../rules/terms.ts";
import { compact, workingSchema } from "../ability-schema.ts";
import { ItemModel, slugOf } from "./base.ts";

const schema = () => ({
  ...plainItemSchema(),
  discipline: choice(DISCIPLINE_NAMES, "IRONTITHE.Discipline", "wizardry"),
  tn: count(5),
  ap: count(1),
  tithe: count(),
  sustained: flag(),
  upkeep: count(),
  ...workingSchema("chosen"),
});

let working: string[] | undefined;

export class SpellModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override icon = "magic-swirl";

  /** A renamed copy in the world is a spell of its own. An owned one stays what it was learnt as. */
  override get key(): string {
    return !this.parent.actor && this.renamed ? slugOf(this.parent.name) : super.key;
  }

  override resolve<T extends Partial<Ability>>(ability: T): T {
    return withDefaults({ ...ability, magical: true }, true);
  }

  get spell(): Spell {
    return this.whilePrepared(() => this.asSpell());
  }

  private asSpell(): Spell {
    const { discipline, tn, tithe, sustained, upkeep } = this;
    working ??= Object.keys(workingSchema(""));
    const terms = compact(recordOf(working, (key) => Reflect.get(this, key))) as Partial<Ability>;
    const ability = this.hold({
      ...terms,
      slug: this.handle,
      name: this.parent.name,
      moment: "action",
      ap: String(this.ap),
    });
    return { discipline, tn, tithe, sustained, upkeep, ability };
  }
}
