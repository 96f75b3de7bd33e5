// The buttons that one user gets on a card. The executor checks each request again.
import { tolerate } from "../engine/input.ts";
import type { FollowUp } from "../intent.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { resultsWaitForGm } from "../settings.ts";
import { subjectAt, uuidOf } from "../subjects.ts";
import { type CardStatus, isTrusted } from "./model.ts";
import { isSuperseded } from "./offers.ts";
import { canBeUndone, isDeserted, isTooOld, mayUndo } from "./progress.ts";
import { isUnwitnessed } from "./queue.ts";
import type { Offer } from "./records.ts";
import type { CardCommand } from "./services.ts";
import { isGmPresent, type Viewer } from "./viewer.ts";

export interface Button {
  command: CardCommand;
  label: string;
  key?: string;
  value?: string;
  hint?: string;
  icon?: string;
  primary?: boolean;
}

const OPEN: readonly CardStatus[] = ["queued", "rolling", "waiting"];

const button = (command: CardCommand, name: string, icon: string, primary = false): Button => ({
  command,
  label: localize(`IRONTITHE.Card.${name}`),
  icon,
  primary,
});

export function offerView(viewer: Viewer, offer: Offer) {
  const { key, who, text, gm } = offer;
  const name = viewer.nameOf(who);
  if ((gm && !game.user.isGM) || (viewer.owns(who) && !viewer.mayReplay))
    return { who, text: localize("IRONTITHE.Card.WaitingForGm") };
  if (!viewer.owns(who)) return { who, text: localize("IRONTITHE.Card.WaitingFor", { name }) };
  const options = offer.options.filter((option) => viewer.mayTake(offer, option));
  const buttons = options.map(({ id, label, hint, primary: stated }, place): Button => {
    // Of several options, the last is the one that declines.
    const primary = stated ?? (place === 0 || place < options.length - 1);
    return {
      command: "answer",
      key,
      value: id,
      label: localizeLabel(label),
      hint: hint && viewer.localizeText(hint),
      primary,
    };
  });
  return { who, name, text: viewer.localizeText(text), buttons };
}

function ownsActors(viewer: Viewer): boolean {
  const { actors } = viewer.card.system;
  return game.user.isGM || (actors.length > 0 && actors.every((who) => viewer.owns(who)));
}

function mayFollow(viewer: Viewer, { intent }: FollowUp): boolean {
  if (game.user.isGM) return true;
  const isOwn = (uuid: string) => viewer.owns(uuidOf(subjectAt(uuid).actor));
  return intent.actors.length > 0 && intent.actors.every(isOwn);
}

function followUps(viewer: Viewer): Button[] {
  if (!isTrusted(viewer.card)) return [];
  return viewer.card.system.followUps.flatMap((followUp, place) => {
    const offer = (): Button | undefined =>
      mayFollow(viewer, followUp) && !viewer.holds(`superseded ${place}`, () => isSuperseded(viewer.card, followUp))
        ? { command: "followUp", key: String(place), label: localizeLabel(followUp.label), primary: true }
        : undefined;
    return tolerate(offer) ?? [];
  });
}

function offersUndo(viewer: Viewer, settling: boolean): boolean {
  const { card } = viewer;
  const { status } = card.system;
  if (status === "undone" && settling) return false;
  if (game.user.isGM && OPEN.includes(status)) return true;
  if (!mayUndo(game.user, card) || !(game.user.isGM || viewer.mayReplay)) return false;
  return viewer.holds("undo", () => canBeUndone(card) && !(status === "applied" && isTooOld(card)));
}

/** A player's card changes others' actors only through a GM, and only if a GM can see it. */
function mayReachAll(viewer: Viewer): boolean {
  const { author, whisper, system } = viewer.card;
  if (system.changes.every(({ who }) => viewer.owns(who))) return true;
  return !isUnwitnessed(author, whisper) && viewer.holds("gm", isGmPresent);
}

/** `status` is the card's status as its actors' histories confirm it. */
export function cardButtons(viewer: Viewer, status: CardStatus, ruling: boolean, settling: boolean): Button[] {
  const { wantsTarget } = viewer.card.system;
  const retargets = viewer.card.system.retargets && viewer.mayReplay;
  const { isGM } = game.user;
  const mayRelease = isGM || (status === "held" && !resultsWaitForGm() && ownsActors(viewer));
  const mayApply = mayRelease && viewer.mayReplay && !isDeserted(viewer.card) && mayReachAll(viewer);
  const asksTarget = retargets && wantsTarget && status !== "undone" && ownsActors(viewer);
  return [
    ...followUps(viewer),
    asksTarget && button("retarget", "ChooseTarget", "crosshairs", true),
    retargets && ruling && !asksTarget && button("retarget", "Retarget", "crosshairs"),
    isGM && status === "waiting" && button("pass", "MoveOn", "forward"),
    mayApply && status === "held" && button("apply", "Apply", "check", true),
    mayApply && status === "undone" && button("apply", "Apply", "rotate-right"),
    offersUndo(viewer, settling) && button("undo", "Undo", "rotate-left"),
  ].filter((one) => one !== false);
}
