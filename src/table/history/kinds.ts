import type { OuterGroup } from "../engine/state.ts";
import { ATTITUDE, COIN, EQUIPPED, RUNES, SECRETS } from "./field-kinds.ts";
import type { ChangeKind } from "./kind.ts";
import { PLACES } from "./places.ts";
import { DOORS, TRAPS } from "./scenery.ts";
import { STOCK } from "./stock.ts";
import { SUPPLIED } from "./supplied.ts";

const KINDS: Record<OuterGroup, ChangeKind> = {
  attitude: ATTITUDE,
  coin: COIN,
  doors: DOORS,
  runes: RUNES,
  secrets: SECRETS,
  equipped: EQUIPPED,
  places: PLACES,
  stock: STOCK,
  supplied: SUPPLIED,
  traps: TRAPS,
};

export const CHANGE_KINDS: ReadonlyMap<string, ChangeKind> = new Map(Object.entries(KINDS));
