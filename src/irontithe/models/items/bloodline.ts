import { choice, count, integer } from "../../../table/fields.ts";
import { SIZES } from "../../rules/terms.ts";
import { ItemModel, itemSchema, slugOf } from "./base.ts";

const schema = () => ({
  ...itemSchema(),
  wounds: count(20),
  movement: count(30),
  size: choice(SIZES, "IRONTITHE.Size", "medium"),
  /** Added to a new character's XP. */
  xp: integer(),
});

export class BloodlineModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override icon = "family-tree";

  /** A renamed copy in the world is a bloodline of its own. An owned one stays what it was taken as. */
  override get key(): string {
    return !this.parent.actor && this.renamed ? slugOf(this.parent.name) : super.key;
  }
}
