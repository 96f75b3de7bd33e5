// Every action of the ruleset, by the name of its macro call.
import { attack } from "./combat/attack.ts";
import { BASICS } from "./combat/basics.ts";
import { opening } from "./combat/openings.ts";
import { type ActionSpec, actionSpec } from "./action.ts";
import { type Check, test } from "./dice.ts";
import { HEALTH, impairment } from "./health.ts";
import { cast } from "./magic/cast.ts";
import { CONSUMABLES } from "./magic/consumables.ts";
import { purse } from "./purse.ts";
import { ACROBATICS_TASKS, ATHLETICS_TASKS } from "./tasks/body.ts";
import { CRAFT_TASKS, MECHANICS_TASKS } from "./tasks/hands.ts";
import { HEAL_TASKS } from "./tasks/heal.ts";
import { ARCANA_TASKS, CULTURE_TASKS, DECEPTION_TASKS } from "./tasks/mind.ts";
import { type Attribute, ATTRIBUTES, type Discipline, DISCIPLINES } from "./terms.ts";
import { use } from "./use.ts";

const USUAL: Record<Discipline, Attribute> = {
  acrobatics: "dexterity",
  arcana: "intelligence",
  athletics: "strength",
  craft: "intelligence",
  culture: "intelligence",
  deception: "persona",
  heal: "wisdom",
  mechanics: "dexterity",
  nature: "wisdom",
  perception: "wisdom",
  perform: "persona",
  persuasion: "persona",
};

const isDiscipline = (name: string): name is Discipline => name in USUAL;

/** A discipline with its usual attribute, or an attribute alone. */
export const checkOf = (name: Discipline | Attribute): Check =>
  isDiscipline(name) ? { discipline: name, attribute: USUAL[name] } : { attribute: name };

const check = actionSpec({
  inputs: { discipline: [...DISCIPLINES, ...ATTRIBUTES], attribute: ["auto", ...ATTRIBUTES], dc: 10 },
  subject: "discipline",
  asks: (_who, { discipline }) => ({ attribute: isDiscipline(discipline), dc: true }),
  play: (ctx, { discipline, attribute, dc }) =>
    test(ctx, ctx.actor, { ...checkOf(discipline), ...(attribute !== "auto" && { attribute }) }, dc).success,
});

export const TASKS: Partial<Record<Discipline, Record<string, ActionSpec>>> = {
  acrobatics: ACROBATICS_TASKS,
  arcana: ARCANA_TASKS,
  athletics: ATHLETICS_TASKS,
  craft: CRAFT_TASKS,
  culture: CULTURE_TASKS,
  deception: DECEPTION_TASKS,
  heal: HEAL_TASKS,
  mechanics: MECHANICS_TASKS,
};

export const ACTION_SPECS: Record<string, ActionSpec> = {
  attack,
  cast,
  use,
  check,
  impairment,
  opening,
  purse,
  ...CONSUMABLES,
  ...BASICS,
  ...HEALTH,
  ...Object.fromEntries(Object.values(TASKS).flatMap((tasks) => Object.entries(tasks))),
};
