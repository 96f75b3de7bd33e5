// Which odds an action's dialog shows.
import { attackOdds, oddsRows, type OddsReading, TEST_ODDS } from "../../table/rulesets/odds.ts";
import type { OddsRow, ActionPreview } from "../../table/dialog/form.ts";
import { type Computation, within } from "../../table/engine/odds.ts";
import type { ActionSpec } from "./rules/action.ts";
import type { Fighter } from "./rules/fighter.ts";
import { term } from "./rules/terms.ts";

/** Only a d20 decides anything, so no other roll needs to be followed face by face. */
const ATTACK: OddsReading = {
  ...attackOdds("hp", /^(damage|amount|speed)$/),
  measure: ({ key, delta, derived }) => (key === "hp" && !derived ? -delta : 0),
};

function* rowsFor(name: string, { targeted }: ActionSpec, preview: ActionPreview): Computation<OddsRow[]> {
  const { lines, action } = preview;
  const aimed = action.targets.length;
  if (!lines.some(({ type }) => type === "verdict")) return [];
  // A weapon's second target is not struck as the first is, and a burst with no target has too many outcomes.
  if (lines.some((line) => line.type === "roll" && line.label === term("attack")))
    return aimed === 1 || (aimed > 1 && name === "cast") ? yield* oddsRows(preview, ATTACK) : [];
  return yield* oddsRows(preview, {
    ...ATTACK,
    ...TEST_ODDS,
    measure: undefined,
    aimless: !targeted || name === "cast",
  });
}

/** A second or so, counted in rules read: each play reads every rule of those present, and costs 50 besides. */
const MOST_WORK = 300_000;
const WORK_A_PLAY = 50;

export function* oddsFor(name: string, action: ActionSpec, preview: ActionPreview): Computation<OddsRow[]> {
  const powers = (preview.action.participants as Fighter[]).flatMap((who) => who.powers);
  const work = powers.reduce((sum, { rules }) => sum + rules.length, WORK_A_PLAY);
  return (yield* within(MOST_WORK / work, rowsFor(name, action, preview))) ?? [];
}
