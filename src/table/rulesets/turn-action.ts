// The action that passes time in an encounter whose members act one by one.
import { TURN_PHASES, type TurnPhase } from "../encounters/one-by-one.ts";
import { readRoster, subjectsOf } from "../encounters/roster.ts";
import { readChoice, readFlag, readInteger, readText, readTexts } from "../engine/input.ts";
import { counterOf, type Participant, TIMER_CLOCK } from "../engine/state.ts";
import { countTurn, endTimers, type Restack } from "../engine/timers.ts";
import { iconPath } from "../system.ts";
import { type ActionDefinition, defineAction } from "./action.ts";
import type { Turns } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";

export const turnAction = ({ icon }: Ruleset, turns: Turns, restack: Restack): ActionDefinition =>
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
      const expire = (one: Participant, isEnd: boolean) =>
        endTimers(run, one, ({ ends = 0, late }) => ends <= counterOf(one, TIMER_CLOCK) && (isEnd || !late), restack);
      for (const one of phase === "leave" ? participants : []) endTimers(run, one, () => true, restack);
      // One whose turns are passed over counts rounds instead.
      for (const one of newRound ? participants.filter((other) => turns.isOut(other)) : []) {
        expire(one, true);
        if (turns.isOut(one)) countTurn(run, one);
      }
      if (phase === "join") turns.join(run, named, participants);
      if (phase === "leave") turns.leave?.(run, participants);
      if (phase === "revisit") turns.revisit?.(run, participants);
      if (newRound) turns.startRound?.(run, participants, round);
      for (const one of named) {
        if (phase === "start") {
          countTurn(run, one);
          expire(one, false);
          turns.startTurn?.(run, one, participants);
        } else if (phase === "end") {
          turns.endTurn?.(run, one, participants);
          expire(one, true);
        }
      }
    },
  });
