// What the executor runs for an intent. Only rulesets/adapter.ts makes these, one from each ActionDefinition.
import type { TableRoll } from "../dice/table-roll.ts";
import type { Fields } from "../engine/input.ts";
import type { Unmet } from "../engine/gate.ts";
import type { Run } from "../engine/run.ts";
import type { Participant } from "../engine/state.ts";
import { Refusal } from "../engine/text.ts";
import type { FollowUp, Intent } from "../intent.ts";
import type { Subject } from "../subjects.ts";

export interface Staging {
  /** Actions that are frozen at one moment, as the rows of a list are, may keep here what they have in common. */
  shared?: Map<string, unknown>;
  actors: Subject[];
  targets: Subject[];
  /** Unchecked: read it with engine/input.ts. */
  options: Fields;
  user: User.Implementation;
}

/** All that a rule will read, as plain JSON, so that its card outlives the documents that it came from. */
export interface Frozen<P extends Participant = Participant, I = unknown> {
  /** Everyone whom it may touch. The one who acts comes first. */
  participants: P[];
  /** In the order of `participants`. */
  subjects: Subject[];
  input: I;
  title: string;
  img?: string;
  /** The id of the acting actor's item that was used. */
  item?: string | null;
  /** What was used, in words: HTML, of which the card shows the text, and then plain text. */
  description?: string;
  prose?: string;
  /** It was rolled with no target, and its card should ask for one. */
  wantsTarget?: boolean;
}

export interface ActionHandler<P extends Participant = Participant, I = unknown> {
  freeze(staging: Staging): Frozen<P, I> | Promise<Frozen<P, I>>;
  /** The first of its requirements that is not met, or a firm one if any is not. */
  unmet(participants: P[], input: I): Unmet | undefined;
  /** Plays it once on copies, through the gate. It throws a Refusal if the action may not begin. */
  admit(run: Run, participants: P[], input: I): void;
  /** The rule. It may change `participants`, which is a copy. Returns whether the action succeeded. */
  play(run: Run, participants: P[], input: I): boolean;
  /** Given the participants as the rule has left them. */
  followUp?(participants: P[], input: I, intent: Intent): FollowUp | undefined;
  /** The Roll class for each name of dice, up to any colon. */
  rolls: Partial<Record<string, typeof TableRoll>>;
  gmOnly?: boolean;
  /** It posts no card, so it cannot ask anything. */
  quiet?: boolean;
  /** It posts a card only if it has something to report. */
  terse?: boolean;
  /** It never queues behind another card, or waits for the GM. */
  immediate?: boolean;
  /** The GM can send it to other targets. */
  retargets?: boolean;
}

const handlers = new Map<string, ActionHandler>();

export function defineHandler<P extends Participant, I>(name: string, handler: ActionHandler<P, I>): void {
  handlers.set(name, handler);
}

const loaders = new Map<string, () => Promise<unknown>>();

/** The handlers named `<prefix>` or `<prefix>.<anything>` are defined by `load`, when one is first needed. */
export function defineLazily(prefix: string, load: () => Promise<unknown>): void {
  loaders.set(prefix, load);
}

/** Await this before `handlerFor` meets an intent for the first time. */
export async function loadHandler({ procedure: slug }: Pick<Intent, "procedure">): Promise<ActionHandler> {
  if (!handlers.has(slug)) await (loaders.get(slug) ?? loaders.get(slug.split(".")[0] ?? ""))?.();
  return handlerFor({ procedure: slug });
}

export function handlerFor({ procedure: slug }: Pick<Intent, "procedure">): ActionHandler {
  const handler = handlers.get(slug);
  if (!handler) throw new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug });
  return handler;
}
