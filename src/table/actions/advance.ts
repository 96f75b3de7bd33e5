// Takes an action as far as it can go, and writes its card and its changes. Only the executor runs this.
import { receiptOn } from "../actor-model.ts";
import {
  allCards,
  asCard,
  type Card,
  type CardData,
  isTrusted,
  type Offer,
  ROLL,
  type Status,
  writeVetted,
} from "../cards/model.ts";
import type { Need } from "../engine/replay.ts";
import type { Change } from "../engine/state.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { resultsWaitForGm } from "../settings.ts";
import { actorAt, owns, subjectAt } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import type { Action, Played } from "./action.ts";
import { planPostings } from "./posting.ts";
import { procedureFor } from "./procedure.ts";
import { rollClassFor, type Supplies, supplyDice } from "./rolling.ts";

export interface Step extends Supplies {
  /** Absent until the action's card is posted. */
  card?: Card;
  /** Actors that the card named before it was frozen afresh, and that may hold its receipts. */
  former?: readonly { uuid: string; name: string }[];
  /** The card stays undone. */
  undone?: boolean;
  /** Its 3D dice have landed. */
  landed?: boolean;
}

const hasDice3d = () => "dice3d" in game && Boolean(game.dice3d);

/** A player's roll that no GM can see. */
const isUnwitnessed = (author: User.Implementation | null, whisper: readonly (string | null)[]) =>
  author?.isGM !== true && whisper.length > 0 && !whisper.some((id) => game.users.get(id ?? "")?.isGM);

/** Whether an earlier card still waits on one of these targets. */
export function isBlocked(id: string, targets: readonly string[]): boolean {
  for (const card of allCards()) {
    if (card.id === id) break;
    const blocks = card.system.awaits.some((uuid) => targets.includes(uuid));
    if (blocks && isTrusted(card) && !isUnwitnessed(card.author, card.whisper)) return true;
  }
  return false;
}

function audienceOf({ intent: { visibility } }: Action, sender: User.Implementation) {
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  const whisper = visibility === "public" ? [] : visibility === "self" ? [sender.id ?? ""] : gms;
  return { whisper, blind: visibility === "blind" };
}

function mustHold(action: Action, { changes, rolls }: Played, { card, sender }: Step): boolean {
  const author = card ? card.author : sender;
  const touched = [...new Set(changes.map(({ who }) => who))].flatMap((uuid) => actorAt(uuid) ?? []);
  if (touched.some((actor) => !actor.isOwner)) return true;
  const whisper = card?.whisper ?? audienceOf(action, sender).whisper;
  if (author && isUnwitnessed(author, whisper) && touched.some((actor) => !owns(author, actor))) return true;
  if (action.released === true || procedureFor(action.intent).immediate || !resultsWaitForGm()) return false;
  return changes.some(({ kind, who }) => kind === undefined && (rolls.length > 0 || !action.actors.includes(who)));
}

function statusOf(action: Action, played: Played, step: Step, hasNewDice: boolean): Status {
  const { card, undone, landed } = step;
  if (undone) return "undone";
  const mayQueue = !procedureFor(action.intent).immediate && (!card || card.system.status === "queued");
  if (mayQueue && isBlocked(action.id, action.targets)) return "queued";
  if (hasNewDice && !landed && hasDice3d()) return "rolling";
  if (played.needs.length > 0) return "waiting";
  return mustHold(action, played, step) ? "held" : "applied";
}

/** What should stand on the actors while the card has this status. */
function dueChanges({ id, actors, people }: Action, { changes }: Played, status: Status): Change[] {
  if (status === "applied") return changes;
  if (status === "undone") return [];
  const paid = changes.filter(({ kind, who }) => kind !== undefined && (status !== "queued" || actors.includes(who)));
  if (status !== "rolling") return paid;
  // What an amended card has already done stays until the new dice land.
  const standing = people.flatMap(({ uuid: who }) => {
    const actor = actorAt(who);
    return ((actor && receiptOn(actor, id)?.postings) ?? []).flatMap((posting) =>
      posting.kind ? [] : { ...posting, who },
    );
  });
  return [...paid, ...standing];
}

function offerOf(need: Need): Offer {
  const { key, who } = need;
  if (!("dice" in need)) return { key, who, text: need.text, options: need.options, gm: need.gm };
  const text = { key: "IRONTITHE.Offer.roll", slots: { what: need.dice.prompt ?? "" } };
  return { key, who, text, options: [{ id: ROLL, label: "IRONTITHE.Card.Roll" }] };
}

function cardData(action: Action, played: Played, status: Status, previous?: CardData): CardData {
  const { at, title, img, prose, wantsTarget, people, actors, targets, intent, input } = action;
  const procedure = procedureFor(intent);
  const withheld = status === "queued" || status === "rolling";
  const open = status !== "undone" && (withheld || played.success === undefined);
  const lines = withheld ? (previous?.lines ?? []) : played.lines;
  const followUp = status === "applied" ? procedure.followUp?.(played.after, input, intent) : undefined;
  const hidden = new Set(people.flatMap((person) => (person.hidden ? person.uuid : [])));
  const seen = [...actors, ...played.lines.map(({ who }) => who)];
  const touchesPlayers = [...targets, ...seen].some((uuid) => !hidden.has(uuid) && actorAt(uuid)?.hasPlayerOwner);
  const concealed =
    !touchesPlayers && seen.length > 0 && (actors.length > 0 ? actors : seen).every((uuid) => hidden.has(uuid));
  return {
    at,
    status,
    title,
    img,
    prose,
    wantsTarget,
    concealed,
    people,
    actors,
    targets,
    lines,
    outcome: open ? "pending" : played.success ? "success" : "failure",
    retargets: procedure.retargets ?? false,
    awaits: !open ? [] : status === "queued" ? targets : played.needs.map(({ who }) => who),
    offers: status === "waiting" ? played.needs.map(offerOf) : [],
    changes: withheld ? [] : played.changes,
    followUps: followUp ? [followUp] : [],
    action: JSON.stringify(action),
    claimant: "",
  };
}

function speakerOf({ intent, people: [first] }: Action): object {
  const [uuid, ...others] = intent.actors;
  if (uuid === undefined || others.length > 0 || !first) return { alias: localize("IRONTITHE.Card.Narrator") };
  if (first.hidden) return { alias: localize("IRONTITHE.Card.Unseen") };
  const { actor, token } = subjectAt(uuid);
  return { alias: first.name, actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null };
}

/** What Automated Animations reads. It plays for everyone, from the token to its targets, so none of them may be secret. */
function animationFlags({ intent, item, people, actors, targets }: Action): object {
  const [uuid, ...others] = intent.actors;
  const isHidden = people.some((person) => person.hidden && [...actors, ...targets].includes(person.uuid));
  if (uuid === undefined || others.length > 0 || isHidden || intent.visibility !== "public") return {};
  const { actor, token } = subjectAt(uuid);
  const used = actor.items.get(item ?? "");
  return { [SYSTEM]: { ...(used && { itemUuid: used.uuid }), ...(token && { tokenUuid: token.uuid }) } };
}

async function writeCard(
  action: Action,
  data: CardData,
  rolls: string[],
  { card, sender }: Step,
): Promise<Card | undefined> {
  const system = JSON.parse(JSON.stringify(data)) as CardData;
  if (card) {
    await writeVetted(card, system, rolls);
    return card;
  }
  const message = {
    _id: action.id,
    type: "action",
    author: sender.id,
    speaker: speakerOf(action),
    flags: animationFlags(action),
    // For chat exports and other modules. With an element in it, Foundry does not draw the rolls itself.
    content: `<p>${foundry.utils.escapeHTML(localizeLabel(action.title))}</p>`,
    ...(rolls.length > 0 && !data.concealed && { sound: CONFIG.sounds.dice }),
    ...audienceOf(action, sender),
    rolls,
    system,
  };
  return asCard(await ChatMessage.create(message as unknown as ChatMessage.CreateData, { keepId: true }));
}

/** Gives the card, unless the action posts none. */
export async function advance(action: Action, step: Step): Promise<Card | undefined> {
  const { intent, people, actors } = action;
  const procedure = procedureFor(intent);
  const played = await supplyDice(action, step);
  const silent =
    !step.card &&
    (procedure.quiet === true || (procedure.terse === true && played.lines.length + played.needs.length === 0));
  // A hidden token's dice would give it away.
  const unseen = (who: string) => !actors.includes(who) && people.some(({ uuid, hidden }) => hidden && uuid === who);
  const fresh = played.rolls.filter(({ key, who }) => !action.shown.includes(key) && !unseen(who));
  const status = silent ? "applied" : statusOf(action, played, step, fresh.length > 0);
  const stamp = { id: action.id, at: action.at, fresh: !step.card };
  const post = planPostings(stamp, [...(step.former ?? []), ...people], dueChanges(action, played, status));
  if (silent) return post().then(() => undefined);

  const rolled = status === "queued" ? [] : fresh;
  action.shown.push(...rolled.map(({ key }) => key));
  const rolls = rolled.map(({ dice, faces }) => rollClassFor(intent, dice).store(dice, faces));
  // The card goes first: if this client is lost in between, the card shows what is still to be applied.
  const card = await writeCard(action, cardData(action, played, status, step.card?.system), rolls, step);
  if (card) await post();
  return card;
}
