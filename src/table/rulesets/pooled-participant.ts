// Makes a participant of an actor with a PooledModel, as it stands in its encounter and on its map.
import { encounterModelOf, encounterOf } from "../encounters/model.ts";
import type { EncounterParticipant } from "../engine/encounter.ts";
import { Refusal } from "../engine/text.ts";
import { isDefeated, nameOf, type Subject, uuidOf } from "../subjects.ts";
import { feetApart } from "../map/bodies.ts";
import { pooledModelOf } from "./pooled-model.ts";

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
    foe: model.foe,
    maxima: model.maxima(),
    fighting: combat !== undefined,
    active: combat !== undefined && combat.combatants.get(encounterModelOf(combat).acting)?.actor === actor,
    round: combat?.round ?? 0,
    feet: feetApart(origin?.token ?? null, token),
    ...(isDefeated(subject) && { defeated: true }),
  };
  return { ...traitsOf(actor), ...present } as P;
}
