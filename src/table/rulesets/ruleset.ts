// What a companion ruleset tells the table layer at world start. All else is in its Game, which loads on first use.
import type { TableRoll } from "../dice/table-roll.ts";
import { SYSTEM } from "../system.ts";
import type { Status } from "../tokens/statuses.ts";
import type { Game } from "./rules.ts";

type Model = abstract new (...args: never[]) => object;

export interface Companion {
  /** Its actor type. This also names its setting, its procedures and its part of the macro API. */
  type: string;
  /** Its packs are those whose names start with this. */
  packs: string;
  /** Its strings: `name` and `hint` for its setting, and `Pool.<key>` for each pool. */
  labels: string;
  /** A new actor's icon. List it under `tokens` in the ruleset's art.yml. */
  icon: string;
  actor: Model;
  items: Record<string, Model & { icon: string }>;
  /** The Roll class for each name that its rules give their dice. */
  rolls: Record<string, typeof TableRoll>;
  /** Its pools. The first two are a token's bars. */
  pools: string[];
  /** Its conditions, each of which is a field of the actor's `stacks`. */
  statuses: (Status & { stacking?: boolean })[];
  load(): Promise<Game>;
}

export const companions = new Map<string, Companion>();

/** The companion that an actor type or an item type belongs to. */
export const companionOf = (documentName: string, type: string): Companion | undefined =>
  documentName === "Actor"
    ? companions.get(type)
    : [...companions.values()].find(({ items }) => Object.hasOwn(items, type));

/** The pools and conditions that can be changed by hand. */
export const adjustables = ({ pools, statuses }: Companion): string[] => [
  ...pools,
  ...statuses.flatMap(({ id, derived }) => (derived ? [] : id)),
];

export const isInUse = ({ type }: Companion): boolean =>
  (game.settings as unknown as { get(scope: string, key: string): boolean }).get(SYSTEM, type);

/** Leaves out the types of companions that are switched off. */
export const offeredTypes = <T extends string>(documentName: string, types: readonly T[]): T[] =>
  types.filter((type) => {
    const companion = companionOf(documentName, type);
    return type !== "base" && (!companion || isInUse(companion));
  });
