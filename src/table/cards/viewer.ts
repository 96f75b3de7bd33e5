// What this user may know of the people on one card.
import type { Amendment, Line, Part } from "../engine/lines.ts";
import type { Text } from "../engine/text.ts";
import { localize, localizeText } from "../i18n.ts";
import { owns } from "../subjects.ts";
import { readFact } from "./facts.ts";
import { type Card, isLive } from "./model.ts";
import { canTake, isOnOffer } from "./offers.ts";
import { isTooOld } from "./progress.ts";
import type { Offer, Person, PricedOption } from "./records.ts";
import { hasHiddenStats, standInFor } from "./stand-in.ts";

export const isGmPresent = (): boolean => game.users.some(({ isGM, active }) => isGM && active);

export class Viewer {
  readonly card: Card;
  readonly #people: Map<string, Person>;
  #mayReplay: boolean | undefined;

  constructor(card: Card) {
    this.card = card;
    this.#people = new Map(card.system.people.map((person) => [person.uuid, person]));
  }

  #ask(question: string, who: string, read: (actor: Actor.Implementation | undefined) => boolean): boolean {
    return readFact(this.card.id, `${question} ${who}`, () => read(standInFor(who)));
  }

  exists(who: string): boolean {
    return this.#ask("exists", who, Boolean);
  }

  owns(who: string): boolean {
    return game.user.isGM || this.#ask("owns", who, (actor) => owns(game.user, actor));
  }

  /** Whether this participant's numbers may be drawn. */
  knows(who: string): boolean {
    const before = this.#people.get(who)?.statsHidden !== false;
    return this.owns(who) || !this.#ask(`secret ${before}`, who, () => hasHiddenStats(who, before));
  }

  knowsPart = ({ secret }: Part): boolean => !secret || this.knows(secret);

  #isUnseen(who: string): boolean {
    return Boolean(this.#people.get(who)?.hidden) && !this.owns(who);
  }

  /** Whether anything about this participant may be drawn. */
  sees(who: string): boolean {
    return !this.#isUnseen(who) || this.card.system.actors.includes(who);
  }

  seesLine = ({ who, gm }: Line): boolean => this.sees(who) && (!gm || game.user.isGM);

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

  /** Reads a fact about this card alone. It is drawn again when the fact changes. */
  holds(name: string, read: () => boolean): boolean {
    return readFact(this.card.id, `${this.card.id} ${name}`, read);
  }

  /** Whether this user could have the card played again. With no GM, a player can change only their own. */
  get mayReplay(): boolean {
    const { card } = this;
    this.#mayReplay ??= isLive(card) && this.holds("open", () => (card.isAuthor || isGmPresent()) && !isTooOld(card));
    return this.#mayReplay;
  }

  mayTake(offer: Offer, option: PricedOption): boolean {
    return this.holds(`${offer.key} ${option.id}`, () => canTake(offer, option));
  }

  /** Whether the executor would take this amendment from this user. */
  mayAmend(line: Line, amendment: Amendment): boolean {
    const { blind, system } = this.card;
    const { who, value } = amendment;
    if (system.status === "queued" || system.status === "rolling" || !this.mayReplay) return false;
    if (who === undefined) return game.user.isGM;
    if (!this.owns(who) || (!game.user.isGM && (blind || system.status === "undone"))) return false;
    return this.holds(`${line.slot ?? ""} ${value}`, () => isOnOffer(this.card, line, amendment));
  }
}
