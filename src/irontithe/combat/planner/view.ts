// A foe's plan in words.
import { listOf, localize, localizeLabel, localizeText } from "../../../table/i18n.ts";
import { chanceText, meanText } from "../../../table/rulesets/odds.ts";
import type { PlannedMove, PlannedTurn, PlannedWalk } from "./preview.ts";

function walkView({ steps, feet, strikers }: PlannedWalk, flees?: boolean) {
  const warning = strikers.length > 0 && localize("IRONTITHE.Plan.Provokes", { names: listOf(strikers) });
  // The path on the map shows no height.
  const rise = (steps.at(-1)?.elevation ?? 0) - (steps[0]?.elevation ?? 0);
  const manner = flees ? "Flees" : rise < 0 ? "Dives" : rise > 0 ? "Climbs" : "Moves";
  return { text: localize(`IRONTITHE.Plan.${manner}`, { feet }), warning };
}

function moveView({ name, times, targets, kind, odds }: PlannedMove) {
  const what = times > 1 ? localize("IRONTITHE.Plan.Times", { what: localizeLabel(name), times }) : localizeLabel(name);
  const names = listOf(targets.map((target) => target.name));
  const figures = odds && [
    chanceText(kind === "attack" ? "attack" : "test", odds),
    ...(odds.mean > 0 ? [meanText("damage", odds)] : []),
  ];
  return {
    text: names ? localize("IRONTITHE.Plan.On", { what, names }) : what,
    odds: figures?.map(localizeText).join(", "),
  };
}

export function actsView({ acts, target, flees }: PlannedTurn, ap: number): object[] {
  if (acts.length === 0)
    return [{ text: localize(`IRONTITHE.Plan.${ap === 0 ? "Spent" : target ? "Holds" : "Unaware"}`) }];
  return acts.map((act) => ("steps" in act ? walkView(act, flees) : moveView(act)));
}
