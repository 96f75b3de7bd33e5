// Checks and finds the actors who take part in an action.
import { encounterOf } from "../encounters/model.ts";
import { Refusal } from "../engine/text.ts";
import { nameOf, type Subject } from "../subjects.ts";
import type { Ruleset } from "./ruleset.ts";

export function ofRuleset({ actors, foreign = "IRONTITHE.Ruleset.WrongRuleset" }: Ruleset, subject: Subject): Subject {
  if (!Object.hasOwn(actors, subject.actor.type)) throw new Refusal(foreign, { name: nameOf(subject) });
  return subject;
}

export function firstActor<T>([first]: readonly T[]): T {
  if (first === undefined) throw new Refusal("IRONTITHE.Refusal.NoActor");
  return first;
}

/** Everyone else of this actor's ruleset in its encounter, or else on its scene. */
export function othersNear({ actor: self, token: at }: Subject): Subject[] {
  const combatants = encounterOf(self)?.combatants.contents;
  const near = combatants ?? at?.parent?.tokens.contents.map((token) => ({ actor: token.actor, token })) ?? [];
  return near.flatMap(({ actor, token }) =>
    actor && actor !== self && actor.type === self.type ? { actor, token } : [],
  );
}
