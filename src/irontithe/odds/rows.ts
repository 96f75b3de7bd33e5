// The odds that the roll dialog shows. A player gets none that would give away a guarded creature's numbers.
import type { Previewed } from "../../table/actions/requests.ts";
import type { OddsRow } from "../../table/dialog/form.ts";
import { mayKnow } from "../../table/dialog/modifiers.ts";
import { chanceText, meanText } from "../../table/dialog/odds-text.ts";
import type { Computation } from "../../table/engine/odds.ts";
import { scriptOf } from "../../table/rulesets/action.ts";
import type { RollOptions } from "../rules/character/stats.ts";
import { prospectsOf } from "./action.ts";

type Amount = "damage" | "healing";

/** The chance against one target or none, as it would be without the modifiers that this user may not know of. */
function* openChance(kind: string, { action, lines }: Previewed, targets: string[]): Computation<OddsRow[]> {
  const parts = lines.flatMap((line) => (line.type === "roll" ? line.parts : []));
  const secrets = parts.flatMap(({ id, secret }) => (id && secret && !mayKnow(action, secret) ? id : []));
  const { input: own, ...scene } = scriptOf<RollOptions>(action);
  const input = { ...scene, input: { ...own, off: [...(own.off ?? []), ...secrets] } };
  const prospects = yield* prospectsOf({ action: { ...action, input, targets }, lines: [], changes: [] });
  return prospects.map((prospect) => ({ name: "", figures: [chanceText(kind, prospect)] }));
}

/** `fixed` is true where the number to beat is no target's: a DV, or a spell's TN. */
export function* fighterOddsRows(
  kind: string,
  previewed: Previewed,
  fixed: boolean,
  amount: Amount = "damage",
): Computation<OddsRow[]> {
  const { action, lines } = previewed;
  if (!lines.some(({ type }) => type === "verdict")) return [];
  const known = (uuid: string) => mayKnow(action, uuid);
  const shared = fixed ? yield* openChance(kind, previewed, action.targets.slice(0, 1)) : [];
  const lands = lines.some((line) => line.type === "amount" && line.harmful === (amount === "damage"));
  if (fixed && !lands) return shared;
  const rows = (yield* prospectsOf(previewed, amount, known)).map((prospect) => ({
    name: prospect.target?.name ?? action.people[0]?.name ?? "",
    figures: [...(fixed ? [] : [chanceText(kind, prospect)]), ...(lands ? [meanText(amount, prospect)] : [])],
  }));
  return [...shared, ...rows];
}
