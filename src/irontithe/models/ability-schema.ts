// The stored form of rules/abilities/ability.ts, where each field is explained.
import { choice, count, flag, formula, text } from "../../table/fields.ts";
import * as terms from "../rules/abilities/ability.ts";
import { isVariable } from "../rules/character/stats.ts";
import { PERIODS } from "../rules/terms.ts";

const { ArrayField, SchemaField } = foundry.data.fields;
const LABELS = "IRONTITHE.Ability";

export const gameFormula = (initial = "") => formula(isVariable, initial);

const modifierSchema = () => ({
  stat: choice(terms.STATS, "IRONTITHE.Stat", "test"),
  value: gameFormula(),
  edge: choice(terms.EDGE_NAMES, `${LABELS}.Edge`, ""),
  when: text(),
  toggle: flag(),
  label: text(),
});

const resultSchema = () => ({
  do: choice(terms.RESULT_KINDS, `${LABELS}.Result`, "condition"),
  what: text(),
  value: gameFormula(),
  turns: count(),
  self: flag(),
  on: choice(terms.OCCASIONS, `${LABELS}.Occasion`, ""),
});

/** What a spell shares with any other ability. */
export const workingSchema = (target: (typeof terms.TARGETS)[number] | "") => ({
  tags: text(),
  uses: count(),
  per: choice(PERIODS, "IRONTITHE.Period", ""),
  target: choice(terms.TARGETS, `${LABELS}.Target`, target),
  count: count(),
  range: count(),
  area: count(),
  shape: choice(terms.SHAPES, "IRONTITHE.Map.Shape", ""),
  zone: flag(),
  only: text(),
  bonus: gameFormula(),
  defence: text(),
  resist: choice(terms.RESISTS, `${LABELS}.Resist`, ""),
  control: flag(),
  damage: gameFormula(),
  healing: gameFormula(),
  bypass: choice(terms.BYPASSES, `${LABELS}.Bypass`, ""),
  weakness: text(),
  results: new ArrayField(new SchemaField(resultSchema())),
  modifiers: new ArrayField(new SchemaField(modifierSchema())),
  grants: text(),
  light: count(),
  burns: count(),
  darkvision: count(),
  turns: count(),
  until: choice(terms.ENDINGS, `${LABELS}.Ending`, ""),
});

const abilitySchema = () => ({
  slug: text(),
  name: text(),
  text: text(),
  rank: count(),
  moment: choice(terms.MOMENTS, `${LABELS}.Moment`, "action"),
  narrative: flag(),
  when: text(),
  ap: gameFormula(),
  replacesCost: flag(),
  reaction: choice(terms.REACTIONS, `${LABELS}.Reaction`, ""),
  test: choice(terms.TESTS, `${LABELS}.Test`, ""),
  skill: text(),
  tn: gameFormula(),
  magical: flag(),
  procedure: text(),
  ...workingSchema(""),
});

export const abilitiesField = () => {
  const field = new ArrayField(new SchemaField(abilitySchema()));
  // The full type is too deep for the compiler, and `compact` gives the rules' own.
  return field as unknown as foundry.data.fields.ArrayField<foundry.data.fields.ObjectField>;
};

/** Stored data without its blanks, zeros and empty lists, which is how the rules take it. */
export function compact(stored: object): Record<string, unknown> {
  const entries = Object.entries(stored).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    if (!Array.isArray(value)) return value ? [[key, value]] : [];
    return value.length > 0 ? [[key, value.map((entry: object) => compact(entry))]] : [];
  });
  return Object.fromEntries(entries);
}
