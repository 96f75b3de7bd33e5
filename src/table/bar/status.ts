// The action bar's top line, and its conditions and effects. None of it needs a ruleset's Rules.
import { actorModelOf } from "../actor-model.ts";
import { encounterModelOf, encounterOf } from "../encounters/model.ts";
import { isDone } from "../encounters/sides.ts";
import { marksOf } from "../encounters/tracker/standing.ts";
import { actingCombatants, hasSides, turnOrderOf } from "../encounters/turn-order.ts";
import { localize } from "../i18n.ts";
import { nameOf, type Subject, subjectOf } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { DEAD_STATUS, shownOn } from "../tokens/statuses.ts";

function isPlayable({ actor }: Subject): boolean {
  const model = actorModelOf(actor);
  return actor.isOwner && model?.prepared === true && !model.inanimate;
}

export const selected = (): Subject[] =>
  (canvas.ready ? (canvas.tokens?.controlled ?? []) : [])
    .flatMap(({ actor, document: token }) => (actor ? { actor, token } : []))
    .filter(isPlayable);

export function subjectInPlay(): Subject | undefined {
  if (!game.settings.get(SYSTEM, "actionBar")) return undefined;
  const { character } = game.user;
  return selected()[0] ?? (character ? [subjectOf(character)].find(isPlayable) : undefined);
}

export function combatantOf({ actor }: Subject): Combatant.Implementation | undefined {
  return encounterOf(actor)?.combatants.find((one) => one.actor === actor);
}

async function turnControls(member: Combatant.Implementation | undefined) {
  const combat = member?.combat;
  const acting = combat ? actingCombatants(combat) : [];
  if (!combat || !acting.includes(member)) return undefined;
  const order = await turnOrderOf(combat);
  return {
    step: encounterModelOf(combat).step,
    sided: hasSides(combat),
    // One for whom the turn does not wait has nothing to mark.
    marks: isDone(member) || order.isAwaited?.(member),
    done: isDone(member),
    ends: !acting.some((one) => order.isAwaited?.(one)) || (game.user.isGM && isDone(member)),
  };
}

export async function statusView(subject: Subject) {
  const { actor } = subject;
  const defeat = shownOn(actor).find(({ id }) => id === DEAD_STATUS.id);
  return {
    name: nameOf(subject),
    img: actor.img,
    gauges: (actorModelOf(actor)?.gauges ?? []).flatMap((one) =>
      one.max > 0 ? { ...one, label: localize(one.label), share: Math.round((100 * one.value) / one.max) } : [],
    ),
    marks: defeat ? [defeat] : Object.values(marksOf(actor)).flat(),
    turn: await turnControls(combatantOf(subject)),
  };
}
