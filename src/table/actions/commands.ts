// What a card's buttons ask for.
import { amend, answerOffer, apply, pass, perform, retarget, undo } from "./requests.ts";
import { Refusal } from "../engine/text.ts";
import { currentTargets } from "../subjects.ts";
import { isSuperseded } from "../cards/offers.ts";
import type { CardCommands } from "../cards/services.ts";
import { type Card, isTrusted } from "../cards/model.ts";

function followUp(card: Card, place: string): Promise<unknown> {
  const chosen = isTrusted(card) ? card.system.followUps[Number(place)] : undefined;
  if (!chosen || isSuperseded(card, chosen)) throw new Refusal("IRONTITHE.Refusal.NotOffered");
  return perform(chosen.intent);
}

export const CARD_COMMANDS: CardCommands = {
  answer: answerOffer,
  amend,
  pass,
  apply,
  undo,
  followUp,
  retarget: (card) => retarget(card, currentTargets()),
};
