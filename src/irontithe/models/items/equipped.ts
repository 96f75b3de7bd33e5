/** Undefined for what is never equipped. */
export const isEquipped = (item: Item.Implementation | undefined): boolean | undefined =>
  (item?.system as { equipped?: boolean } | undefined)?.equipped;

export const isStowed = (item: Item.Implementation | undefined): boolean => isEquipped(item) === false;
