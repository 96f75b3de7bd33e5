// The turn order in which one combatant acts after another: each once a round, or by a count of ticks.
import { actorModelOf } from "../actor-model.ts";
import type { Fields } from "../engine/input.ts";
import { localize } from "../i18n.ts";
import { type Subject, uuidOf } from "../subjects.ts";
import { cardId, eventIntent, runOnce } from "./events.ts";
import { encounterModelOf, type Entrant, type Turn } from "./model.ts";
import { rosterOf } from "./roster.ts";
import { type RankedCombatant, rankedView } from "./tracker/ranked-view.ts";
import type { TurnOrder } from "./turn-order.ts";

/** The ruleset also defines the event `turn`, whose options are a `TurnPhase`. */
export interface RankingRules {
  /** The lowest place always acts next, and there is no going round. */
  ticks?: boolean;
  /** With `ticks`: the round that a place falls in. */
  roundAt?(place: number): number;
  /** The ruleset has something to do when the tracker steps to an earlier turn. */
  revisits?: boolean;
  rankOf(subject: Subject): Omit<RankedCombatant, "combatant">;
}

export const TURN_PHASES = ["join", "start", "end", "revisit", "leave"] as const;

export interface TurnPhase {
  phase: (typeof TURN_PHASES)[number];
  /** Those who join, or the one whose turn it is. */
  who: string[];
  round: number;
  newRound?: boolean;
}

function whoIs(combat: Combat.Implementation, id: string): string[] {
  const actor = combat.combatants.get(id)?.actor;
  return actor ? [uuidOf(actor)] : [];
}

export function oneByOne(ruleset: string, rules: RankingRules): TurnOrder {
  function playPhase(id: string, roster: Entrant[], phase: TurnPhase): Promise<unknown> {
    const options: Fields = {
      ...phase,
      title: localize(`IRONTITHE.Order.Card.${phase.phase}`, { round: phase.round }),
    };
    return runOnce(id, eventIntent(ruleset, "turn", roster, options));
  }

  /** The members of the ruleset, in order. */
  function ranked(combat: Combat.Implementation): RankedCombatant[] {
    const ranks = combat.combatants.contents.flatMap((combatant) => {
      const { actor, token, isDefeated } = combatant;
      if (actor?.type !== ruleset || !actorModelOf(actor)?.prepared) return [];
      const rank = rules.rankOf({ actor, token });
      return { ...rank, out: rank.out || isDefeated, combatant };
    });
    return ranks.toSorted((a, b) => a.place - b.place);
  }

  /** `ending` is left out of a count of ticks, as ending its turn will move it on. */
  function nextTurn(combat: Combat.Implementation, ending = ""): Turn {
    const { turns } = encounterModelOf(combat);
    const { round = 0, tick = null } = turns.at(-1) ?? {};
    const able = ranked(combat).flatMap(({ out, place, combatant: { id } }) => (out || !id ? [] : { id, place }));
    if (rules.ticks) {
      const next = able.find(({ id }) => id !== ending);
      return {
        acting: next?.id ?? "",
        round: Math.max(round, 1, (next && rules.roundAt?.(next.place)) ?? 0),
        tick: next ? Math.max(next.place, tick ?? 0) : null,
      };
    }
    const acted = new Set(turns.flatMap((turn) => (turn.round === round ? turn.acting : [])));
    const waiting = round > 0 ? able.find(({ id }) => !acted.has(id)) : undefined;
    return { acting: (waiting ?? able[0])?.id ?? "", round: waiting ? round : round + 1, tick: null };
  }

  return {
    tracker: rankedView(ranked),
    upNext: (combat) => nextTurn(combat, encounterModelOf(combat).acting),
    close: (id, roster) => playPhase(id, roster, { phase: "leave", who: [], round: 0 }),

    admit(combat, id, newcomers) {
      const who = newcomers.map(({ uuid }) => uuid);
      return playPhase(id, rosterOf(combat), { phase: "join", who, round: Math.max(1, combat.round) });
    },

    async revisit(combat) {
      if (!rules.revisits) return;
      const phase = {
        phase: "revisit",
        who: whoIs(combat, encounterModelOf(combat).acting),
        round: combat.round,
      } as const;
      await playPhase(foundry.utils.randomID(), rosterOf(combat), phase);
    },

    async passTurn(combat, admit) {
      const { step, acting } = encounterModelOf(combat);
      const [roster, who, now] = [rosterOf(combat), whoIs(combat, acting), combat.round];
      if (who.length > 0) await playPhase(cardId(combat.id, "x", step), roster, { phase: "end", who, round: now });
      await admit();
      const turn = nextTurn(combat);
      const { round } = turn;
      const start = { phase: "start", who: whoIs(combat, turn.acting), round, newRound: round > now } as const;
      await playPhase(cardId(combat.id, "t", step + 1), roster, start);
      return turn;
    },
  };
}
