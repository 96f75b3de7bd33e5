// The chat message that reports an action.
import type { CardData, CardStatus } from "../cards/model.ts";
import { isHiddenAmong } from "../cards/records.ts";
import { peopleIn } from "../cards/settled.ts";
import { readTexts } from "../engine/input.ts";
import type { Line, Part } from "../engine/lines.ts";
import type { Change } from "../engine/state.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { actorAt, gmIds, subjectAt } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { type Action, asSeen, type Played } from "./action.ts";
import { handlerFor } from "./handlers.ts";
import { offersOf, pricedLines } from "./trials.ts";

export function audienceOf({ intent: { visibility } }: Action, sender: User.Implementation) {
  const whisper = visibility === "public" ? [] : visibility === "self" ? [sender.id ?? ""] : gmIds();
  return { whisper, blind: visibility === "blind" };
}

/** A card shows a part that someone switched off, but not the dialog's toggles that were never on. */
function withoutToggles({ intent }: Action, lines: readonly Line[]): Line[] {
  const off = readTexts(intent.options, "off") ?? [];
  const drawn = (parts: Part[]) => parts.filter((part) => !part.off || off.includes(part.id ?? ""));
  return lines.map((line) => {
    if (line.type === "amount")
      return { ...line, parts: drawn(line.parts), sources: line.sources && drawn(line.sources) };
    return "parts" in line && line.parts ? { ...line, parts: drawn(line.parts) } : line;
  });
}

function isConcealed({ people, actors, targets }: Action, { lines, needs }: Played): boolean {
  const hidden = new Set(people.flatMap((person) => (person.hidden ? person.uuid : [])));
  const seen = [...actors, ...[...lines.filter(({ gm }) => !gm), ...needs].map(({ who }) => who)];
  const touchesPlayers = [...targets, ...seen].some((uuid) => !hidden.has(uuid) && actorAt(uuid)?.hasPlayerOwner);
  return (
    !touchesPlayers &&
    seen.length + lines.length > 0 &&
    (actors.length > 0 ? actors : seen).every((uuid) => hidden.has(uuid))
  );
}

/** What the card says. Until its dice may be shown, it keeps the lines that it had. */
export function cardData(action: Action, played: Played, status: CardStatus, previous?: CardData) {
  const { at, title, img, prose, wantsTarget, actors, targets, encounter, intent, input } = action;
  const handler = handlerFor(intent);
  const withheld = status === "queued" || status === "rolling";
  const open = status !== "undone" && (withheld || played.success === undefined);
  const lines = withheld ? (previous?.lines ?? []) : pricedLines(action, withoutToggles(action, played.lines));
  const followUp = status === "applied" ? handler.followUp?.(played.after, input, intent) : undefined;
  const offers = status === "waiting" ? offersOf(action, played.needs) : [];
  const isBystanders = ({ group, who }: Change) =>
    group === "events" && !actors.includes(who) && !targets.includes(who);
  const changes = played.changes.filter((one) => one.kind !== "upkeep" && !one.derived && !isBystanders(one));
  const concealed = isConcealed(action, played);
  // Nothing may queue behind a concealed card, as the wait would reveal it.
  const awaited = !open || concealed ? [] : status === "queued" ? targets : played.needs.map(({ who }) => who);
  return {
    ...{ at, status, title, img, prose, wantsTarget, actors, targets, encounter, lines, offers },
    concealed,
    people: peopleIn(action.people, [actors, targets, lines, offers, changes]),
    outcome: open ? "pending" : played.success ? "success" : "failure",
    retargets: handler.retargets ?? false,
    awaits: awaited.filter((who) => !isHiddenAmong(action.people, who)),
    changes: withheld ? [] : changes,
    followUps: followUp ? [followUp] : [],
  } satisfies Partial<CardData>;
}

function speakerOf({ intent, people: [first] }: Action): object {
  const [uuid, ...others] = intent.actors;
  if (uuid === undefined || others.length > 0 || !first) return { alias: localize("IRONTITHE.Card.Narrator") };
  if (first.hidden) return { alias: localize("IRONTITHE.Card.Unseen") };
  const { actor, token } = subjectAt(uuid);
  return { alias: first.name, actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null };
}

/** What Automated Animations reads. It plays for everyone, from the token to its targets, so none of them may be secret. */
function animationFlags(action: Action): object {
  const { intent, item, people, actors, targets } = asSeen(action);
  const [uuid, ...others] = intent.actors;
  const isHidden = [...actors, ...targets].some((who) => isHiddenAmong(people, who));
  if (uuid === undefined || others.length > 0 || isHidden || intent.visibility !== "public") return {};
  const { actor, token } = subjectAt(uuid);
  const used = actor.items.get(item ?? "");
  return { [SYSTEM]: { ...(used && { itemUuid: used.uuid }), ...(token && { tokenUuid: token.uuid }) } };
}

export function messageFor(
  action: Action,
  system: Partial<CardData>,
  rolls: string[],
  sender: User.Implementation,
): object {
  return {
    _id: action.id,
    type: "action",
    author: sender.id,
    speaker: speakerOf(action),
    flags: animationFlags(action),
    // For chat exports and other modules. With an element in it, Foundry does not draw the rolls itself.
    content: `<p>${foundry.utils.escapeHTML(localizeLabel(action.title))}</p>`,
    ...(rolls.length > 0 && !system.concealed && { sound: CONFIG.sounds.dice }),
    ...audienceOf(action, sender),
    rolls,
    system,
  };
}
