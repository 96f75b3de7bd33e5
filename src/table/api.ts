// `game.system.api`, which rulesets add their calls to.
import * as requests from "./actions/requests.ts";
import { asCard, type Card, cardById } from "./cards/model.ts";
import { type Fields, fold, isFields, readName, reject } from "./engine/input.ts";
import { PASS } from "./engine/run.ts";
import { Refusal } from "./engine/text.ts";
import { localizeLabel, localizeError } from "./i18n.ts";
import { nameOf, subjectOf, uuidOf } from "./subjects.ts";

type Call = (fields: Fields) => unknown;

const api: Record<string, object> = {};

/** Every call takes one object and gives a promise, which rejects with a message in the user's language. */
const checkedCall =
  (name: string, call: Call) =>
  async (fields: unknown = {}) => {
    try {
      return await call(isFields(fields) ? fields : reject(name, fields, "object"));
    } catch (error) {
      throw localizeError(error);
    }
  };

export function defineCalls(calls: Record<string, Call>): void {
  for (const [name, call] of Object.entries(calls)) api[name] = checkedCall(name, call);
}

/** Calls of the form `api.<group>.<name>`, whose names are known only once their code has loaded. */
export function defineCallGroup(group: string, call: (name: string, fields: Fields) => unknown): void {
  const isCall = (name: string | symbol): name is string =>
    typeof name === "string" && name !== "then" && name !== "toJSON";
  api[group] = new Proxy(
    {},
    { get: (_, name) => (isCall(name) ? checkedCall(name, (fields) => call(name, fields)) : undefined) },
  );
}

function cardIn({ message }: Fields): Card {
  const id = typeof message === "string" ? message.replace(/^ChatMessage\./, "") : asCard(message)?.id;
  const card = cardById(id ?? reject("message", message, "card"));
  if (!card) throw new Refusal("IRONTITHE.Refusal.CardGone");
  return card;
}

async function react(fields: Fields): Promise<Card> {
  const card = cardIn(fields);
  const subject = subjectOf(fields.actor);
  const wanted = fold(readName(fields, "reaction"));
  const offers = card.system.offers.filter(({ who }) => who === uuidOf(subject.actor));
  if (offers.length === 0) throw new Refusal("IRONTITHE.Refusal.NothingAsked", { name: nameOf(subject) });
  for (const { key, options } of offers) {
    const named = options.find(({ id, label }) => fold(id) === wanted || fold(localizeLabel(label)) === wanted);
    const option = named ?? (wanted === PASS ? options.at(-1) : undefined);
    if (!option) continue;
    await requests.answer(card, key, option.id);
    return card;
  }
  throw new Refusal("IRONTITHE.Refusal.NotOffered");
}

const onCard = (request: (card: Card) => Promise<void>) => async (fields: Fields) => {
  const card = cardIn(fields);
  await request(card);
  return card;
};

export function registerApi(): void {
  defineCalls({ react, undo: onCard(requests.undo), apply: onCard(requests.apply) });
  Object.assign(game.system, { api });
}
