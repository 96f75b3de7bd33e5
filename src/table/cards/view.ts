// A whole card, as this user may see it.
import { tolerate } from "../engine/input.ts";
import type { Line } from "../engine/lines.ts";
import { PLAYED } from "../engine/encounter.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { followedLines } from "./consequences.ts";
import { cardButtons, offerView } from "./controls.ts";
import { costsOf } from "./costs.ts";
import { countRepeats, foldGroups, isLong } from "./folding.ts";
import { groupLines } from "./grouping.ts";
import { type LineView, lineView } from "./line-view.ts";
import { type Card, type CardStatus, isLive, isTrusted } from "./model.ts";
import { offersTo } from "./offers.ts";
import { type CardProgress, progressOf } from "./progress.ts";
import { blockerOf } from "./queue.ts";
import { Viewer } from "./viewer.ts";

/** How this client is handling a card just now. */
export interface DrawState {
  /** The GM's rulings are laid out. */
  ruling: boolean;
  /** A long card is drawn in full. */
  unfolded?: boolean;
  /** It was written a moment ago, so its actors' writes may still be on their way. */
  settling: boolean;
}

const MARKS: Partial<Record<CardProgress, string>> = {
  applied: "check",
  unapplied: "hourglass-half",
  gone: "user-slash",
};
const MOST_NAMED = 6;

/** Puts on each participant's amounts, or else last note, how far their share has been written. */
function markProgress(
  viewer: Viewer,
  views: Map<Line, LineView>,
  progress: Map<string, CardProgress>,
  settling: boolean,
) {
  const { status } = viewer.card.system;
  if (status !== "applied" && status !== "held") return;
  // An amount that came to nothing leaves no receipt, and a missing mark would give that away.
  const ofNothing = status === "applied" && (isTrusted(viewer.card) || !isLive(viewer.card)) ? "applied" : "unapplied";
  for (const [who, about] of Map.groupBy(views, ([line]) => line.who)) {
    const ofType = (type: Line["type"]) => about.flatMap(([, view]) => (view.type === type ? view : []));
    const amounts = ofType("amount");
    if (amounts.length === 0 && !progress.has(who)) continue;
    const state = progress.get(who) ?? (viewer.exists(who) ? ofNothing : "gone");
    const icon = MARKS[state];
    if (!icon || (state === "unapplied" && settling && status === "applied")) continue;
    for (const view of amounts.length > 0 ? amounts : ofType("note").slice(-1))
      view.mark = { progress: state, icon, label: localize(`IRONTITHE.Card.Progress.${state}`) };
  }
}

function groupsOf(viewer: Viewer, views: Map<Line, LineView>) {
  const { actors } = viewer.card.system;
  return groupLines([...views.keys()], actors).map(({ who, lines }, place) => {
    // The message's own header names the one who acts.
    const isLead = place === 0 && actors.length === 1 && actors[0] === who;
    const name = viewer.nameOf(who);
    const [first, ...rest] = lines.flatMap((line) => views.get(line) ?? []);
    const named = name !== "" && !isLead;
    return { who, name, named, lines: first ? [{ ...first, subject: named && name }, ...rest] : [] };
  });
}

/** The targets that no line mentions yet. */
function targetsOf(viewer: Viewer, spokenOf: readonly { who: string }[]): string {
  const { actors, targets, changes, status } = viewer.card.system;
  // A card that plays whole turns has the whole other side as its targets, most of whom it may never touch.
  if (changes.some(({ key }) => key === PLAYED)) return "";
  const isLeft = (who: string) => !actors.includes(who) && !spokenOf.some((other) => other.who === who);
  // A finished card that reports on some of its targets has skipped the others.
  if (status === "applied" && spokenOf.some(({ who }) => targets.includes(who) && !actors.includes(who))) return "";
  const names = targets.filter((who) => viewer.sees(who) && isLeft(who)).map((who) => viewer.nameOf(who));
  if (actors.length === 0 || names.length === 0) return "";
  const more = names.length - MOST_NAMED;
  return localize(`IRONTITHE.Card.${more > 0 ? "TargetsAndMore" : "Targets"}`, {
    names: names.slice(0, MOST_NAMED).join(", "),
    more,
  });
}

/** A remark that explains the card's status, if it needs one. */
function remarkOn(viewer: Viewer): string {
  const { id, system } = viewer.card;
  if (system.status === "closed") return localize("IRONTITHE.Card.Closed");
  if (system.status !== "queued") return "";
  const blocker = blockerOf(id, system.targets);
  viewer.holds("blocker", () => blockerOf(id, system.targets) === blocker);
  if (!blocker?.isContentVisible) return localize("IRONTITHE.Card.BehindUnseen");
  const awaited = system.targets.filter((who) => blocker.system.awaits.includes(who) && viewer.sees(who));
  const names = awaited.map((who) => viewer.nameOf(who)).join(", ");
  return localize(`IRONTITHE.Card.${names ? "Behind" : "BehindUnseen"}`, { title: blocker.system.title, names });
}

/** A path or a web address. Anything else that was written there is no picture. */
const pictureOf = (img: string) => (/^(https?:\/\/|[^:]*$)/i.test(img) ? img : "");

export function cardView(card: Card, { ruling, settling, unfolded }: DrawState) {
  const viewer = new Viewer(card);
  const { system } = card;
  const views = new Map<Line, LineView>();
  for (const line of tolerate(() => followedLines(card)) ?? system.lines) {
    const view = tolerate(() => (viewer.seesLine(line) ? lineView(viewer, line, ruling) : undefined));
    if (view) views.set(line, view);
  }
  const everyones = [...(tolerate(() => progressOf(card)) ?? [])];
  const progress = new Map(everyones.filter(([who]) => viewer.sees(who)));
  for (const who of progress.keys()) tolerate(() => viewer.exists(who));
  // A card that is held only for a hidden creature's sake is finished, as far as this user knows.
  const stored = system.status === "held" && everyones.length > 0 && progress.size === 0 ? "applied" : system.status;
  markProgress(viewer, views, progress, settling);

  const isCut = stored === "applied" && [...progress.values()].includes("unapplied");
  const status: CardStatus = isCut && !settling ? "held" : stored;
  const groups = groupsOf(viewer, views);
  const mayFold = isLong(groups) && !ruling;
  const isOwn = (who: string) => !game.user.isGM && viewer.owns(who);
  const offers = system.offers.flatMap(
    (offer) => tolerate(() => (viewer.sees(offer.who) ? offerView(viewer, offer) : undefined)) ?? [],
  );
  // A plain test applies nothing, and need not say that it did.
  const changed = progress.size > 0 || [...views.keys()].some(({ type }) => type === "amount");
  const isPlain = status === "applied" && (isCut || !changed);
  const isAmendable = ({ amendments }: Line) => Boolean(amendments?.length);
  return {
    title: localizeLabel(system.title),
    img: pictureOf(system.img),
    targets: targetsOf(viewer, groups),
    status,
    statusLabel: isPlain ? "" : localize(`IRONTITHE.Card.Status.${status}`),
    remark: tolerate(() => remarkOn(viewer)),
    mayRule:
      game.user.isGM &&
      viewer.mayReplay &&
      ((system.retargets && system.targets.length > 0) || system.lines.some(isAmendable)),
    ruling,
    groups,
    blocks: mayFold && !unfolded ? foldGroups(groups, isOwn) : groups,
    mayFold,
    unfolded,
    offers,
    costs: tolerate(() => countRepeats(costsOf(viewer))),
    buttons: tolerate(() => cardButtons(viewer, status, ruling, settling)),
  };
}

/** All that a user is shown of a secret card that waits for them: its questions. */
export function questionsView(card: Card) {
  const viewer = new Viewer(card);
  return offersTo(card).map((offer) => offerView(viewer, offer));
}

export type CardView = ReturnType<typeof cardView>;
