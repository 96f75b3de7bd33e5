// An action in progress: an intent, what was frozen for it, and its log. A live card stores one.
import { actorModelOf } from "../actor-model.ts";
import { OPENING_TURN } from "../cards/offers.ts";
import type { Person } from "../cards/records.ts";
import { cardServices } from "../cards/services.ts";
import { VISIBILITIES } from "../compat.ts";
import type { FrozenField } from "../engine/geometry/field.ts";
import { type Fields, readChoice, readFields, readText, readTexts } from "../engine/input.ts";
import { type LogEntry, replay, type Replayed } from "../engine/replay.ts";
import { Preview } from "../engine/simulation.ts";
import { type Change, fork, type Participant } from "../engine/state.ts";
import { Refusal, unlessRefused } from "../engine/text.ts";
import { rewindPlaces } from "../history/places.ts";
import { rewindTo } from "../history/posting.ts";
import { plainText } from "../html.ts";
import { distinct, nameOf, owns, type Subject, subjectAt, uuidOf } from "../subjects.ts";
import { loadHandler, handlerFor } from "./handlers.ts";
import type { Intent } from "../intent.ts";
import { apartIn, type Veil, veilOver, withShare } from "./veil.ts";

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
  /** The id of the encounter in which it began, if any. */
  encounter: string;
  /** The upkeep of bystanders who have been left out of `participants`. Absent until that is decided. */
  upkeep?: Change[];
  veil?: Veil;
  log: LogEntry[];
  /** The GM has let it through, where results wait for the GM. */
  released: boolean;
}

const MOST_SUBJECTS = 1000;
/** The fields of a participant that hold positions on the map. */
const PLACES = ["bearings", "feet"];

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
  return {
    uuid: uuidOf(actor),
    name: nameOf(subject),
    hidden: subject.hidden === true || token?.hidden === true,
    statsHidden: actorModelOf(actor)?.statsHidden ?? false,
  };
}

/** The card for a change of turn is made just before the encounter moves on, so it belongs to the turn that follows. */
function timingOf(subjects: readonly Subject[], passesTime: boolean) {
  const actors = new Set<Actor.Implementation | null>(subjects.map(({ actor }) => actor));
  const combats = game.combats.filter(
    ({ started, combatants }) => (started || passesTime) && combatants.some(({ actor }) => actors.has(actor)),
  );
  const combat = combats.find(({ started }) => started) ?? combats[0];
  const turns = combat && cardServices().turnsEnded(combat);
  const turnOf = ({ actor }: Subject) => {
    const turn = turns?.get(actor);
    return turn && (combat?.started ? turn.ended + Number(passesTime && turn.acting) : OPENING_TURN);
  };
  return { encounter: combat?.id ?? "", turnOf };
}

function requireOneRuleset(subjects: readonly Subject[]): void {
  const [first] = subjects;
  const stranger =
    first && subjects.find(({ actor }) => actorModelOf(actor)?.ruleset !== actorModelOf(first.actor)?.ruleset);
  if (stranger) throw new Refusal("IRONTITHE.Refusal.OtherRuleset", { name: nameOf(first), target: nameOf(stranger) });
}

/** Checks that `user` may do this, and freezes it. Actors whom its card has already changed are frozen as they were before. */
export async function freezeAction(id: string, intent: Intent, user: User.Implementation): Promise<Action> {
  const handler = await loadHandler(intent);
  const [actors, aimedAt] = [distinct(intent.actors.map(subjectAt)), distinct(intent.targets.map(subjectAt))];
  const seen = aimedAt.filter(({ actor, token }) => user.isGM || !token?.hidden || actor.hasPlayerOwner);
  if (!user.isGM && (handler.gmOnly === true || actors.length === 0)) throw new Refusal("IRONTITHE.Refusal.GmOnly");
  const foreign = actors.find(({ actor }) => !owns(user, actor));
  if (foreign) throw new Refusal("IRONTITHE.Refusal.NotYours", { name: nameOf(foreign) });
  requireOneRuleset([...actors, ...seen]);

  const freeze = async (targets: Subject[]) => ({
    ...(await handler.freeze({ actors, targets, options: intent.options, user })),
    targets,
  });
  const inSight = await freeze(seen);
  // Hidden tokens come last, so that they shape no roll. If the action cannot take them, they are left out.
  const frozen =
    seen.length === aimedAt.length
      ? inSight
      : await freeze(distinct([...seen, ...aimedAt])).catch((error: unknown) => {
          if (error instanceof Refusal) return inSight;
          throw error;
        });
  const { participants, subjects, targets, input, title, item, img = "", description } = frozen;
  const { wantsTarget = false } = inSight;
  const prose = [description && plainText(description), frozen.prose].join(" ").trim();
  for (const participant of participants) await rewindTo(participant, id);
  const uuids = (list: Subject[]) => list.map(({ actor }) => uuidOf(actor));
  const { encounter, turnOf } = timingOf(subjects, actors.length + targets.length === 0);
  const people = subjects.map((subject) => ({ ...personOf(subject), turn: turnOf(subject) }));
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
    encounter,
    actors: uuids(actors),
    targets: uuids(targets),
    participants,
    input,
    veil: veilOver(people, uuids(actors), uuids(targets), user),
    log: [],
    released: false,
  };
}

function without(action: Action, uuids: readonly string[]): Action {
  const participants = action.participants.filter(({ uuid }) => !uuids.includes(uuid));
  return { ...action, participants, targets: action.targets.filter((uuid) => !uuids.includes(uuid)) };
}

/** The action as the player who takes it knows it. */
export const asSeen = (action: Action): Action => without(action, apartIn(action));

/** A hidden creature never causes a refusal. One that the gate would not let through is left out. */
function throughGate(action: Action): Action {
  const handler = handlerFor(action.intent);
  if (handler.gmOnly) return action;
  const admit = (tried: Action) => {
    handler.admit(new Preview(), tried.participants.map(fork), tried.input);
    return tried;
  };
  let passed = admit(asSeen(action));
  let barred = apartIn(action);
  for (const uuid of apartIn(action)) {
    const others = barred.filter((other) => other !== uuid);
    const wider = unlessRefused(() => admit(without(action, others)));
    if (wider) [passed, barred] = [wider, others];
  }
  return passed;
}

/** Freezes an action that is beginning, and puts it through the gate. */
export const stage = async (id: string, intent: Intent, user: User.Implementation): Promise<Action> =>
  throughGate(await freezeAction(id, intent, user));

/** Freezes an action afresh, keeping its dice and answers. */
async function refreeze({ id, at, log, released }: Action, intent: Intent, user: User.Implementation): Promise<Action> {
  return { ...(await freezeAction(id, intent, user)), at, log: [...log], released };
}

/** A queued action begins only now, so it meets everyone as they are, unless what it was made from is gone. */
export const dequeued = async (action: Action, user: User.Implementation): Promise<Action> =>
  throughGate(await refreeze(action, action.intent, user).catch(() => action));

/** The action sent to other targets. Those who act stay as they were when it began. */
export async function retargeted(action: Action, intent: Intent, user: User.Implementation): Promise<Action> {
  const moved = await refreeze(action, intent, user);
  const { field } = moved.input as { field?: FrozenField };
  if (field) rewindPlaces(field, action.id);
  const kept = new Map(
    action.participants.flatMap((one) => (action.actors.includes(one.uuid) ? [[one.uuid, one]] : [])),
  );
  const participants = moved.participants.map((present) => {
    const earlier = Object.entries(kept.get(present.uuid) ?? {}).filter(([key]) => !PLACES.includes(key));
    return { ...present, ...Object.fromEntries(earlier) };
  });
  const people = moved.people.map(
    (person) => (kept.has(person.uuid) && action.people.find(({ uuid }) => uuid === person.uuid)) || person,
  );
  return throughGate({ ...moved, participants, people, encounter: action.encounter });
}

export interface Played extends Replayed {
  /** The participants as the rule has left them. */
  after: Participant[];
}

export function play(action: Action, guessing = false): Played {
  const { intent, participants, input, log, veil, upkeep = [] } = action;
  const playWith = (among: Participant[], passing: boolean) =>
    replay((run) => handlerFor(intent).play(run, among, input), log, { guessing, passing, unasked: veil?.unasked });
  const apart = apartIn(action);
  const after = without(action, apart).participants.map(fork);
  const hidden = participants.filter(({ uuid }) => apart.includes(uuid));
  const seen = playWith(after, false);
  const whole =
    hidden.length > 0 &&
    seen.success !== undefined &&
    unlessRefused(() => playWith([...without(action, apart).participants, ...hidden].map(fork), true));
  const played = whole ? withShare(seen, whole, apart) : seen;
  return { ...played, changes: [...played.changes, ...upkeep], after };
}
