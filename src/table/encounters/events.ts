// The cards that an encounter plays by itself, such as a change of turn. Each happens only once.
import { type Card, cardById } from "../cards/model.ts";
import type { Fields } from "../engine/input.ts";
import { intend, type Intent } from "../intent.ts";
import type { Entrant } from "./model.ts";

/** Asks for one of a ruleset's events, such as a change of turn, for a roster. */
export const eventIntent = (ruleset: string, name: string, roster: readonly Entrant[], options: Fields = {}): Intent =>
  intend(`${ruleset}.${name}`, [], [], { ...options, roster }, "public");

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
  return (await import("../actions/executor.ts")).begin(id, intent, { sender: game.user });
}
