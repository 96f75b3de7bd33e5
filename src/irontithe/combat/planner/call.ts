// The macro call `playTurn`, and the intent that the preview shares with it.
import { perform } from "../../../table/actions/requests.ts";
import type { Card } from "../../../table/cards/model.ts";
import { VISIBILITIES } from "../../../table/compat.ts";
import { runningEncounters } from "../../../table/encounters/model.ts";
import { type Fields, readChoice } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import type { Intent } from "../../../table/intent.ts";
import { adaptAction } from "../../../table/rulesets/adapter.ts";
import { rulesOf } from "../../../table/rulesets/loader.ts";
import { rulesets } from "../../../table/rulesets/ruleset.ts";
import { distinct, nameOf, requireGm, type Subject, subjectOf, subjectsIn, uuidOf } from "../../../table/subjects.ts";
import { SYSTEM } from "../../../table/system.ts";
import { modelOf } from "../../actions/enlist.ts";
import { ownIntent } from "../../actions/names.ts";
import { definitionsReady } from "../../models/definitions.ts";
import { memberships } from "../../models/membership.ts";
import { isDown } from "../../rules/wounds/fallen.ts";
import { SIDE_TURN } from "./action.ts";
import { othersIn, requireActing, whoActs } from "./participants.ts";

/** Makes the action known to the executor. It is not among the ruleset's own, so that the tactics load only when used. */
export async function definePlayTurn(): Promise<void> {
  const [rules, ruleset] = [await rulesOf(SYSTEM), rulesets.get(SYSTEM)];
  if (ruleset) adaptAction(ruleset, rules, "playTurn", SIDE_TURN);
}

export interface ChosenTarget {
  /** An actor's UUID. */
  target: string;
  /** It had fallen when the GM chose it. */
  finish?: boolean;
}

export const aimAt = (subject: Subject): ChosenTarget => ({
  target: uuidOf(subject.actor),
  finish: isDown(modelOf(subject).fighter),
});

/** `aimOf` is given an actor's UUID. */
export function turnIntent(
  actors: Subject[],
  aimOf: (who: string) => ChosenTarget | undefined,
  visibility?: Intent["visibility"],
): Intent {
  const { foes } = othersIn(requireActing(actors), actors);
  const uuids = actors.map(({ actor }) => uuidOf(actor));
  const options = {
    aims: uuids.map((who) => aimOf(who)?.target ?? ""),
    finish: uuids.filter((who) => aimOf(who)?.finish),
  };
  return ownIntent("playTurn", actors, foes, options, visibility);
}

function actorsIn(fields: Fields): Subject[] {
  const [combat] = runningEncounters(SYSTEM);
  if (fields.actors === undefined && combat) return whoActs(combat);
  const members = memberships();
  // An actor fights as the token that is in the encounter.
  return distinct(subjectsIn(fields, "actors")).map(({ actor, token }) => ({
    actor,
    token: members.get(actor)?.combatant.token ?? token,
  }));
}

export async function playTurn(fields: Fields): Promise<Card | undefined> {
  requireGm(game.user);
  await definitionsReady();
  const actors = actorsIn(fields);
  const target = fields.target === undefined ? undefined : subjectOf(fields.target);
  if (target && !othersIn(requireActing(actors), actors).foes.some(({ actor }) => actor === target.actor))
    throw new Refusal("IRONTITHE.Plan.Refusal.NotFoe", { name: nameOf(target) });
  return perform(turnIntent(actors, () => target && aimAt(target), readChoice(fields, "visibility", VISIBILITIES)));
}
