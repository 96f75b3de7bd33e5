// The records that a card stores, beside its lines and changes.
import type { Price } from "../engine/lines.ts";
import type { Option } from "../engine/run.ts";
import type { Text } from "../engine/text.ts";

/** What a card needs in order to name a participant, even one who is gone. */
export interface Person {
  uuid: string;
  name: string;
  hidden: boolean;
  statsHidden: boolean;
  /** In an encounter: Fortune on their rolls lasts while no more than this many of their turns have ended. */
  turn?: number;
}

export const isHiddenAmong = (people: readonly Person[], who: string): boolean =>
  people.some(({ uuid, hidden }) => hidden && uuid === who);

export interface PricedOption extends Option {
  /** It is offered only while these can be paid. */
  costs?: Price[];
}

/** A question that waits for a participant's owner. */
export interface Offer {
  key: string;
  who: string;
  text: Text;
  options: PricedOption[];
  gm?: boolean;
}

/** The one option of an offer to roll. */
export const ROLL = "roll";
