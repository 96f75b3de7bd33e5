// The macro calls that act on a card.
import { asCard, type Card, cardById, isLive } from "../cards/model.ts";
import { type Fields, normaliseName, readName, readText, reject, requireChoice } from "../engine/input.ts";
import { PASS } from "../engine/run.ts";
import { Refusal } from "../engine/text.ts";
import { localizeLabel } from "../i18n.ts";
import { nameOf, requireGm, subjectOf, uuidOf } from "../subjects.ts";
import * as requests from "./requests.ts";

export function cardIn({ message }: Fields): Card {
  const id = typeof message === "string" ? message.replace(/^ChatMessage\./, "") : asCard(message)?.id;
  const card = cardById(id ?? reject("message", message, "card"));
  if (!card) throw new Refusal("IRONTITHE.Refusal.CardGone");
  return card;
}

async function react(fields: Fields): Promise<Card> {
  const card = cardIn(fields);
  // A question for the GM is about nobody, and needs no actor.
  const isGms = fields.actor === undefined && card.system.offers.some(({ who }) => who === "");
  const subject = isGms ? undefined : subjectOf(fields.actor);
  const wanted = normaliseName(readName(fields, "reaction"));
  const offers = card.system.offers.filter(({ who }) => who === (subject ? uuidOf(subject.actor) : ""));
  if (subject && offers.length === 0) throw new Refusal("IRONTITHE.Refusal.NothingAsked", { name: nameOf(subject) });
  for (const { key, options } of offers) {
    const named = options.find(
      ({ id, label }) => normaliseName(id) === wanted || normaliseName(localizeLabel(label)) === wanted,
    );
    const option = named ?? (wanted === PASS ? options.at(-1) : undefined);
    if (!option) continue;
    await requests.answerOffer(card, key, option.id, readText(fields, "words"));
    return card;
  }
  throw new Refusal("IRONTITHE.Refusal.NotOffered");
}

const RULINGS = ["half", "double", "none", "full", "success", "failure"] as const;

/** It rules on each of the target's amounts, or on the first verdict about them. */
async function overrule(fields: Fields): Promise<Card> {
  const card = cardIn(fields);
  const ruling = requireChoice(fields, "ruling", RULINGS);
  const named = fields.target === undefined ? undefined : uuidOf(subjectOf(fields.target, "target").actor);
  requireGm(game.user);
  if (!isLive(card)) throw new Refusal("IRONTITHE.Refusal.Settled");
  const { targets, actors } = card.system;
  const type = ruling === "success" || ruling === "failure" ? "verdict" : "amount";
  const lines = card.system.lines.filter((line) => line.type === type);
  const about = new Set(lines.map(({ who }) => who));
  // A cast's verdict is about its caster, whoever its targets are.
  const shared = type === "verdict" ? actors.filter((uuid) => about.has(uuid)) : [];
  const aimedAt = (named ? [named] : targets).filter((uuid) => about.has(uuid));
  const others = named === undefined ? [...about] : targets.includes(named) ? shared : [];
  const [who, ...more] = named === undefined && shared.length > 0 ? shared : aimedAt.length > 0 ? aimedAt : others;
  if (who === undefined) throw new Refusal("IRONTITHE.Refusal.NoRuling");
  if (more.length > 0) throw new Refusal("IRONTITHE.Refusal.WhichTarget");
  const slots = lines.flatMap((line) => (line.who === who ? (line.slot ?? []) : []));
  for (const slot of type === "verdict" ? slots.slice(0, 1) : slots) {
    const line = card.system.lines.find((one) => one.slot === slot);
    if (line?.amendments?.some(({ value }) => value === ruling)) await requests.amend(card, slot, ruling);
  }
  return card;
}

const onCard = (request: (card: Card) => Promise<void>) => async (fields: Fields) => {
  const card = cardIn(fields);
  await request(card);
  return card;
};

export const CARD_CALLS = { react, overrule, undo: onCard(requests.undo), apply: onCard(requests.apply) };
