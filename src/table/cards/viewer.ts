// What this user may know of the people on one card.
import type { Person } from "../actions/action.ts";
import { actorModelOf } from "../actor-model.ts";
import type { Amendment, Part } from "../engine/lines.ts";
import type { Text } from "../engine/text.ts";
import { localizeText, localize } from "../i18n.ts";
import { actorAt, owns } from "../subjects.ts";
import { consult } from "./facts.ts";
import type { Card } from "./model.ts";

export class Viewer {
  readonly card: Card;
  readonly #people: Map<string, Person>;

  constructor(card: Card) {
    this.card = card;
    this.#people = new Map(card.system.people.map((person) => [person.uuid, person]));
  }

  #ask(question: string, who: string, read: (actor: Actor.Implementation | undefined) => boolean): boolean {
    return consult(this.card.id, `${question} ${who}`, () => read(actorAt(who)));
  }

  exists(who: string): boolean {
    return this.#ask("exists", who, Boolean);
  }

  owns(who: string): boolean {
    return game.user.isGM || this.#ask("owns", who, (actor) => owns(game.user, actor));
  }

  /** Whether this participant's numbers may be drawn. */
  knows(who: string): boolean {
    if (this.owns(who)) return true;
    if (!this.exists(who)) return this.#people.get(who)?.statsHidden === false;
    return this.#ask("open", who, (actor) => actor !== undefined && actorModelOf(actor)?.statsHidden === false);
  }

  knowsPart = ({ secret }: Part): boolean => !secret || this.knows(secret);

  #isUnseen(who: string): boolean {
    return Boolean(this.#people.get(who)?.hidden) && !this.owns(who);
  }

  /** Whether anything about this participant may be drawn. */
  sees(who: string): boolean {
    return !this.#isUnseen(who) || this.card.system.actors.includes(who);
  }

  nameOf(who: string): string {
    return this.#isUnseen(who) ? localize("IRONTITHE.Card.Unseen") : (this.#people.get(who)?.name ?? "");
  }

  /** A sentence, with the names of the unseen taken out of its slots. */
  localizeText({ key, slots = {} }: Text): string {
    const masked = Object.entries(slots).map(([slot, value]): [string, string | number] => {
      const named = this.card.system.people.filter(({ name }) => name === value);
      const isUnseen = named.length > 0 && named.every(({ uuid }) => this.#isUnseen(uuid));
      return [slot, isUnseen ? "IRONTITHE.Card.Unseen" : value];
    });
    return localizeText({ key, slots: Object.fromEntries(masked) });
  }

  /** Whether the executor would take this amendment from this user. */
  mayAmend({ who, use }: Amendment): boolean {
    const { blind, system } = this.card;
    if (system.status === "queued" || system.status === "rolling") return false;
    if (who === undefined) return game.user.isGM;
    if (!this.owns(who) || (!game.user.isGM && (blind || system.status === "undone"))) return false;
    if (!use) return true;
    const [counter, limit] = use;
    const hasUse = (actor?: Actor.Implementation) =>
      actor !== undefined && (actorModelOf(actor)?.state().counters[counter] ?? 0) < limit;
    return this.#ask(`use ${counter} ${limit}`, who, hasUse);
  }
}
