// The odds that the roll dialog shows. A player gets none that would give away a creature's hidden numbers.
import type { Previewed } from "../../table/actions/requests.ts";
import type { OddsRow } from "../../table/dialog/form.ts";
import { mayKnow } from "../../table/dialog/modifiers.ts";
import type { Computation } from "../../table/engine/odds.ts";
import { scriptOf } from "../../table/rulesets/action.ts";
import { chanceText, meanText, oddsByTarget } from "../../table/rulesets/odds.ts";
import type { RollOptions } from "../rules/character/stats.ts";
import { fighterMeasure } from "./measure.ts";

type Amount = "damage" | "healing";

/** The chance against one target or none, as it would be without the modifiers that this user may not know of. */
function* openChance(kind: string, { action, lines }: Previewed, targets: string[]): Computation<OddsRow[]> {
  const parts = lines.flatMap((line) => (line.type === "roll" ? line.parts : []));
  const secrets = parts.flatMap(({ id, secret }) => (id && secret && !mayKnow(action, secret) ? id : []));
  const { input: own, ...scene } = scriptOf<RollOptions>(action);
  const input = { ...scene, input: { ...own, off: [...(own.off ?? []), ...secrets] } };
  const found = yield* oddsByTarget({ ...action, input, targets }, fighterMeasure(), () => true);
  return found.map((odds) => ({ name: "", figures: [chanceText(kind, odds)] }));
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
  const shared = fixed ? yield* openChance(kind, previewed, action.targets.slice(0, 1)) : [];
  const lands = lines.some((line) => line.type === "amount" && line.harmful === (amount === "damage"));
  if (fixed && !lands) return shared;
  const rows = (yield* oddsByTarget(action, fighterMeasure(lines, amount))).map((odds) => ({
    name: odds.target?.name ?? action.people[0]?.name ?? "",
    who: odds.target?.uuid,
    figures: [...(fixed ? [] : [chanceText(kind, odds)]), ...(lands ? [meanText(amount, odds)] : [])],
  }));
  return [...shared, ...rows];
}
