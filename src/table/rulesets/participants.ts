// Makes participants of actors, as they stand in their encounter and on their map.
import { encounterModelOf, encounterOf } from "../encounters/model.ts";
import type { EncounterParticipant } from "../engine/encounter.ts";
import { Refusal } from "../engine/text.ts";
import { isDefeated, nameOf, type Subject, uuidOf } from "../subjects.ts";
import { feetApart } from "../map/bodies.ts";
import { pooledModelOf } from "./pooled-model.ts";
import type { Ruleset } from "./ruleset.ts";

export function ofRuleset({ actors, foreign = "IRONTITHE.Ruleset.WrongRuleset" }: Ruleset, subject: Subject): Subject {
  if (!Object.hasOwn(actors, subject.actor.type)) throw new Refusal(foreign, { name: nameOf(subject) });
  return subject;
}

export function firstActor<T>([first]: readonly T[]): T {
  if (first === undefined) throw new Refusal("IRONTITHE.Refusal.NoActor");
  return first;
}

/** `traitsOf` gives what only its ruleset knows of an actor, as plain JSON. `origin` is the one who acts. */
export function participantOf<P extends EncounterParticipant>(
  traitsOf: (actor: Actor.Implementation) => Omit<P, keyof EncounterParticipant>,
  subject: Subject,
  origin?: Subject,
): P {
  const { actor, token } = subject;
  const model = pooledModelOf(actor);
  if (!model) throw new Refusal("IRONTITHE.Ruleset.WrongRuleset", { name: nameOf(subject) });
  const combat = encounterOf(actor);
  const present: EncounterParticipant = {
    ...model.state(),
    uuid: uuidOf(actor),
    name: nameOf(subject),
    foe: (model as unknown as { foe: boolean }).foe,
    maxima: model.maxima(),
    fighting: combat !== undefined,
    active: combat !== undefined && combat.combatants.get(encounterModelOf(combat).acting)?.actor === actor,
    round: combat?.round ?? 0,
    feet: feetApart(origin?.token ?? null, token),
    ...(isDefeated(subject) && { defeated: true }),
  };
  return { ...traitsOf(actor), ...present } as P;
}

/** Everyone else of this actor's ruleset in its encounter, or else on its scene. */
export function othersNear({ actor: self, token: at }: Subject): Subject[] {
  const combatants = encounterOf(self)?.combatants.contents;
  const near = combatants ?? at?.parent?.tokens.contents.map((token) => ({ actor: token.actor, token })) ?? [];
  return near.flatMap(({ actor, token }) =>
    actor && actor !== self && actor.type === self.type ? { actor, token } : [],
  );
}
