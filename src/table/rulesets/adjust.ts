// Asks for a change by hand. by-hand.ts has the action that makes it.
import { actorModelOf } from "../actor-model.ts";
import { intend, type Intent } from "../intent.ts";
import { type Subject, subjectOf } from "../subjects.ts";
import type { ChangeByHand } from "./by-hand.ts";
import { rulesetIdOf, rulesOf } from "./loader.ts";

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
