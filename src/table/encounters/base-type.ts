// V14 has left `system` empty, and so invalid, in a new Combat or Combatant that names no type (#13626, #13802).
// Foundry's own buttons name none.
import { isFields } from "../engine/input.ts";

/** Gives the type `base` to each of these that lacks one, and to any combatants inside it. */
export function withBaseType<T>(list: readonly T[] = []): T[] {
  return list.map((data) => {
    if (!isFields(data) || data instanceof foundry.abstract.DataModel) return data;
    const inner = Array.isArray(data.combatants) && { combatants: withBaseType(data.combatants) };
    return { ...data, type: data.type ?? "base", ...inner };
  });
}

export class TableCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  static override createDocuments(...[data, operation]: Parameters<typeof Combatant.createDocuments>): never {
    return super.createDocuments(withBaseType(data), operation) as never;
  }
}
