// The action that passes time in an encounter whose members act one by one.
import { TURN_PHASES, type TurnPhase } from "../encounters/one-by-one.ts";
import { readRoster, subjectsOf } from "../encounters/roster.ts";
import { readChoice, readFlag, readInteger, readText, readTexts } from "../engine/input.ts";
import type { Participant } from "../engine/state.ts";
import { iconPath } from "../system.ts";
import { type ActionDefinition, defineAction } from "./action.ts";
import type { Turns } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";

export const turnAction = ({ icon }: Ruleset, turns: Turns): ActionDefinition =>
  defineAction<Participant, TurnPhase>({
    gmOnly: true,
    immediate: true,
    terse: true,
    untargeted: true,
    plan: ({ options }) => ({
      title: readText(options, "title") ?? "",
      img: iconPath(icon),
      bystanders: subjectsOf(readRoster(options)),
      input: {
        phase: readChoice(options, "phase", TURN_PHASES) ?? "start",
        who: readTexts(options, "who") ?? [],
        round: readInteger(options, "round") ?? 0,
        newRound: readFlag(options, "newRound"),
      },
    }),
    play(run, { participants }, { phase, who, round, newRound }) {
      // The card is played before the encounter itself moves on.
      for (const one of participants)
        Object.assign(one, { round, fighting: phase !== "leave", active: phase !== "join" && who.includes(one.uuid) });
      const named = who.flatMap((uuid) => participants.find((one) => one.uuid === uuid) ?? []);
      if (phase === "join") turns.join(run, named, participants);
      if (phase === "leave") turns.leave?.(run, participants);
      if (phase === "revisit") turns.revisit?.(run, participants);
      if (newRound) turns.startRound?.(run, participants, round);
      for (const one of named) {
        if (phase === "start") turns.startTurn?.(run, one, participants);
        if (phase === "end") turns.endTurn?.(run, one, participants);
      }
      return true;
    },
  });
