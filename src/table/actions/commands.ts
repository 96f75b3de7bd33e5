// What a card's buttons ask for.
import { amend, answerOffer, apply, pass, perform, retarget, undo } from "./requests.ts";
import { Refusal } from "../engine/text.ts";
import { localizeText } from "../i18n.ts";
import { askForWords } from "./words.ts";
import { currentTargets } from "../subjects.ts";
import { isSuperseded } from "../cards/offers.ts";
import type { CardCommands } from "../cards/services.ts";
import { type Card, isTrusted } from "../cards/model.ts";

function followUp(card: Card, place: string): Promise<unknown> {
  const chosen = isTrusted(card) ? card.system.followUps[Number(place)] : undefined;
  if (!chosen || isSuperseded(card, chosen)) throw new Refusal("IRONTITHE.Refusal.NotOffered");
  return perform(chosen.intent);
}

async function answer(card: Card, key: string, id: string): Promise<void> {
  const offer = card.system.offers.find((one) => one.key === key);
  if (!offer?.options.some((one) => one.id === id && one.words)) return answerOffer(card, key, id);
  const words = await askForWords(card.system.title, localizeText(offer.text));
  if (words) await answerOffer(card, key, id, words);
}

export const CARD_COMMANDS: CardCommands = {
  answer,
  amend,
  pass,
  apply,
  undo,
  followUp,
  retarget: (card) => retarget(card, currentTargets()),
};
