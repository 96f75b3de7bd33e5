// Loads a ruleset's Rules on first use, for the code that is loaded at world start.
import { intend, type Intent } from "../intent.ts";
import { actorModelOf } from "../actor-model.ts";
import { Refusal } from "../engine/text.ts";
import { type Subject, subjectOf } from "../subjects.ts";
import type { ChangeByHand } from "./by-hand.ts";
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

/** Performs a change by hand to `key`, and lets the ruleset answer each condition that it brings. */
export async function performByHand(intent: Intent, subjects: readonly Subject[], key: string): Promise<void> {
  const lacks = ({ actor }: Subject) => !actorModelOf(actor)?.state().stacks[key];
  const lacking = subjects.filter(lacks);
  await (await import("../actions/requests.ts")).perform(intent);
  for (const subject of lacking)
    if (!lacks(subject)) await (await rulesOf(rulesetIdOf(subject))).afflicted?.(subject, key);
}

export async function adjustByHand(actor: Actor.Implementation, change: ChangeByHand): Promise<void> {
  const subject = subjectOf(actor);
  const intent = intend(`${rulesetIdOf(subject)}.adjust`, [subject], [], { ...change }, "public");
  await performByHand(intent, [subject], change.key);
}
