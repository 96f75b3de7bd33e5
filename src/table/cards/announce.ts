// Tells screen readers of new results, through one polite live region, and anyone of an offer that they cannot see.
import { tolerate } from "../engine/input.ts";
import { localize, notify } from "../i18n.ts";
import { SYSTEM } from "../system.ts";
import type { Card } from "./model.ts";
import { type CardView, cardView, questionsView } from "./view.ts";

const KEPT_ANNOUNCEMENTS = 5;

const told = new WeakMap<Card, string[]>();
let region: HTMLElement | undefined;

export function openLiveRegion(): void {
  const host = Object.assign(document.createElement("div"), { className: SYSTEM });
  region = Object.assign(document.createElement("div"), { className: "spoken card-announcer" });
  region.setAttribute("aria-live", "polite");
  host.append(region);
  document.body.append(host);
}

type Announced = Pick<CardView, "title" | "groups" | "offers" | "status" | "statusLabel">;

function secretView(card: Card): Announced | undefined {
  const [title, offers] = [localize("IRONTITHE.Card.Secret"), questionsView(card)];
  return offers.length > 0 ? { title, offers, groups: [], status: "waiting", statusLabel: "" } : undefined;
}

function sentencesOf({ groups, offers, status, statusLabel }: Announced): string[] {
  return [
    ...groups.flatMap(({ name, lines }) => lines.flatMap(({ spoken }) => (spoken ? `${name} ${spoken}` : []))),
    ...offers.map(({ name = "", text }) => `${name} ${text}`),
    ...(status === "applied" || status === "waiting" ? [] : [statusLabel]),
  ].map((sentence) => sentence.trim().replace(/\.?$/, "."));
}

/**
 * Notifies the user of an offer while the chat is hidden, as it is behind the tracker, so that the table does not wait.
 */
function notifyOfOffers({ title, offers }: Announced, news: string[]): void {
  if ((ui.chat.active && ui.sidebar.expanded) || ui.chat.popout?.rendered) return;
  for (const { name, buttons } of offers) {
    if (name && buttons.length > 0 && news.some((sentence) => sentence.startsWith(name)))
      notify("info", { key: "IRONTITHE.Card.Beckon", slots: { title, name } });
  }
}

/** Reads out what is new on a card, of what this user may see. */
export function announce(card: Card): void {
  if (!region || !card.visible) return;
  const view = tolerate(() =>
    card.isContentVisible ? cardView(card, { ruling: false, settling: true }) : secretView(card),
  );
  const sentences = view && tolerate(() => sentencesOf(view));
  if (!sentences) return;
  const before = told.get(card);
  const news = sentences.filter((sentence) => !before?.includes(sentence));
  told.set(card, sentences);
  if (before && news.length === 0) return;
  notifyOfOffers(view, news);
  region.append(Object.assign(document.createElement("p"), { textContent: [`${view.title}.`, ...news].join(" ") }));
  if (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}
