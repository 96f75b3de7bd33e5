// The roster: the actors on a card that passes time, such as a change of turn. They are neither its actors nor its
// targets, so that a card which reports only on hidden creatures stays hidden.
import { actorModelOf } from "../actor-model.ts";
import { type Fields, isFields } from "../engine/input.ts";
import { actorAt, type Subject, uuidOf } from "../subjects.ts";
import { encounterModelOf, type Entrant } from "./model.ts";
import { sideIn } from "./turn-order.ts";

export const isHidden = ({ hidden, token }: Combatant.Implementation): boolean => hidden || token?.hidden === true;

/** Whether this user's tracker lists it. */
export const isShown = (member: Combatant.Implementation): boolean =>
  game.user.isGM || member.isOwner || !isHidden(member);

/** Each actor of a started encounter's ruleset, once. */
export function rosterOf(combat: Combat.Implementation): Entrant[] {
  const { ruleset } = encounterModelOf(combat);
  const roster = new Map<Actor.Implementation, Entrant>();
  for (const combatant of combat.combatants) {
    const { actor, token, isDefeated: defeated } = combatant;
    const model = actor && actorModelOf(actor);
    if (
      !model?.prepared ||
      model.inanimate ||
      !actor ||
      model.ruleset !== ruleset ||
      roster.get(actor)?.defeated === false
    )
      continue;
    const [side, hidden] = [sideIn(combat, combatant), isHidden(combatant)];
    roster.set(actor, { uuid: uuidOf(actor), token: token ? uuidOf(token) : undefined, side, hidden, defeated });
  }
  return [...roster.values()];
}

const isEntrant = (value: unknown): value is Entrant => isFields(value) && typeof value.uuid === "string";

/** Only GMs can ask for these cards, so the roster is not checked for ownership. */
export const readRoster = ({ roster }: Fields): Entrant[] => (Array.isArray(roster) ? roster.filter(isEntrant) : []);

/** Whoever has been deleted since is left out. */
export function subjectsOf(roster: readonly Entrant[]): Subject[] {
  return roster.flatMap(({ uuid, token: at, hidden }) => {
    const actor = actorAt(uuid);
    if (!actor || !actorModelOf(actor)?.prepared) return [];
    const token = actor.token ?? actor.getDependentTokens({ linked: true }).find((one) => one.uuid === at) ?? null;
    return { actor, token, hidden };
  });
}
