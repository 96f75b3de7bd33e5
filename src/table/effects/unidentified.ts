// An effect on an unidentified item works under the item's plain name, and only the GM's sheet lists it.

export const isOnUnidentified = ({ parent }: ActiveEffect.Implementation): boolean =>
  foundry.utils.getProperty(parent ?? {}, "system.secret.unidentified") === true;

export const effectLabel = (effect: ActiveEffect.Implementation): string =>
  isOnUnidentified(effect) ? (effect.parent?.name ?? "") : effect.name;
