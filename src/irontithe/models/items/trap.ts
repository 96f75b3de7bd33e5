import { count, flag } from "../../../table/fields.ts";
import { ItemModel, itemSchema } from "./base.ts";

/** `notice` and `disarm` are DVs. A `notice` of 0 allows no test. One that `resets` stays set after it has sprung. */
const trapSchema = () => ({ ...itemSchema(), notice: count(8), disarm: count(8), resets: flag() });

/** What a trap on a region does. It gives nothing to an actor who holds it. */
export class TrapModel extends ItemModel<ReturnType<typeof trapSchema>> {
  static override defineSchema = trapSchema;
  static override icon = "wolf-trap";

  override get inUse(): boolean {
    return false;
  }
}
