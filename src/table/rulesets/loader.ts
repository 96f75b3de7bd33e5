// Loads a ruleset's Rules on first use, for the code that is loaded at world start.
import { actorModelOf } from "../actor-model.ts";
import { Refusal } from "../engine/text.ts";
import type { Subject } from "../subjects.ts";
import type { Rules } from "./rules.ts";
import { rulesets } from "./ruleset.ts";

export const rulesetIdOf = ({ actor }: Subject): string => actorModelOf(actor)?.ruleset ?? actor.type;

const loaded = new Map<string, Promise<Rules>>();

/** Loads a ruleset's Rules, and makes its actions known to the executor. */
export function rulesOf(id: string): Promise<Rules> {
  const ruleset = rulesets.get(id);
  if (!ruleset) return Promise.reject(new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug: id }));
  const load = async () => {
    const [rules, { adaptRules }] = await Promise.all([ruleset.load(), import("./adapter.ts")]);
    return adaptRules(ruleset, rules);
  };
  const rules = loaded.get(id) ?? load();
  loaded.set(id, rules);
  return rules;
}
