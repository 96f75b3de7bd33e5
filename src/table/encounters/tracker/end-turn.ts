// The tracker's End turn, which first sees to the cards that still wait.
import { pass } from "../../actions/requests.ts";
import { type Card, openCards } from "../../cards/model.ts";
import { localize, localizeLabel } from "../../i18n.ts";
import { actorAt, owns } from "../../subjects.ts";
import { templatePath } from "../../system.ts";
import { encounterModelOf } from "../model.ts";

const ownOffers = ({ system }: Card) => system.offers.filter(({ who }) => owns(game.user, actorAt(who)));

/** A player is not told who else is being asked, since that would show what a foe can do. */
function describe(card: Card) {
  const { title, people } = card.system;
  const asked = new Set(ownOffers(card).map(({ who }) => who));
  const names = people.flatMap(({ uuid, name }) => (asked.has(uuid) ? name : []));
  return { title: localizeLabel(title), names: names.join(", ") };
}

/** Passing one card can free another that was queued behind it, which may ask in its turn. */
async function passAll(): Promise<void> {
  const passed = new Set<Card>();
  const next = () => openCards().find((card) => !passed.has(card) && ownOffers(card).length > 0);
  for (let card = next(); card; card = next()) {
    passed.add(card);
    await pass(card);
    // The executor resumes queued cards before it takes another request, so a second pass waits for them.
    await pass(card);
  }
}

async function askAbout(cards: Card[]): Promise<unknown> {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("table/tracker/open-cards"), {
    cards: cards.map(describe),
  });
  const choices = [...(cards.some((card) => ownOffers(card).length > 0) ? ["passAll"] : []), "leave", "cancel"];
  return foundry.applications.api.DialogV2.wait({
    classes: ["irontithe", "open-cards"],
    window: { title: localize("IRONTITHE.Tracker.Open.title") },
    content,
    buttons: choices.map((action) => ({ action, label: localize(`IRONTITHE.Tracker.Open.${action}`) })),
  });
}

export async function endTurn(combat: Combat.Implementation): Promise<void> {
  const { step } = encounterModelOf(combat);
  const open = openCards().filter((card) => game.user.isGM || (card.isContentVisible && !card.system.concealed));
  const choice = open.length > 0 ? await askAbout(open) : "leave";
  if (choice === "passAll") await passAll();
  // Someone else may have ended the turn while the question stood.
  if ((choice === "passAll" || choice === "leave") && encounterModelOf(combat).step === step) await combat.nextTurn();
}
