// Makes a companion's participants of actors, as they stand in their encounter and on their map.
import { encounterOf, encounterModelOf } from "../encounters/model.ts";
import type { EncounterParticipant } from "../engine/encounter.ts";
import { Refusal } from "../engine/text.ts";
import { nameOf, type Subject, uuidOf } from "../subjects.ts";
import { feetApart } from "../tokens/distance.ts";
import type { Companion } from "./ruleset.ts";
import type { Game } from "./rules.ts";
import { companionModelOf } from "./model.ts";

export function ofRuleset({ type }: Companion, subject: Subject): Subject {
  if (subject.actor.type !== type) throw new Refusal("IRONTITHE.Companion.WrongRuleset", { name: nameOf(subject) });
  return subject;
}

/** `origin` is the one who acts. */
export function participantOf<P extends EncounterParticipant>(
  rules: Pick<Game<P>, "traitsOf">,
  subject: Subject,
  origin?: Subject,
): P {
  const { actor, token } = subject;
  const model = companionModelOf(actor);
  if (!model) throw new Refusal("IRONTITHE.Companion.WrongRuleset", { name: nameOf(subject) });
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
  };
  return { ...rules.traitsOf(actor), ...present } as P;
}

/** Everyone else of this actor's ruleset in its encounter, or else on its scene. */
export function othersNear({ actor: self, token: at }: Subject): Subject[] {
  const combatants = encounterOf(self)?.combatants.contents;
  const near = combatants ?? at?.parent?.tokens.contents.map((token) => ({ actor: token.actor, token })) ?? [];
  return near.flatMap(({ actor, token }) =>
    actor && actor !== self && actor.type === self.type ? { actor, token } : [],
  );
}
