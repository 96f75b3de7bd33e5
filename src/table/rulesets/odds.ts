// The exact odds in a companion's dialog, where the user may know the numbers behind them. Nobody reacts.
import { procedureFor } from "../actions/procedure.ts";
import type { OddsRow, ActionPreview } from "../dialog/form.ts";
import { mayKnow } from "../dialog/modifiers.ts";
import { chanceText, meanText } from "../dialog/odds-text.ts";
import { type Odds, computeOdds, type Computation, type OddsQuery } from "../engine/odds.ts";
import { type Change, fork } from "../engine/state.ts";
import type { Text } from "../engine/text.ts";

export interface OddsReading extends Pick<OddsQuery, "isSummed"> {
  /** What a change to the target, or with none to anyone, adds to the mean. */
  measure?(change: Change): number;
  figures(odds: Odds): Text[];
  /** The odds are those of the roll alone, whoever is targeted. */
  aimless?: boolean;
  /** It can fail though its card has no verdict. */
  judged?: boolean;
}

/** A row for each target, as if it were the only one. With none there is one row, if the action can fail. */
export function* oddsRows({ action, lines }: ActionPreview, reading: OddsReading): Computation<OddsRow[]> {
  const isOpen = (uuid: string) => mayKnow(action, uuid);
  function* against(name: string, target?: string): Computation<OddsRow> {
    const input = { ...(action.input as object), targets: target ? [target] : [], forced: true };
    const odds = yield* computeOdds({
      play: (run) => procedureFor(action.intent).play(run, action.participants.map(fork), input),
      measure: (change) => (change.who === (target ?? change.who) ? (reading.measure?.(change) ?? 0) : 0),
      isSummed: reading.isSummed,
    });
    return { name, figures: reading.figures(odds) };
  }
  if (reading.aimless === true || action.targets.length === 0) {
    const judged = reading.judged ?? lines.some(({ type }) => type === "verdict");
    return judged && lines.every(({ who }) => isOpen(who)) ? [yield* against("")] : [];
  }
  const rows: OddsRow[] = [];
  for (const { uuid, name } of action.people)
    if (action.targets.includes(uuid) && isOpen(uuid)) rows.push(yield* against(name, uuid));
  return rows;
}

export const TEST_ODDS: OddsReading = {
  aimless: true,
  figures: (odds) => [chanceText("test", odds)],
};

/** The chance to hit, and the mean loss from `pool`. `damage` matches the names of the damage dice. */
export const attackOdds = (pool: string, damage: RegExp): OddsReading => ({
  measure: ({ group, key, delta }) => (group === "pools" && key === pool ? -delta : 0),
  isSummed: ({ name }) => damage.test(name),
  figures: (odds) => [chanceText("attack", odds), ...(odds.mean > 0 ? [meanText("damage", odds)] : [])],
});
