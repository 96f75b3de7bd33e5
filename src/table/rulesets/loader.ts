// Loads a ruleset's Rules on first use, for the code that is loaded at world start.
import { intend } from "../intent.ts";
import { actorModelOf } from "../actor-model.ts";
import { Refusal } from "../engine/text.ts";
import { subjectOf } from "../subjects.ts";
import type { ChangeByHand } from "./by-hand.ts";
import type { Rules } from "./rules.ts";
import { rulesets } from "./ruleset.ts";

const loaded = new Map<string, Promise<Rules>>();

/** Loads a ruleset's Rules, and makes its actions known to the executor. */
export function rulesOf(id: string): Promise<Rules> {
  const ruleset = rulesets.get(id);
  if (!ruleset) return Promise.reject(new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug: id }));
  const load = async () => {
    const [rules, { adaptActions }] = await Promise.all([ruleset.load(), import("./adapter.ts")]);
    adaptActions(ruleset, rules);
    return rules;
  };
  const rules = loaded.get(id) ?? load();
  loaded.set(id, rules);
  return rules;
}

export async function adjustByHand(actor: Actor.Implementation, change: ChangeByHand): Promise<void> {
  const id = actorModelOf(actor)?.ruleset ?? actor.type;
  const isHeld = () => Boolean(actorModelOf(actor)?.state().stacks[change.key]);
  const [subject, wasHeld] = [subjectOf(actor), isHeld()];
  const { perform } = await import("../actions/requests.ts");
  await perform(intend(`${id}.adjust`, [subject], [], { ...change }, "public"));
  if (!wasHeld && isHeld()) await (await rulesOf(id)).afflicted?.(subject, change.key);
}
