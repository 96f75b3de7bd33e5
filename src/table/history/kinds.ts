import type { OuterGroup } from "../engine/state.ts";
import { EQUIPPED } from "./equipped.ts";
import type { ChangeKind } from "./kind.ts";
import { STOCK } from "./stock.ts";
import { SUPPLIED } from "./supplied.ts";

const KINDS: Record<OuterGroup, ChangeKind> = { equipped: EQUIPPED, stock: STOCK, supplied: SUPPLIED };

export const CHANGE_KINDS: ReadonlyMap<string, ChangeKind> = new Map(Object.entries(KINDS));
