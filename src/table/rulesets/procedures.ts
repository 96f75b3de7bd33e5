// Joins a ruleset's turns to the executor.
import { defineProcedure } from "../actions/procedure.ts";
import { readRoster, subjectsOf } from "../encounters/roster.ts";
import { readChoice, readFlag, readInteger, readText, readTexts } from "../engine/input.ts";
import type { Participant } from "../engine/state.ts";
import type { Subject } from "../subjects.ts";
import { iconPath } from "../system.ts";
import type { Rules } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";

const among = (participants: Participant[], uuids: readonly string[]) =>
  uuids.flatMap((uuid) => participants.find((one) => one.uuid === uuid) ?? []);

const PHASES = ["join", "start", "end", "leave"] as const;

interface Moment {
  phase: (typeof PHASES)[number];
  /** Those who join, or the one whose turn it is. */
  who: string[];
  round: number;
  newRound?: boolean;
}

export function defineTurns(ruleset: Ruleset, rules: Rules): void {
  const turns = rules.turnOrder;
  if (!turns) return;
  defineProcedure<Participant, Moment>(`${ruleset.id}.turn`, {
    gmOnly: true,
    immediate: true,
    terse: true,
    rolls: ruleset.rolls,
    freeze({ options }) {
      const subjects: Subject[] = subjectsOf(readRoster(options));
      const [phase = "start", who = [], round = 0] = [
        readChoice(options, "phase", PHASES),
        readTexts(options, "who"),
        readInteger(options, "round"),
      ];
      const participants = subjects.map((subject) => {
        const participant = rules.participantOf(subject);
        return {
          ...participant,
          round,
          fighting: phase !== "leave",
          active: phase !== "join" && who.includes(participant.uuid),
        };
      });
      const input = { phase, who, round, newRound: readFlag(options, "newRound") };
      return { participants, subjects, input, title: readText(options, "title") ?? "", img: iconPath(ruleset.icon) };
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
