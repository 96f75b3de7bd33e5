// An action of any ruleset: its input, what it requires, its dialog and its rule.
import type { Frozen, ActionHandler, Staging } from "../actions/handlers.ts";
import type { FollowUp, Intent } from "../intent.ts";
import type { Control, RollForm } from "../dialog/form.ts";
import type { Requirement } from "../engine/gate.ts";
import type { Fields } from "../engine/input.ts";
import type { Roles } from "../engine/encounter.ts";
import type { Run, RuleResult } from "../engine/run.ts";
import type { Participant } from "../engine/state.ts";
import type { Text } from "../engine/text.ts";
import type { Subject } from "../subjects.ts";

export interface ActionPlan<I> extends Pick<
  Frozen,
  "title" | "img" | "item" | "description" | "prose" | "wantsTarget"
> {
  /** Plain JSON: all that the rule needs beside its participants. */
  input: I;
  /** Others who may take part. `othersNear` gives those in the actor's encounter, or else on its scene. */
  bystanders?: Subject[];
  /** Others whose coin or items it changes. Unless they take part anyway, the rule knows only their names. */
  holders?: Subject[];
}

export interface Reading {
  options: Fields;
  targets: Subject[];
  /** Its card is whispered to the GM, whatever visibility was chosen. */
  whispered?: boolean;
}

/**
 * `P` is the ruleset's participant and `I` the action's input. A ruleset with an `enlist` of its own may also have `S`,
 * which it freezes for every action, and `N`, which a plan tells it.
 */
export interface ActionDefinition<
  P extends Participant = Participant,
  I = unknown,
  S = unknown,
  N = unknown,
> extends Pick<ActionHandler, "quiet" | "terse" | "immediate" | "gmOnly"> {
  /** The field of its macro call that names what is used. A sheet's row gives that as `what`, which is the default. */
  namedBy?: string;
  /** Several act in it, and its macro call takes `actors`. Its card cannot be sent to other targets. */
  group?: boolean;
  /** Its hotbar macro serves any selected token. */
  general?: boolean;
  /** What a hotbar macro calls the thing that is used, where the row's `what` will not do. */
  inMacro?(actor: Actor.Implementation, what: string): string;
  /** It takes no notice of targets, always or with these options. */
  untargeted?: boolean | ((actor: Subject, options: Fields) => boolean);
  /** Its rule knows everyone only by name, so any actor can take part, a container too. */
  bare?: boolean;
  /** Only the GM sees its card, whoever rolls it. */
  blind?: boolean;
  /** On the asking client: turns a macro call's fields into options. By default they pass as given, each item as its id. */
  read?(fields: Fields, actors: Subject[]): Reading;
  /** Reads the documents and the options, which are unchecked. */
  plan(staging: Staging & { actor: Subject }): (ActionPlan<I> & N) | Promise<ActionPlan<I> & N>;

  /** What the gate checks as the action begins. The price is among it: paying refuses nothing. */
  requires?(roles: Roles<P> & S, input: I): Requirement[];
  /** Why it would do nothing, though it is allowed. See `RollForm`. */
  futile?(roles: Roles<P> & S, input: I): Text | undefined;
  play(run: Run, roles: Roles<P> & S, input: I): RuleResult;
  /** A button on its finished card, given the participants as the rule has left them. */
  followUp?(roles: Roles<P> & S, intent: Intent): FollowUp | undefined;

  /** If it turns out to have no controls and no dice, a click plays it without a dialog. */
  plain?: boolean;
  /** What its dialog asks beside the modifiers' toggles, a one-off `bonus` and the visibility. */
  controls?(actor: Subject, options: Fields, given: Fields): Control[];
  /** Whatever else its dialog does differently. `title` is by default the plan's. */
  dialog?(
    actor: Subject,
    options: Fields,
    given: Fields,
  ): Partial<Pick<RollForm, "title" | "given" | "gathers" | "aim" | "remarks">>;
  odds?: RollForm["odds"];
}

/** Lets each action in a table keep its own type of input. */
export const defineAction = <P extends Participant, I, S = unknown, N = unknown>(
  action: ActionDefinition<P, I, S, N>,
): ActionDefinition<P, unknown, S, N> => action;

/** What a card keeps beside its participants. `actors` and `targets` are UUIDs. */
export interface Script<I = unknown> {
  input: I;
  actors: string[];
  targets: string[];
  forced: boolean;
}

/** The script of an action whose input is known to be an `I`. */
export const scriptOf = <I = unknown>({ input }: { input: unknown }) => input as Script<I>;
