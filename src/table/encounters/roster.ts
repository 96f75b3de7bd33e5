// Those whom a card about the passing of time takes in. They are neither its actors nor its targets, so that a card
// which reports only on hidden creatures stays hidden.
import { begin } from "../actions/executor.ts";
import type { Intent } from "../actions/procedure.ts";
import { actorModelOf } from "../actor-model.ts";
import { type Card, cardById } from "../cards/model.ts";
import { type Fields, isFields } from "../engine/input.ts";
import { actorAt, type Subject, uuidOf } from "../subjects.ts";

export interface Entrant {
  uuid: string;
  /** Its token's UUID. */
  token?: string;
  /** In a ruleset that has sides. */
  side?: string;
  hidden?: boolean;
  defeated?: boolean;
}

export const isHidden = ({ hidden, token }: Combatant.Implementation): boolean => hidden || token?.hidden === true;

/** Each actor of one ruleset in an encounter, once. */
export function rosterOf(
  combat: Combat.Implementation,
  ruleset: string,
  sideOf?: (combatant: Combatant.Implementation) => string,
): Entrant[] {
  const roster = new Map<Actor.Implementation, Entrant>();
  for (const combatant of combat.combatants) {
    const { actor, token, isDefeated: defeated } = combatant;
    const ledger = actor && actorModelOf(actor);
    if (!ledger?.prepared || !actor || ledger.ruleset !== ruleset || roster.get(actor)?.defeated === false) continue;
    const [side, hidden] = [sideOf?.(combatant), isHidden(combatant)];
    roster.set(actor, { uuid: uuidOf(actor), token: token ? uuidOf(token) : undefined, side, hidden, defeated });
  }
  return [...roster.values()];
}

/** Only GMs can ask for these cards, so a roster is taken at its word. */
export const readRoster = ({ roster }: Fields): Entrant[] =>
  Array.isArray(roster) ? (roster.filter(isFields) as unknown as Entrant[]) : [];

/** Whoever has been deleted since is left out. */
export function subjectsOf(roster: readonly Entrant[]): Subject[] {
  return roster.flatMap(({ uuid, token: at, hidden }) => {
    const actor = actorAt(uuid);
    if (!actor || !actorModelOf(actor)?.prepared) return [];
    const token = actor.token ?? actor.getDependentTokens({ linked: true }).find((one) => one.uuid === at) ?? null;
    return { actor, token, hidden };
  });
}

/** The id of one of an encounter's cards, by a letter for its kind. Whoever works it out gets the same, so the card happens only once. */
export const cardId = (combatId: string | null, kind: string, step = 0): string =>
  `${combatId?.slice(0, 11)}${kind}${step.toString(36).padStart(4, "0")}`;

/** A player can work the id out too, and post something under it first. That is not the encounter's card. */
export function ownCard(id: string): Card | undefined {
  const card = cardById(id);
  return card?.author?.isGM ? card : undefined;
}

/** From inside a job. With the same id it happens only once. */
export async function runOnce(id: string, intent: Intent): Promise<Card | undefined> {
  if (!ownCard(id)) await game.messages.get(id)?.delete();
  return begin(id, intent, { sender: game.user });
}
