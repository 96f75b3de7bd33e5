export class TableEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An item's effect works only while the item does, as its own modifiers do. */
  override get isSuppressed(): boolean {
    const system: unknown = this.parent instanceof Item ? this.parent.system : undefined;
    const { inUse, equipped, worn } = (system ?? {}) as Partial<Record<string, boolean>>;
    return (inUse ?? equipped ?? worn) === false || super.isSuppressed;
  }
}
