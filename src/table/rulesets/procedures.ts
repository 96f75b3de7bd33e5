// Joins a companion's actions, changes by hand and turns to the executor.
import { defineProcedure, type Procedure } from "../actions/procedure.ts";
import { readRoster, subjectsOf } from "../encounters/roster.ts";
import { dropEffect, effectOf, shift } from "../engine/changes.ts";
import { readChoice, readFlag, readInteger, readText, readTexts, reject } from "../engine/input.ts";
import type { EncounterParticipant } from "../engine/encounter.ts";
import { Refusal } from "../engine/text.ts";
import { distinct, requireGm, type Subject, uuidOf } from "../subjects.ts";
import { iconPath } from "../system.ts";
import { adjustables, type Companion } from "./ruleset.ts";
import { type Game, type GameAction, gameAction } from "./rules.ts";
import { ofRuleset, participantOf } from "./participants.ts";

interface Input {
  order: unknown;
  targets: string[];
  forced: boolean;
}

const among = (participants: EncounterParticipant[], uuids: readonly string[]) =>
  uuids.flatMap((uuid) => participants.find((one) => one.uuid === uuid) ?? []);

function refresher({ pools: [first = ""] }: Companion, rules: Game): Procedure<EncounterParticipant>["refresh"] {
  return (frozen, live, answering) => {
    if (rules.refresh) rules.refresh(frozen, live, answering);
    else if (answering) Object.assign(frozen, { pools: live.pools, counters: live.counters });
    else frozen.pools[first] = live.pools[first] ?? 0;
  };
}

function defineAction(companion: Companion, rules: Game, name: string, action: GameAction): void {
  const { quiet, terse, immediate, gmOnly, untargeted } = action;
  defineProcedure<EncounterParticipant, Input>(`${companion.type}.${name}`, {
    quiet,
    terse,
    immediate,
    gmOnly,
    retargets: untargeted !== true,
    steady: true,
    rolls: companion.rolls,
    refresh: refresher(companion, rules),
    async freeze(staging) {
      const {
        actors: [actor],
        targets,
        options,
        user,
      } = staging;
      if (!actor) throw new Refusal("IRONTITHE.Refusal.NoActor");
      ofRuleset(companion, actor);
      const forced = readFlag(options, "override") === true;
      if (forced) requireGm(user);
      const { order, bystanders = [], ...face } = await action.plan({ ...staging, actor });
      const subjects = distinct([actor, ...targets, ...bystanders]);
      const participants = subjects.map((subject) => participantOf(rules, subject, actor));
      return {
        ...face,
        participants,
        subjects,
        input: { order, forced, targets: targets.map((target) => uuidOf(target.actor)) },
      };
    },
    play: (run, participants, { order, targets, forced }) =>
      action.play(
        run,
        { actor: participants[0] as EncounterParticipant, targets: among(participants, targets), participants, forced },
        order,
      ),
  });
}

function byHand(companion: Companion, rules: Game): GameAction {
  return gameAction<EncounterParticipant, { key: string; value: number; relative?: boolean; effect?: boolean }>({
    quiet: true,
    immediate: true,
    untargeted: true,
    plan({ actor, options, user }) {
      const [effect, relative] = [readFlag(options, "effect"), readFlag(options, "relative")];
      const keys = adjustables(companion);
      const key =
        (effect ? readText(options, "key") : readChoice(options, "key", keys)) ?? reject("key", undefined, "name");
      if (effect && effectOf(participantOf(rules, actor), key)?.binding) requireGm(user);
      return { title: key, order: { key, effect, relative, value: readInteger(options, "value") ?? 0 } };
    },
    play(run, { actor }, { key, value, relative, effect }) {
      const group = companion.pools.includes(key) ? "pools" : "stacks";
      const delta = relative ? value : value - (actor[group][key] ?? 0);
      if (effect) dropEffect(run, actor, key);
      else if (rules.adjust) rules.adjust(run, actor, group, key, delta);
      else shift(run, actor, group, key, delta);
      return true;
    },
  });
}

const PHASES = ["join", "start", "end", "leave"] as const;

interface Moment {
  phase: (typeof PHASES)[number];
  /** Those who join, or the one whose turn it is. */
  who: string[];
  round: number;
  newRound?: boolean;
}

function defineTurns(companion: Companion, rules: Game): void {
  const { turns } = rules;
  defineProcedure<EncounterParticipant, Moment>(`${companion.type}.turn`, {
    gmOnly: true,
    immediate: true,
    terse: true,
    rolls: companion.rolls,
    refresh: refresher(companion, rules),
    freeze({ options }) {
      const subjects: Subject[] = subjectsOf(readRoster(options));
      const [phase = "start", who = [], round = 0] = [
        readChoice(options, "phase", PHASES),
        readTexts(options, "who"),
        readInteger(options, "round"),
      ];
      const participants = subjects.map((subject) => {
        const participant = participantOf(rules, subject);
        return {
          ...participant,
          round,
          fighting: phase !== "leave",
          active: phase !== "join" && who.includes(participant.uuid),
        };
      });
      const input = { phase, who, round, newRound: readFlag(options, "newRound") };
      return { participants, subjects, input, title: readText(options, "title") ?? "", img: iconPath(companion.icon) };
    },
    play(run, participants, { phase, who, round, newRound }) {
      const named = among(participants, who);
      if (phase === "join") turns.join(run, named, participants);
      if (phase === "leave") turns.leave?.(run, participants);
      if (newRound) turns.startRound?.(run, participants, round);
      for (const one of named) {
        if (phase === "start") turns.startTurn?.(run, one, participants);
        if (phase === "end") turns.endTurn?.(run, one, participants);
      }
      return true;
    },
  });
}

export function defineGame(companion: Companion, rules: Game): void {
  for (const [name, action] of Object.entries({ ...rules.actions, adjust: byHand(companion, rules) }))
    defineAction(companion, rules, name, action);
  defineTurns(companion, rules);
}
