// Names what a cost is paid from, for a card and for a refusal.
import type { Change } from "./engine/state.ts";

/** By actor type, the prefix of its pools' language keys, where its ruleset names its own. */
export const poolLabels = new Map<string, string>();

/** A use is counted under `<period>:<what>`. */
export const usedIn = (key: string): string => key.slice(key.indexOf(":") + 1);

/** The label of a pool, or of a use that the ruleset names among its stats. */
export function costLabel(actorType: string, { group, key }: Pick<Change, "group" | "key">): string | undefined {
  const pools = group === "pools" && poolLabels.get(actorType);
  if (pools) return `${pools}.${key}`;
  const label = `IRONTITHE.Stat.${usedIn(key)}`;
  return (group === "pools" || group === "counters") && game.i18n.has(label) ? label : undefined;
}
