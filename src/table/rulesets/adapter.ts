// Joins a ruleset's actions to the executor: freezes what each reads, puts it through the gate, and plays its rule.
import { defineHandler, type Staging } from "../actions/handlers.ts";
import type { Roles } from "../engine/encounter.ts";
import type { Consequences } from "../engine/fold.ts";
import { admit, allOf } from "../engine/gate.ts";
import { readFlag } from "../engine/input.ts";
import type { Participant } from "../engine/state.ts";
import { withTimers } from "../engine/timers.ts";
import { bareParticipant, distinct, requireGm, type Subject, uuidOf } from "../subjects.ts";
import type { ActionDefinition, ActionPlan, Script } from "./action.ts";
import { byHand, restackBy } from "./by-hand.ts";
import { firstActor, ofRuleset } from "./participants.ts";
import { quickEffectAction } from "./quick-effect.ts";
import type { Enlisted, Rules } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";
import { turnAction } from "./turn-action.ts";

function enlistEach(rules: Rules, { actors, targets }: Staging, { bystanders = [] }: ActionPlan<unknown>): Enlisted {
  const subjects = distinct([...actors, ...targets, ...bystanders]);
  return { subjects, participants: subjects.map((subject) => rules.participantOf(subject, actors[0])), setting: {} };
}

const NOBODY: Enlisted = { subjects: [], participants: [], setting: {} };

function withHolders({ subjects, participants, setting }: Enlisted, holders: Subject[]): Enlisted {
  const added = distinct(holders).filter(({ actor }) => !subjects.some((one) => one.actor === actor));
  return { subjects: [...subjects, ...added], participants: [...participants, ...added.map(bareParticipant)], setting };
}

export function rolesIn(participants: Participant[], script: Script, admitted: boolean): Roles<Participant> {
  const among = (uuids: string[]) => uuids.flatMap((uuid) => participants.find((one) => one.uuid === uuid) ?? []);
  const [actors, targets] = [among(script.actors), among(script.targets)];
  return { ...script, actor: participants[0] as Participant, actors, targets, participants, admitted };
}

export function adaptAction(ruleset: Ruleset, rules: Rules, name: string, action: ActionDefinition): void {
  const { quiet, terse, immediate, gmOnly, untargeted, group } = action;
  const unmet = (participants: Participant[], script: Script) =>
    allOf(action.requires?.(rolesIn(participants, script, false), script.input) ?? []);
  defineHandler<Participant, Script>(`${ruleset.id}.${name}`, {
    quiet,
    terse,
    immediate,
    gmOnly,
    retargets: untargeted !== true && !group,
    rolls: ruleset.rolls,
    async freeze(staging) {
      await rules.ready?.();
      const { actors, targets, options, user } = staging;
      for (const actor of actors) ofRuleset(ruleset, actor);
      const forced = readFlag(options, "override") === true;
      if (forced) requireGm(user);
      const plan = await action.plan({
        ...staging,
        // Only an action that asks for its actor is refused for having none.
        get actor() {
          return firstActor(actors);
        },
      });
      const enlisted = action.bare ? NOBODY : (rules.enlist?.(staging, plan) ?? enlistEach(rules, staging, plan));
      const { subjects, participants, setting } = withHolders(enlisted, [...actors, ...(plan.holders ?? [])]);
      const { input, title, img, item, description, prose, wantsTarget } = plan;
      const uuids = (list: Subject[]) => list.map(({ actor }) => uuidOf(actor));
      const script = { ...(setting as object), input, actors: uuids(actors), targets: uuids(targets), forced };
      return { participants, subjects, input: script, title, img, item, description, prose, wantsTarget };
    },
    unmet,
    admit(run, participants, script) {
      const roles = rolesIn(participants, script, false);
      admit(roles, [unmet(participants, script)]);
      action.play(run, roles, script.input);
    },
    play: (run, participants, script) => action.play(run, rolesIn(participants, script, true), script.input) !== false,
    followUp: (participants, script, intent) => action.followUp?.(rolesIn(participants, script, true), intent),
  });
}

/** Makes a ruleset's actions known to the executor. Gives its Rules, with the consequences that the table adds. */
export function adaptRules(ruleset: Ruleset, rules: Rules): Rules {
  const all = {
    ...rules.actions,
    ...rules.events,
    ...(rules.turnOrder && { turn: turnAction(ruleset, rules.turnOrder, restackBy(rules)) }),
    quickEffect: quickEffectAction(ruleset, rules),
    adjust: byHand(ruleset, rules),
  };
  for (const [name, action] of Object.entries(all)) adaptAction(ruleset, rules, name, action);
  const consequences = (who: Participant): Consequences => withTimers(rules.consequences(who), restackBy(rules));
  return rules.turnOrder ? { ...rules, consequences } : rules;
}
