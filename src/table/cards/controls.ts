// The buttons that one user gets on a card. They mirror what the executor allows, which has the last word.
import { mayUndo } from "../actions/executor.ts";
import type { FollowUp } from "../actions/procedure.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { resultsWaitForGm } from "../settings.ts";
import { subjectAt, uuidOf } from "../subjects.ts";
import { canBeUndone, isTrusted, type Offer, type Status } from "./model.ts";
import { tolerate } from "./tolerate.ts";
import type { Viewer } from "./viewer.ts";

export type Command = "answer" | "amend" | "pass" | "apply" | "undo" | "retarget" | "followUp";

export interface Button {
  command: Command;
  label: string;
  key?: string;
  value?: string;
  hint?: string;
  icon?: string;
  primary?: boolean;
}

const OPEN: readonly Status[] = ["queued", "rolling", "waiting"];

const button = (command: Command, name: string, icon: string, primary = false): Button => ({
  command,
  label: localize(`IRONTITHE.Card.${name}`),
  icon,
  primary,
});

export function offerView(viewer: Viewer, { key, who, text, options, gm }: Offer) {
  const name = viewer.nameOf(who);
  if (gm && !game.user.isGM) return { who, text: localize("IRONTITHE.Card.WaitingForGm") };
  if (!viewer.owns(who)) return { who, text: localize("IRONTITHE.Card.WaitingFor", { name }) };
  const buttons = options.map(({ id, label, hint, primary: stated }, place): Button => {
    // The last of several is the one that lets things be.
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
      mayFollow(viewer, followUp)
        ? { command: "followUp", key: String(place), label: localizeLabel(followUp.label), primary: true }
        : undefined;
    return tolerate(offer) ?? [];
  });
}

function offersUndo({ card }: Viewer, settling: boolean): boolean {
  const { status } = card.system;
  if (status === "undone" && settling) return false;
  if (game.user.isGM) return OPEN.includes(status) || canBeUndone(card);
  return status !== "queued" && !card.isRoll && isTrusted(card) && mayUndo(game.user, card) && canBeUndone(card);
}

/** `status` is the one that the receipts bear out. */
export function cardButtons(viewer: Viewer, status: Status, ruling: boolean, settling: boolean): Button[] {
  const { wantsTarget, retargets, action } = viewer.card.system;
  const { isGM } = game.user;
  const mayApply = isGM || (status === "held" && !resultsWaitForGm() && ownsActors(viewer));
  const asksTarget = retargets && wantsTarget && status !== "undone" && ownsActors(viewer);
  return [
    ...followUps(viewer),
    asksTarget && button("retarget", "ChooseTarget", "crosshairs", true),
    retargets && ruling && !asksTarget && button("retarget", "Retarget", "crosshairs"),
    isGM && status === "waiting" && button("pass", "MoveOn", "forward"),
    mayApply && status === "held" && button("apply", "Apply", "check", true),
    mayApply && status === "undone" && action !== "" && button("apply", "Apply", "rotate-right"),
    offersUndo(viewer, settling) && button("undo", "Undo", "rotate-left"),
  ].filter((one) => one !== false);
}
