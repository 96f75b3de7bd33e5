// An action in progress: an intent, what was frozen for it, and its log. A card stores one as JSON.
import { actorModelOf, receiptOn } from "../actor-model.ts";
import { VISIBILITIES } from "../compat.ts";
import { type Fields, readChoice, readFields, readText, readTexts } from "../engine/input.ts";
import { rewind } from "../engine/ledger.ts";
import { type Entry, replay, type Replayed } from "../engine/replay.ts";
import { Preview } from "../engine/simulation.ts";
import { fork, type Participant } from "../engine/state.ts";
import { Refusal } from "../engine/text.ts";
import { actorAt, distinct, nameOf, owns, type Subject, subjectAt, uuidOf } from "../subjects.ts";
import { type Intent, loadProcedure, procedureFor } from "./procedure.ts";

/** What a card needs in order to name a participant, even one who is gone. */
export interface Person {
  uuid: string;
  name: string;
  img: string;
  hidden: boolean;
  statsHidden: boolean;
}

export interface Action {
  /** Also the id of its card and of its receipts. */
  id: string;
  at: number;
  intent: Intent;
  title: string;
  img: string;
  item?: string | null;
  prose: string;
  wantsTarget: boolean;
  people: Person[];
  /** The UUIDs of the actors who act, and of those who are targeted. */
  actors: string[];
  targets: string[];
  participants: Participant[];
  input: unknown;
  log: Entry[];
  /** The keys of the rolls that are already in the message. */
  shown: string[];
  /** The GM has let it through, where results wait for the GM. */
  released?: boolean;
}

const MOST_SUBJECTS = 1000;

export function readIntent(fields: Fields): Intent {
  const [actors = [], targets = []] = [readTexts(fields, "actors"), readTexts(fields, "targets")];
  if (actors.length + targets.length > MOST_SUBJECTS)
    throw new Refusal("IRONTITHE.Refusal.TooMany", { most: MOST_SUBJECTS });
  const visibility = readChoice(fields, "visibility", VISIBILITIES) ?? "public";
  return {
    procedure: readText(fields, "procedure") ?? "",
    actors,
    targets,
    options: readFields(fields, "options"),
    visibility,
  };
}

function personOf(subject: Subject): Person {
  const { actor, token } = subject;
  const img = token?.texture.src ?? actor.img ?? "";
  return {
    uuid: uuidOf(actor),
    name: nameOf(subject),
    img,
    hidden: subject.hidden === true || token?.hidden === true,
    statsHidden: actorModelOf(actor)?.statsHidden ?? false,
  };
}

function requireOneRuleset(subjects: readonly Subject[]): void {
  const [first] = subjects;
  const stranger =
    first && subjects.find(({ actor }) => actorModelOf(actor)?.ruleset !== actorModelOf(first.actor)?.ruleset);
  if (stranger) throw new Refusal("IRONTITHE.Refusal.OtherRuleset", { name: nameOf(first), target: nameOf(stranger) });
}

/** Checks that `user` may do this, and freezes it. Whatever a card of this id has already applied is left out. */
export async function freezeAction(id: string, intent: Intent, user: User.Implementation): Promise<Action> {
  const procedure = await loadProcedure(intent);
  const [actors, targets] = [distinct(intent.actors.map(subjectAt)), distinct(intent.targets.map(subjectAt))];
  if (!user.isGM && (procedure.gmOnly === true || actors.length === 0)) throw new Refusal("IRONTITHE.Refusal.GmOnly");
  const foreign = actors.find(({ actor }) => !owns(user, actor));
  if (foreign) throw new Refusal("IRONTITHE.Refusal.NotYours", { name: nameOf(foreign) });
  requireOneRuleset([...actors, ...targets]);

  const frozen = await procedure.freeze({ actors, targets, options: intent.options, user });
  const { participants, subjects, input, title, item, img = "", prose = "", wantsTarget = false } = frozen;
  participants.forEach((participant, index) => {
    const actor = subjects[index]?.actor;
    rewind(participant, (actor && receiptOn(actor, id)?.postings) ?? []);
  });
  const uuids = (list: Subject[]) => list.map(({ actor }) => uuidOf(actor));
  const people = subjects.map(personOf);
  return {
    id,
    at: Date.now(),
    intent,
    title,
    img,
    item,
    prose,
    wantsTarget,
    people,
    actors: uuids(actors),
    targets: uuids(targets),
    participants,
    input,
    log: [],
    shown: [],
  };
}

/** Freezes an action that is beginning, and puts it through the gate. */
export async function stage(id: string, intent: Intent, user: User.Implementation): Promise<Action> {
  const action = await freezeAction(id, intent, user);
  const procedure = procedureFor(intent);
  if (!procedure.gmOnly) procedure.admit?.(new Preview(), action.participants.map(fork), action.input);
  return action;
}

/** Freezes an action afresh, keeping its dice and answers. */
export async function restage(action: Action, intent: Intent, user: User.Implementation): Promise<Action> {
  const { at, log, shown, released } = action;
  return { ...(await stage(action.id, intent, user)), at, log, shown, released };
}

/** What a card has shown and asked so far. Undefined if its rule now refuses it. */
function courseOf(action: Action): string | undefined {
  try {
    const { rolls, lines, needs } = play(action);
    const verdicts = lines.flatMap((line) => (line.type === "verdict" ? line.success : []));
    return JSON.stringify([rolls.map(({ key, dice }) => [key, dice.bonus]), verdicts, needs.map(({ key }) => key)]);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Brings the frozen participants up to date with what other cards have done since. */
export function refresh(action: Action, waiting: boolean): void {
  const procedure = procedureFor(action.intent);
  const stale = procedure.steady ? action.participants.map(fork) : undefined;
  for (const frozen of action.participants) {
    const actor = actorAt(frozen.uuid);
    const live = actor && actorModelOf(actor)?.state();
    if (!actor || !live) continue;
    rewind(live, receiptOn(actor, action.id)?.postings ?? []);
    procedure.refresh?.(frozen, live, waiting && !procedure.immediate && !action.actors.includes(frozen.uuid));
  }
  if (stale && courseOf(action) !== courseOf({ ...action, participants: stale })) action.participants = stale;
}

export interface Played extends Replayed {
  /** The participants as the rule has left them. */
  after: Participant[];
}

export function play({ intent, participants, input, log }: Action): Played {
  const after = participants.map(fork);
  return { ...replay((run) => procedureFor(intent).play(run, after, input), log), after };
}
