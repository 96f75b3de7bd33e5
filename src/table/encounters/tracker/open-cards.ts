// Before a turn or an encounter ends, the tracker lists the cards that still wait or are not yet applied.
import { apply, pass } from "../../actions/requests.ts";
import { allCards, type Card } from "../../cards/model.ts";
import { fillTemplate } from "../../html.ts";
import { localize, localizeLabel, warnIfRefused } from "../../i18n.ts";
import { actorAt, owns } from "../../subjects.ts";

const UNFINISHED = ["queued", "waiting", "held"];

const unfinishedCards = () =>
  allCards().filter(
    (card) =>
      UNFINISHED.includes(card.system.status) && (game.user.isGM || (card.isContentVisible && !card.system.concealed)),
  );

const ownOffers = ({ system }: Card) => system.offers.filter(({ who }) => owns(game.user, actorAt(who)));

const canPass = (card: Card) => ownOffers(card).length > 0;
const canApply = ({ system }: Card) => game.user.isGM && system.status === "held";

/** A player is not told who else is being asked, since that would show what a foe can do. */
function describe(card: Card) {
  const { title, people, status } = card.system;
  const asked = new Set(ownOffers(card).map(({ who }) => who));
  const names = people.flatMap(({ uuid, name }) => (asked.has(uuid) ? name : [])).join(", ");
  const state = localize(`IRONTITHE.Tracker.Open.${names ? "waitsFor" : status}`, { names });
  return { title: localizeLabel(title), state };
}

/** Passing one card can free another that was queued behind it, which may ask in its turn. */
async function passAll(): Promise<void> {
  const passed = new Set<Card>();
  const next = () => unfinishedCards().find((card) => !passed.has(card) && canPass(card));
  for (let card = next(); card; card = next()) {
    passed.add(card);
    await pass(card);
    // The executor resumes queued cards before it takes another request, so a second pass waits for them.
    await pass(card);
  }
}

async function applyAll(): Promise<void> {
  for (const card of unfinishedCards().filter(canApply)) await warnIfRefused(() => apply(card));
}

async function askAbout(cards: Card[]): Promise<unknown> {
  const content = await fillTemplate("table/tracker/open-cards", { cards: cards.map(describe) });
  const choices = [cards.some(canPass) && "passAll", cards.some(canApply) && "applyAll", "leave", "cancel"];
  return foundry.applications.api.DialogV2.wait({
    classes: ["irontithe", "open-cards"],
    window: { title: localize("IRONTITHE.Tracker.Open.title") },
    content,
    buttons: choices.flatMap((action) =>
      action ? { action, label: localize(`IRONTITHE.Tracker.Open.${action}`) } : [],
    ),
  });
}

/**
 * Returns whether to go on. It asks again while this user could still finish a card, as when one that was passed is now
 * held.
 */
export async function seeToOpenCards(): Promise<boolean> {
  const cards = unfinishedCards();
  const choice = cards.length > 0 ? await askAbout(cards) : "leave";
  if (choice !== "passAll" && choice !== "applyAll") return choice === "leave";
  await (choice === "passAll" ? passAll() : applyAll());
  return !unfinishedCards().some((card) => canPass(card) || canApply(card)) || seeToOpenCards();
}
