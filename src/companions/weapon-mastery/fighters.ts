// Reads actors and their styles for the rules.
import { encounterOf } from "../../table/encounters/model.ts";
import { fieldsOf } from "../../table/engine/lists.ts";
import { feetMoved } from "../../table/map/units.ts";
import { requireSystem } from "../../table/narrow.ts";
import { participantOf } from "../../table/rulesets/pooled-participant.ts";
import { FighterModel, StyleModel } from "./models.ts";
import type { Fighter, Style, Traits } from "./rules/fighter.ts";
import { isOutsider } from "./rules/hybrids.ts";
import { isQualified, topRank } from "./rules/maximum.ts";

export const STYLE = "masteryStyle";

export function modelOf(actor: Actor.Implementation): FighterModel {
  return requireSystem(actor, FighterModel);
}

export const styleOf = (item: Item.Implementation): Style => requireSystem(item, StyleModel).style;

export const stylesOf = (actor: Actor.Implementation): Style[] =>
  modelOf(actor)
    .owned(StyleModel)
    .map(({ style }) => style);

function strideOf(actor: Actor.Implementation): number | undefined {
  const token = encounterOf(actor)?.combatants.find((one) => one.actor === actor)?.token;
  if (!token?.parent) return undefined;
  return feetMoved(token);
}

/** What the rules take just as it is stored. */
const TYPED = [
  "level",
  "load",
  "endurance",
  "thac0",
  "ac",
  "shield",
  "shieldBonus",
  "magic",
  "morale",
  "speed",
  "initiative",
  "persistence",
  "size",
] as const;

export function traitsOf(actor: Actor.Implementation): Traits {
  const model = modelOf(actor);
  const [held, style] = [stylesOf(actor), model.wielded?.style];
  return {
    ...fieldsOf(model, TYPED),
    abilities: { ...model.abilities },
    saves: { ...model.saves },
    style,
    topRank: topRank(held),
    stride: strideOf(actor),
    unqualified: style !== undefined && !isQualified(style, held),
    outsider: style !== undefined && isOutsider(style, held),
  };
}

export const fighterOf = (actor: Actor.Implementation): Fighter =>
  participantOf<Fighter>(traitsOf, { actor, token: null });
