// Tries out what a card offers before anyone takes it, to learn what it would cost and whom it would bring in.
import { type Offer, type PricedOption, ROLL } from "../cards/records.ts";
import { peopleIn } from "../cards/settled.ts";
import type { Line, Price } from "../engine/lines.ts";
import type { LogEntry, Need } from "../engine/replay.ts";
import type { Change } from "../engine/state.ts";
import { unlessRefused } from "../engine/text.ts";
import { type Action, play, type Played } from "./action.ts";

/** The action played to its end with guesses for what is missing. Undefined if its rule would refuse. */
const tryOut = (action: Action, ...entries: LogEntry[]): Played | undefined =>
  unlessRefused(() => play({ ...action, log: [...action.log, ...entries] }, true));

function totalCosts(changes: readonly Change[]): Map<string, Price> {
  const totals = new Map<string, Price>();
  for (const { who, group, key, delta, kind, limit, period } of changes) {
    const name = `${who} ${group} ${key}`;
    if (kind === "cost" && (group === "pools" || group === "stacks" || group === "counters"))
      totals.set(name, { who, group, key, delta: delta + (totals.get(name)?.delta ?? 0), limit, period });
  }
  return totals;
}

/** Returns what an entry would add to the action's costs, or undefined if it would be refused. */
function pricer(action: Action): (entry: LogEntry) => Price[] | undefined {
  let paid: Map<string, Price> | undefined;
  return (entry) => {
    const trial = tryOut(action, entry);
    paid ??= totalCosts(tryOut(action)?.changes ?? []);
    return (
      trial &&
      [...totalCosts(trial.changes)].flatMap(([name, cost]) => {
        const delta = cost.delta - (paid?.get(name)?.delta ?? 0);
        return delta * cost.delta > 0 ? { ...cost, delta } : [];
      })
    );
  };
}

const withCosts = <T extends { costs?: Price[] }>(offered: T, costs: Price[] | undefined): T[] =>
  !costs ? [] : costs.length === 0 ? [offered] : [{ ...offered, costs: [...(offered.costs ?? []), ...costs] }];

/** The questions of a card that waits, with each option's price. */
export function offersOf(action: Action, needs: readonly Need[]): Offer[] {
  const price = pricer(action);
  return needs.map((need) => {
    const { key, who } = need;
    if ("dice" in need) {
      const text = { key: "IRONTITHE.Offer.roll", slots: { what: need.dice.prompt ?? "" } };
      return { key, who, text, options: [{ id: ROLL, label: "IRONTITHE.Card.Roll" }] };
    }
    const options = need.options.flatMap<PricedOption>((option, place, all) =>
      place === all.length - 1 ? option : withCosts<PricedOption>(option, price({ key, answer: option.id })),
    );
    return { key, who, text: need.text, options, gm: need.gm };
  });
}

/** The lines with each player's amendment priced, and without those that the rule would refuse. */
export function pricedLines(action: Action, lines: readonly Line[]): Line[] {
  const price = pricer(action);
  return lines.map(({ amendments = [], ...line }) => {
    const open = amendments.flatMap((one) =>
      one.who === undefined ? one : withCosts(one, price({ key: line.slot ?? "", answer: one.value })),
    );
    return open.length > 0 ? { ...line, amendments: open } : line;
  });
}

/** A card with more to choose from than this is about a crowd anyway. */
const MOST_TRIALS = 24;
/** Enough to find two among forty. */
const MOST_GROUPS = 21;

/**
 * Leaves out the bystanders who take no part, and would take none after any one answer or amendment. Their upkeep is
 * kept as it was worked out.
 */
export function withoutBystanders(action: Action, { lines, needs, changes }: Played): Action {
  const involved = new Set([...action.actors, ...action.targets]);
  const whole = { ...action, upkeep: [] };
  if (action.participants.every(({ uuid }) => involved.has(uuid))) return whole;
  const entries = [
    ...lines.flatMap(({ slot: key = "", amendments = [] }) => amendments.map(({ value }) => ({ key, answer: value }))),
    ...needs.flatMap((need) => ("dice" in need ? [] : need.options.map(({ id }) => ({ key: need.key, answer: id })))),
  ];
  if (entries.length > MOST_TRIALS) return whole;
  const trialsOf = (tried: Action) => [tryOut(tried), ...entries.map((entry) => tryOut(tried, entry))];
  const trials = trialsOf(action);
  const isResult = ({ kind, group }: Change) => kind !== "upkeep" && group !== "events";
  for (const trial of trials.flatMap((one) => one ?? [])) {
    const amenders = trial.lines.flatMap(({ amendments = [] }) => amendments);
    for (const { who = "" } of [...trial.lines, ...amenders, ...trial.needs, ...trial.changes.filter(isResult)])
      involved.add(who);
  }
  const told = trials.map((one) => one?.lines);
  /** The action without these, if it then takes the same course in every trial. */
  const without = (left: readonly string[]): Action | undefined => {
    const isLeft = ({ who }: Change) => left.includes(who);
    const participants = action.participants.filter(({ uuid }) => !left.includes(uuid));
    const upkeep = changes.filter(isLeft);
    const people = peopleIn(action.people, [participants.map(({ uuid }) => uuid), upkeep, told]);
    const trimmed = { ...action, participants, people, upkeep };
    const course = (all: (Played | undefined)[]) =>
      JSON.stringify(
        all.map(
          (one) =>
            one && [one.lines, one.needs, one.changes.filter((each) => !isLeft(each)), one.changes.filter(isLeft)],
        ),
      );
    return participants.length > 0 && course(trialsOf(trimmed)) === course(trials) ? trimmed : undefined;
  };
  // A rule may read one whom it never names, such as a flanker. Halving the groups finds them.
  const groups = [action.participants.flatMap(({ uuid }) => (involved.has(uuid) ? [] : uuid))];
  const left: string[] = [];
  let smallest: Action = whole;
  for (const [tried, group] of groups.entries()) {
    if (tried === MOST_GROUPS || group.length === 0) break;
    const trimmed = without([...left, ...group]);
    const half = Math.ceil(group.length / 2);
    if (trimmed) left.push(...group);
    else if (group.length > 1) groups.push(group.slice(0, half), group.slice(half));
    smallest = trimmed ?? smallest;
  }
  return smallest;
}
