import { offeredTypes } from "../rulesets/ruleset.ts";

export class TableItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(...args: Parameters<typeof Item.createDialog>): ReturnType<typeof Item.createDialog> {
    const { types = this.TYPES, ...options } = (args[2] ?? {}) as { types?: string[] };
    args[2] = { ...options, types: offeredTypes("Item", types) } as never;
    return super.createDialog(...args);
  }
}
