// What a ruleset tells the table at world start. All else is in its Rules, which load on first use.
import type { Lasting } from "../actor-model.ts";
import type { Shortcut } from "../dialog/hotbar.ts";
import type { TableRoll } from "../dice/table-roll.ts";
import type { SideRules } from "../encounters/sides.ts";
import type { SwitchName } from "../settings.ts";
import { SYSTEM } from "../system.ts";
import type { Status } from "../tokens/statuses.ts";
import type { Rules } from "./rules.ts";

type Model = abstract new (...args: never[]) => object;

export interface Ruleset {
  /** It names the ruleset's intents, and an optional ruleset's setting and part of the macro API. */
  id: string;
  /** Makes the ruleset optional. While it is off, the packs whose names start with this are hidden. */
  packs?: string;
  /** Its strings: `name` and `hint` for its setting, and `Pool.<key>` for each pool. */
  labels: string;
  /** Where its pools' names are, if not under `Pool`. */
  poolLabels?: string;
  /** A new actor's icon. List it under `tokens` in the ruleset's art.yml. */
  icon: string;
  /** Data models by type. */
  actors: Record<string, Model>;
  items: Record<string, Model & { icon: string }>;
  /** The Roll class for each name that its rules give their dice, up to any colon. */
  rolls: Partial<Record<string, typeof TableRoll>>;
  /** The first two are a token's bars. */
  pools: readonly string[];
  /** Its conditions, each of which is a field of the actor's `stacks`. */
  statuses: (Status & { stacking?: boolean; /** Why a derived one cannot be set by hand. */ refusal?: string })[];
  /** An actor's timed effects, where `lastingIn` does not say all. */
  lasting?(actor: Actor.Implementation): Lasting[];
  /** The calls that stand directly on `game.system.api`. Without it, all are under `api.<id>`. */
  rootCalls?: readonly string[];
  /** It registers sheets of its own, in place of those that are drawn from `Rules.sheet`. */
  ownSheets?: boolean;
  /** The string that refuses another ruleset's actor. */
  foreign?: string;
  /** What one of its actors' items does when it is dropped on the hotbar. */
  shortcutTo?(item: Item.Implementation): Shortcut | undefined;
  /** For fights between two sides. They load apart from the Rules, as the tracker is drawn at world start. */
  sides?: { sideOf: (combatant: Combatant.Implementation) => string; load(): Promise<SideRules> };
  load(): Promise<Rules>;
}

export const rulesets = new Map<string, Ruleset>();

/** The ruleset that an actor type or an item type belongs to. */
export function rulesetOf(documentName: string, type: string): Ruleset | undefined {
  for (const ruleset of rulesets.values())
    if (Object.hasOwn(documentName === "Actor" ? ruleset.actors : ruleset.items, type)) return ruleset;
  return undefined;
}

/** The pools and conditions that can be changed by hand. */
export const adjustables = ({ pools, statuses }: Ruleset): string[] => [
  ...pools,
  ...statuses.flatMap(({ id, derived }) => (derived ? [] : id)),
];

export const isInUse = ({ id, packs }: Ruleset): boolean =>
  packs === undefined || game.settings.get(SYSTEM, id as SwitchName);

/** Leaves out the types of rulesets that are switched off. */
export const offeredTypes = <T extends string>(documentName: string, types: readonly T[]): T[] =>
  types.filter((type) => {
    const ruleset = rulesetOf(documentName, type);
    return type !== "base" && (!ruleset || isInUse(ruleset));
  });
