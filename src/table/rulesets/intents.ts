// Turns the fields of a macro call into an intent. Sheets, the dialog, the hotbar and the odds build theirs here too.
import { intend, type Intent } from "../intent.ts";
import { VISIBILITIES } from "../compat.ts";
import { type Fields, readChoice } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { isItem, onOneScene, type Subject, subjectOf, subjectsIn } from "../subjects.ts";
import type { ActionDefinition, Reading } from "./action.ts";
import { rulesOf } from "./loader.ts";
import { ofRuleset } from "./participants.ts";
import type { Rules } from "./rules.ts";
import { type Ruleset, rulesets } from "./ruleset.ts";

export interface LoadedAction {
  ruleset: Ruleset;
  rules: Rules;
  name: string;
  action: ActionDefinition;
}

export async function loadAction(id: string, name: string): Promise<LoadedAction> {
  const [rules, ruleset] = [await rulesOf(id), rulesets.get(id)];
  const action = Object.hasOwn(rules.actions, name) && rules.actions[name];
  if (!ruleset || !action) throw new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug: name });
  await rules.ready?.();
  return { ruleset, rules, name, action };
}

export const actingIn = ({ ruleset, action }: LoadedAction, fields: Fields): Subject[] =>
  (action.group ? subjectsIn(fields, "actors") : [subjectOf(fields.actor)]).map((one) => ofRuleset(ruleset, one));

export const namedTargets = (fields: Fields): Subject[] => [
  ...subjectsIn(fields, "targets"),
  ...subjectsIn(fields, "target"),
];

/** Puts a sheet's `what` under the name that the action's macro call has for it. */
export function spelledOut({ namedBy }: ActionDefinition, fields: Fields): Fields {
  const { what, ...rest } = fields;
  return namedBy && what !== undefined ? { ...rest, [namedBy]: what } : fields;
}

function readAsGiven({ untargeted }: ActionDefinition, fields: Fields, [actor]: Subject[]): Reading {
  const { actor: _actor, targets: _targets, target: _target, around: _around, visibility: _seen, ...rest } = fields;
  const options = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, isItem(value) ? value.id : value]),
  );
  const aimless = typeof untargeted === "function" ? actor && untargeted(actor, options) : untargeted;
  return { options, targets: aimless ? [] : namedTargets(fields) };
}

export function intentOf(loaded: LoadedAction, fields: Fields): Intent {
  const { ruleset, name, action } = loaded;
  const actors = actingIn(loaded, fields);
  const { options, targets, whispered } = action.read?.(fields, actors) ?? readAsGiven(action, fields, actors);
  const visibility = action.blind ? "blind" : whispered ? "private" : readChoice(fields, "visibility", VISIBILITIES);
  const placed = onOneScene([...actors, ...targets]);
  const [acting, aimedAt] = [placed.slice(0, actors.length), placed.slice(actors.length)];
  return intend(`${ruleset.id}.${name}`, acting, aimedAt, options, visibility);
}
