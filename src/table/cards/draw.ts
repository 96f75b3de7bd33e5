// Draws a card into each place that shows it, and keeps those copies alike.
import { tolerate } from "../engine/input.ts";
import { enrichText } from "../html.ts";
import { localize, localizeLabel, warnIfRefused } from "../i18n.ts";
import { SYSTEM, templatePath } from "../system.ts";
import { forgetFacts } from "./facts.ts";
import { followFocus, restoreFocus } from "./focus.ts";
import { followGrowth } from "./follow.ts";
import { type Card, cardById } from "./model.ts";
import { isPartlyApplied } from "./progress.ts";
import { type CardCommand, cardServices } from "./services.ts";
import { cardView, type DrawState, questionsView } from "./view.ts";

/** How long after a card is written its actors' writes are taken to be on their way. */
const SETTLING = 3000;

interface Shown extends DrawState {
  copies: WeakRef<HTMLElement>[];
  /** A click is being carried out. */
  busy: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

const shown = new Map<string, Shown>();

function stateOf(id: string): Shown {
  const state = shown.get(id) ?? { copies: [], busy: false, ruling: false, settling: false };
  shown.set(id, state);
  return state;
}

function copiesOf(state: Shown): HTMLElement[] {
  state.copies = state.copies.filter((copy) => copy.deref());
  return state.copies.flatMap((copy) => copy.deref() ?? []);
}

/** Prose is plain text, but for the system's own buttons. Inline rolls stay text, since drawing never rolls. */
async function proseOf({ system }: Card): Promise<string> {
  const html = foundry.utils.escapeHTML(localizeLabel(system.prose));
  if (!html.includes("[[/")) return html;
  return enrichText(html, { documents: false, links: false, rolls: false, embeds: false });
}

function showLock(copy: HTMLElement, busy: boolean): void {
  for (const button of copy.querySelectorAll("[data-command]")) button.setAttribute("aria-disabled", String(busy));
}

export const cardTemplate = () => foundry.applications.handlebars.getTemplate(templatePath("table/cards/card"));

async function paint(card: Card, copies: () => HTMLElement[], follows = true): Promise<void> {
  const template = await cardTemplate();
  const prose = await proseOf(card);
  const state = stateOf(card.id);
  forgetFacts(card.id);
  const view = card.isContentVisible ? tolerate(() => cardView(card, state)) : undefined;
  const notice = localize(card.isContentVisible ? "IRONTITHE.Refusal.CardDamaged" : "IRONTITHE.Card.Withheld");
  const offers = card.isContentVisible ? [] : tolerate(() => questionsView(card));
  const html = (view && tolerate(() => template({ ...view, prose }))) ?? template({ notice, offers });
  if (follows) followGrowth();
  for (const copy of copies()) {
    copy.innerHTML = html;
    copy.dataset.status = view?.status ?? "withheld";
    showLock(copy, state.busy);
  }
  restoreFocus(card.id, copiesOf(state));
}

/** Draws a card again wherever it is shown. */
export async function redraw(id: string): Promise<void> {
  const [card, state] = [cardById(id), shown.get(id)];
  if (card && state?.copies.length) await paint(card, () => copiesOf(state));
}

async function onClick(card: Card, copy: HTMLElement, event: MouseEvent): Promise<void> {
  const { command, key = "", value = "" } = (event.target as Element).closest("button")?.dataset ?? {};
  const state = stateOf(card.id);
  // The second half of a double click would fall on whichever button has taken the first one's place.
  if (command === undefined || state.busy || event.detail > 1) return;
  if (command === "rulings" || command === "unfold") {
    if (command === "rulings") state.ruling = !state.ruling;
    else state.unfolded = !state.unfolded;
    // The card that was opened stays in view, even if it is not the last.
    await paint(card, () => copiesOf(state), false);
    copy.scrollIntoView({ block: "nearest" });
    return;
  }
  const lock = (busy: boolean) => {
    state.busy = busy;
    for (const one of copiesOf(state)) showLock(one, busy);
  };
  lock(true);
  try {
    await warnIfRefused(async () => (await cardServices().loadCommands())[command as CardCommand](card, key, value));
  } finally {
    lock(false);
  }
}

/** A new copy of a card, which stays up to date for as long as something holds it. */
export async function drawCard(card: Card): Promise<HTMLElement> {
  const copy = Object.assign(document.createElement("div"), { className: `${SYSTEM} action-card`, tabIndex: -1 });
  const state = stateOf(card.id);
  state.copies.push(new WeakRef(copy));
  copy.addEventListener("click", (event) => void onClick(card, copy, event));
  followFocus(card.id, copy);
  await paint(card, () => [copy]);
  // By then Foundry has put it in the old copy's place.
  setTimeout(() => restoreFocus(card.id, copiesOf(state)));
  return copy;
}

/** A card is written before its actors are. For a moment, what they lack is no reason to offer Apply. */
export function expectPostings(card: Card): void {
  const state = stateOf(card.id);
  state.settling = true;
  clearTimeout(state.timer);
  state.timer = setTimeout(() => {
    state.settling = false;
    if (tolerate(() => isPartlyApplied(card))) void redraw(card.id);
  }, SETTLING);
}

export function forgetCard(id: string): void {
  shown.delete(id);
  forgetFacts(id);
}
