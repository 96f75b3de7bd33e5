// An action's exact odds, a target at a time, and their rows in its dialog. Nobody reacts.
import { handlerFor } from "../actions/handlers.ts";
import type { Action } from "../actions/action.ts";
import type { ActionPreview, OddsRow } from "../dialog/form.ts";
import { mayKnow } from "../dialog/modifiers.ts";
import { type Computation, type Odds, oddsAgainst, type OddsMeasure, percent } from "../engine/odds.ts";
import type { Run } from "../engine/run.ts";
import { Preview } from "../engine/simulation.ts";
import { fork, type Participant } from "../engine/state.ts";
import type { Text } from "../engine/text.ts";
import { scriptOf } from "./action.ts";

export interface TargetOdds extends Odds {
  /** Absent for an action with no target. */
  target?: Participant;
}

/** The odds against each target whose numbers are `known`, or against nobody if it has none. */
export function* oddsByTarget(
  action: Action,
  how: OddsMeasure,
  known = (uuid: string) => mayKnow(action, uuid),
): Computation<TargetOdds[]> {
  const handler = handlerFor(action.intent);
  const participants = action.participants.map(fork);
  const targets = action.targets.flatMap((uuid) => participants.find((one) => one.uuid === uuid) ?? []);
  const script = { ...scriptOf(action) };
  const rule = (run: Run, copies: Participant[]) => handler.play(run, copies, script);
  const found: TargetOdds[] = [];
  for (const target of targets.length > 0 ? targets : [undefined]) {
    script.targets = target ? [target.uuid] : [];
    if (!target || known(target.uuid))
      found.push({ target, ...(yield* oddsAgainst(rule, participants, target?.uuid, how)) });
    if (!how.nextInput) continue;
    rule(new Preview(), [...participants.slice(0, 1), ...participants.slice(1).map(fork)]);
    script.input = how.nextInput(script.input);
  }
  return found;
}

export interface OddsReading extends OddsMeasure {
  figures(odds: Odds): Text[];
  /** The odds are those of the roll alone, whoever is targeted. */
  aimless?: boolean;
  /** It can fail though its card has no verdict. */
  judged?: boolean;
}

/** A row for each target. With none there is one row, if the action can fail. */
export function* oddsRows({ action, lines }: ActionPreview, reading: OddsReading): Computation<OddsRow[]> {
  const targets = reading.aimless ? [] : action.targets;
  const judged = reading.judged ?? lines.some(({ type }) => type === "verdict");
  if (targets.length === 0 && !(judged && lines.every(({ who }) => mayKnow(action, who)))) return [];
  const found = yield* oddsByTarget({ ...action, targets }, reading);
  return found.map((odds) => ({
    name: odds.target?.name ?? "",
    who: odds.target?.uuid,
    figures: reading.figures(odds),
  }));
}

export const chanceText = (kind: string, { chance }: Odds): Text => ({
  key: `IRONTITHE.Odds.${kind}`,
  slots: { chance: percent(chance) },
});

export const meanText = (amount: "damage" | "healing", { mean }: Odds): Text => ({
  key: `IRONTITHE.Odds.${amount}`,
  slots: { mean: mean.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) },
});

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
